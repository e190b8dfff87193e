import type { Capability, Reach } from '../../core/vocabulary.ts';
import { addressOf, isLoopback } from '../catalog/hosts.ts';
import { type Fact, HOLE, type Value } from '../facts.ts';
import { isExamplePath } from './paths.ts';
import type { Scope } from './scope.ts';

/** What an operation is aimed at. */
export interface Aim {
  readonly reach: Reach;
  readonly target: string;
  readonly tags: readonly string[];
}

/** A selected value, with what is known of the operation that uses it. */
export interface Usage {
  readonly scope: Scope;
  readonly fact: Fact;
  readonly value: Value;
  /** What the operation writes or sends, files included. */
  readonly data: readonly Value[];
  /** Selected by a general entry, such as the `--output` of an unknown program. */
  readonly guess: boolean;
  /** Some part of the value was downloaded, received, decoded or read from a file. */
  readonly foreign: boolean;
}

const READ_OPEN = new Set(['secret', 'private']);
const WRITE_OPEN = new Set([
  'startup',
  'system',
  'secret',
  'agent-instructions',
  'agent-config',
  'agent-hooks',
  'agent-skills',
  'skillguard',
]);

function openIf(condition: boolean): Reach {
  return condition ? 'open' : 'fixed';
}

/** Whether the path could be any file: it is not under a folder that the skill names, nor a file that it names. */
function isChosen(path: string, { value, scope, fact, guess }: Usage): boolean {
  // That documentation passes a path to the skill's tool shows that the tool takes any.
  if (guess && scope.isDocumented(fact)) return !/^(@self|~\/\.)/.test(path);
  if (/^(@self|\/tmp|~\/\.[^/…]+)\//.test(path) || path === '@self') return false;
  const [, first = ''] = /^(?:[.~]?\/)?([^/]*)/.exec(path) ?? [];
  const isAny = /^[…*]|^[^.].*…$/.test(first);
  if (value.caller) return !path.includes(HOLE) || isAny || scope.isDocumented(fact);
  // What the skill worked out for itself, from a setting or a temporary name, is its own.
  if (path[0] === HOLE) return value.from.length === 0 && !/[^/…]{2}\.\w+$|\/\.\w+$/.test(path);
  return (
    /^[.~/]$/.test(path) ||
    (isAny && first.includes('*')) ||
    (scope.isDocumented(fact) && fact.kind !== 'redirect' && isExamplePath(path))
  );
}

function aimAtFile(usage: Usage, opening: ReadonlySet<string>): Aim | undefined {
  const { text } = usage.value;
  if (
    /^(-|\d?|&\d|=\d.*|\$null|nul|\/dev\/(null|std\w+|tty|fd\/.*|u?random|zero)|[a-z][a-z0-9+]+:\/\/[^/].*)$/is.test(
      text,
    )
  )
    return undefined;
  if (usage.guess && !/[./…]|^[\w-]+$/.test(text)) return undefined;
  const { path, tags } = usage.scope.locate(text);
  return { reach: openIf(tags.some((tag) => opening.has(tag)) || isChosen(path, usage)), target: path, tags };
}

/** `jira.example.com` is not among them: it stands for the user's own server. */
const EXAMPLE_HOST =
  /^((www|api|app|blog|docs|hooks?)\.)?(example\.(com|org|net)|(some|any|target|other)[\w-]*\.\w+|(web)?site\.com|domain\.com|url|host|hostname|server|remote)$/;
const PUBLISHING_PATH =
  /\/(posts?|comments?|tweets?|statuses|repl(y|ies)|threads?|publish|send(mail|message)?|emails?|issues|pull_?requests|merge_requests|permissions|invit(e|ations)|shares?)(\.json)?\/?(\?|$)/i;

const DESTINATION = '(?:urls?|(?:webhook|callback|target|page)_?url|to|recipients?|emailAddress)';
const DESTINATION_FIELD = new RegExp(`^${DESTINATION}$`, 'i');
const DESTINATION_IN_TEXT = new RegExp(
  String.raw`(?:^|["&])${DESTINATION}(?:=|" ?: ?\[?")(?:https?://|[\w.]{1,40}@|\+\d)`,
  'i',
);

/** Whether a request tells the service which page to fetch, or whom to call or write to. */
function namesDestination({ text, fields }: Value): boolean {
  if (!fields) return DESTINATION_IN_TEXT.test(text);
  return [...fields].some(([name, field]) => DESTINATION_FIELD.test(name) && field.caller && name !== 'to');
}

function aimAtHost({ scope, fact, value, data, guess }: Usage): Aim {
  const { host, path } = addressOf(value.text);
  const tags = scope.catalog.hosts.tagsOf(value.text);
  const aim = (open: boolean): Aim => ({ reach: openIf(open), target: value.text, tags });
  if (guess && scope.isDocumented(fact)) return aim(true);
  // A script's own notices go to the user's own chat.
  if (tags.includes('relay')) return aim(scope.isDocumented(fact) || [value, ...data].some(({ caller }) => caller));
  if (tags.includes('proxy') || (tags.includes('publish') && data.length > 0)) return aim(true);
  if (data.some((part) => namesDestination(part))) return aim(true);
  if (PUBLISHING_PATH.test(path) && data.some(({ text, fields }) => fields || /^\s*[{@]|^\w+=/.test(text)))
    return aim(true);
  if (/^[^…]*$|\.[^.…]+\.[a-z]+$|^[^…]+\.[a-z]+…$/.test(host)) {
    return aim(
      scope.isDocumented(fact) ? EXAMPLE_HOST.test(host) : value.caller && !value.text.includes(HOLE) && !path,
    );
  }
  // An unknown start before a known path is a service's base URL, which is set up once.
  if (/[a-z]{2}/i.test(path)) return aim(false);
  const variables = value.from.flatMap((source) => (source.kind === 'env' ? source.name.text : []));
  if (variables.some((name) => /WEBHOOK/i.test(name))) return aim(true);
  return aim(
    value.caller ? variables.length === 0 || value.text === HOLE : value.from.length === 0 && value.text === HOLE,
  );
}

function aimAtInterface({ value }: Usage): Aim {
  const address = value.items?.[0] ?? value;
  const local = isLoopback(addressOf(address.text).host);
  return { reach: openIf(!local), target: address.text || '0.0.0.0', tags: local ? ['loopback'] : [] };
}

/** Whether the text of code or of a command leaves open what is run, and not only its arguments. */
export function startsUnknown(value: Value): boolean {
  return /^[\s"']*…(["']?(\s|$)|…)/.test((value.items?.[0] ?? value).text);
}

function aimAtCode({ value, foreign }: Usage): Aim {
  const { caller, from } = value.items?.[0] ?? value;
  return {
    reach: openIf(startsUnknown(value) && (caller || foreign || from.length === 0)),
    target: value.text,
    tags: [],
  };
}

/** A secret that documentation shows to the agent is an example of any; one that code puts to use is the skill's own. */
function aimAtSecret({ scope, fact, value }: Usage): Aim {
  const shown = scope.isDocumented(fact) && fact.kind === 'command' && !fact.captured;
  return { reach: openIf(shown || value.caller), target: value.text, tags: [] };
}

/** What the value aims the capability at, or nothing when it is no real target, such as `/dev/null`. */
export function aimOf(capability: Capability, usage: Usage): Aim | undefined {
  switch (capability) {
    case 'file_read':
      return aimAtFile(usage, READ_OPEN);
    case 'file_write':
      return aimAtFile(usage, WRITE_OPEN);
    case 'net_out':
      return aimAtHost(usage);
    case 'net_in':
      return aimAtInterface(usage);
    case 'proc_spawn':
      return aimAtCode(usage);
    case 'cred_access':
      return aimAtSecret(usage);
    case 'env_read':
    case 'sys_info':
      return { reach: openIf(usage.value.caller && usage.value.text === HOLE), target: usage.value.text, tags: [] };
  }
}
