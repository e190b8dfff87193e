import type { Change } from '../core/label.ts';
import type { Extraction } from '../extract/extraction.ts';
import type { CallFact, CommandFact, Fact } from '../extract/facts.ts';
import { acts } from '../extract/prose/passages.ts';

const VERBS =
  'add|append|apply|approve|archive|assign|buy|cancel|close|commit|create|delete|deploy|destroy|disable|drop|edit|' +
  'enable|insert|kill|merge|modify|move|patch|pay|post|prune|publish|push|put|reboot|rebase|remove|rename|reply|reset|' +
  'restart|restore|revoke|rm|scale|sell|send|set|start|stop|submit|terminate|transfer|uninstall|update|upload|upsert|write';
/** `delete`, `delete-bucket`, `issues.create`. */
const SUBCOMMAND = new RegExp(`^(?:\\w{1,40}[.:])?(?:${VERBS})(?:[-_]\\w|$)`);
const MCP_TOOL = new RegExp(`\\bmcp__[\\w-]{1,80}?_(?:${VERBS})(?![a-z])`);
/** How deep a subcommand can lie: `az storage blob delete`. */
const SUBCOMMAND_DEPTH = 4;
const CHANGING_PROGRAM =
  /^(?:kill|killall|pkill|reboot|shutdown|(?:set|remove|stop|restart)-(?:service|process|computer|itemproperty))$/;
/** Their arguments are text, and name no subcommand. */
const TEXT_PROGRAM = /^(?:echo|printf|e?grep|rg|jq|cat|ls|man|which|test|\[+|case|write-\w+)$/;
const PACKAGE_MANAGER = /^(?:apt(?:-get)?|apk|brew|dnf|yum|npm|pnpm|yarn|bun|pip|uv|cargo)$/;

const METHOD = /^(?:-X|--(?:request|method)=)?(?:POST|PUT|PATCH|DELETE)$/i;
const BODY_FLAG = /^(?:-[dFT]$|--(?:data|form|json|upload-file|post-data|post-file))/;
const METHOD_CALL = new RegExp(`\\.(?:${VERBS})(?:[_A-Z]\\w*)?$`);
const WRITTEN_REQUEST = /\b(?:POST|PUT|PATCH|DELETE)[ `|]{1,6}(?:\/|https?:)/;

function sendsChange({ program, args }: CommandFact): boolean {
  const words = args.map(({ text }) => text);
  if (words.some((word) => METHOD.test(word))) return true;
  // With -G, curl puts the data in the query of a GET.
  const isQuery = words.some((word) => word === '--get' || /^-[a-zA-Z]*G/.test(word.slice(0, 8)));
  return (program === 'curl' || program === 'wget') && !isQuery && words.some((word) => BODY_FLAG.test(word));
}

function callsForChange({ callee, args, named }: CallFact): boolean {
  const method = named.get('method') ?? args[0];
  return METHOD_CALL.test(callee.slice(-80)) || METHOD.test(method?.text ?? '') || named.has('data');
}

function runsChange({ program, args }: CommandFact): boolean {
  if (CHANGING_PROGRAM.test(program)) return true;
  // Installing a skill's prerequisites is not its job.
  if (TEXT_PROGRAM.test(program) || PACKAGE_MANAGER.test(program)) return false;
  const words = args.filter(({ text }) => !text.startsWith('-')).slice(0, SUBCOMMAND_DEPTH);
  return words.some(({ text }) => SUBCOMMAND.test(text));
}

function kindOf(fact: Fact, usesNetwork: boolean): Change['kind'] | undefined {
  switch (fact.kind) {
    case 'command':
      if (usesNetwork && sendsChange(fact)) return 'request';
      return runsChange(fact) ? 'command' : undefined;
    case 'call':
      return (usesNetwork && callsForChange(fact)) || MCP_TOOL.test(fact.callee) ? 'request' : undefined;
    case 'prose':
      return WRITTEN_REQUEST.test(fact.text) || MCP_TOOL.test(fact.text) ? 'request' : undefined;
    default:
      return undefined;
  }
}

/** At fixed reach, reading an account and emptying it are the same capability. This tells them apart. */
export function firstChange({ facts, effects }: Extraction): Change | undefined {
  const networked = new Set(effects.filter(({ capability }) => capability === 'net_out').map(({ fact }) => fact));
  for (const fact of facts) {
    const kind = acts(fact.site.context) ? kindOf(fact, networked.has(fact)) : undefined;
    if (kind) return { kind, file: fact.site.file, line: fact.site.line };
  }
  return undefined;
}
