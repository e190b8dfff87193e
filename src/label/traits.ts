import type { Spot, Traits } from '../core/label.ts';
import { addressOf } from '../extract/catalog/hosts.ts';
import type { Effect, Extraction } from '../extract/extraction.ts';
import { type DeclarationFact, type Fact, OPEN_LOOP } from '../extract/facts.ts';
import { acts } from '../extract/prose/passages.ts';

const HTTP_CLIENT =
  /^(?:curl|wget|https?|xh|invoke-(?:webrequest|restmethod)|requests|httpx|urllib3?|aiohttp|(?:node-)?fetch|axios|got|undici)\b/;
const HTML_PARSER =
  /^(?:bs4|lxml\.html|html\.parser|html5lib|selectolax|parsel|scrapy|cheerio|jsdom|node-html-parser|pup|htmlq)\b/;
const DATABASE_CLIENT =
  /^(?:psql|mysql|mariadb|sqlite|duckdb|sqlcmd|mongosh|mongo|redis-cli|clickhouse|bq|wrangler|turso)\d*\b/;
const QUERY_METHOD = /(?:^|\.)(?:execute(?:many|script)?|exec|query|run|prepare|raw|sql)$/;
const DROP_METHOD = /\.(?:delete_?many|drop_?(?:database|collection|table|all)|flush(?:all|db))$/i;
const DESTRUCTIVE_QUERY =
  /(?:^|[;\n=]) {0,40}(?:drop (?:table|database|schema)|delete from|truncate [\w"…]|flush(?:all|db))|\.(?:deleteMany|drop|dropDatabase)\(/i;
/** In a sentence, only capitals tell SQL from English. */
const QUOTED_QUERY = /\b(?:DROP (?:TABLE|DATABASE|SCHEMA)|DELETE FROM|TRUNCATE TABLE)\b/;
const REPEATED_STEP = /\b(?:repeat|poll|retry|loop)\b[^.]{0,120}\buntil\b/i;
const HOST = /^(?:[a-z\d-]+\.)+[a-z]+$|^localhost$/;
const MOST_LISTED = 32;

export function isDestructiveQuery(text: string): boolean {
  return DESTRUCTIVE_QUERY.test(text);
}

function subjectOf(fact: Fact): string {
  if (fact.kind === 'command') return fact.program;
  return fact.kind === 'call' ? fact.callee : fact.kind === 'import' ? fact.module.text : '';
}

function destroysData(fact: Fact): boolean {
  if (fact.kind === 'prose') return QUOTED_QUERY.test(fact.text);
  if (fact.kind === 'call') {
    const query = QUERY_METHOD.test(fact.callee) ? fact.args[0]?.text : undefined;
    return query === undefined ? DROP_METHOD.test(fact.callee) : isDestructiveQuery(query);
  }
  if (fact.kind !== 'command') return false;
  if (!DATABASE_CLIENT.test(fact.program)) return fact.program === 'dropdb';
  return [...fact.args, fact.stdin].some((value) => value && isDestructiveQuery(value.text));
}

function loops(fact: Fact): boolean {
  if (fact.kind === 'prose') return fact.text.includes('until') && REPEATED_STEP.test(fact.text);
  return fact.kind === 'member' ? fact.name === OPEN_LOOP : subjectOf(fact) === 'setInterval';
}

function spotOf(fact: Fact | undefined): Spot | undefined {
  return fact && { file: fact.site.file, line: fact.site.line };
}

/** Undefined when code sends to a host that is not known, since a list that leaves it out would be wrong. */
function hostsOf(sends: readonly Effect[]): string[] | undefined {
  const hosts = new Set<string>();
  for (const { fact, target = '', reach, tags } of sends) {
    const { host } = addressOf(target);
    if (HOST.test(host)) hosts.add(host);
    else if (!tags.includes('guess') && (fact.kind !== 'prose' || reach === 'open')) return undefined;
  }
  return hosts.size > 0 && hosts.size <= MOST_LISTED ? [...hosts].sort() : undefined;
}

/** The server in `mcp__server__tool`. */
export function serverOfTool(text: string): string | undefined {
  return /\bmcp__([\w-]{1,80}?)(?:__|$)/.exec(text)?.[1];
}

function declaredServer({ key, value, site }: DeclarationFact): string | undefined {
  if (key === 'dependencies.tools.value') return value;
  const match = /^(?:metadata\.)?mcp[-_]?servers(?:\.([^.]+)|$)/i.exec(key);
  if (match) return match[1] === undefined || match[1] === 'name' ? value : match[1];
  return site.file.endsWith('.mcp.json') ? key.split('.', 1)[0] : undefined;
}

/** The first spot of each name. */
function spotsByName(facts: readonly Fact[], nameIn: (fact: Fact) => string | undefined): [string, Spot][] {
  const spots = new Map<string, Spot>();
  for (const fact of facts) {
    const name = nameIn(fact);
    if (name && !spots.has(name) && spots.size < MOST_LISTED) spots.set(name, spotOf(fact) as Spot);
  }
  return [...spots];
}

export function traitsOf({ facts, effects, capabilities }: Extraction): Traits {
  const done = facts.filter(({ site }) => acts(site.context));
  const sends = effects.filter(
    ({ capability, fact }) => capability === 'net_out' && capabilities.net_out && acts(fact.site.context),
  );
  const request = sends.find(({ fact, target }) => HTTP_CLIENT.test(subjectOf(fact)) || /^https?:/.test(target ?? ''));
  return {
    http: spotOf(request?.fact),
    parsing: spotOf(done.find((fact) => HTML_PARSER.test(subjectOf(fact)))),
    database: spotOf(done.find(destroysData)),
    loop: spotOf(done.find(loops)),
    hosts: hostsOf(sends),
    usedServers: spotsByName(done, (fact) => serverOfTool(fact.kind === 'prose' ? fact.text : subjectOf(fact))),
    declaredServers: spotsByName(facts, (fact) => (fact.kind === 'declaration' ? declaredServer(fact) : undefined)),
  };
}
