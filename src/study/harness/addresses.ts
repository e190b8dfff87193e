import { isIPv4, isIPv6 } from 'node:net';
import { parse } from 'tldts';

// Each is one run of a character class, so each is linear.
const URL_AUTHORITY = /(?<=:\/\/)[\p{L}\p{N}_.%:@*~+=-]+/gu;
const COLON_RUN = /\[?[\w:]+\]?/g;
const DOTTED_RUN = /[\p{L}\p{N}_.-]+/gu;

const PRIVATE_SUFFIXES = new Set(['local', 'localhost', 'localdomain', 'internal', 'lan', 'corp', 'home']);
/** Top-level domains that more often end a file's name. */
const FILE_SUFFIXES = new Set(['md', 'py', 'sh', 'rs', 'pl', 'pm', 'cc', 'so', 'tf', 'zip', 'mov', 'java']);

/** Parts a name from the punctuation around it. */
function trimmed(run: string): [lead: string, name: string, trail: string] {
  let start = 0;
  let end = run.length;
  while (start < end && '._-'.includes(run.charAt(start))) start++;
  while (start < end && '._-'.includes(run.charAt(end - 1))) end--;
  return [run.slice(0, start), run.slice(start, end), run.slice(end)];
}

function underInvalid(run: string): string {
  const [lead, host, trail] = trimmed(run);
  if (!host || /(?:^|\.)invalid$/i.test(host)) return run;
  return `${lead}${isIPv4(host) ? host.replaceAll('.', '-') : host}.invalid${trail}`;
}

function inUrl(authority: string): string {
  const start = authority.lastIndexOf('@') + 1;
  const [host = '', ...port] = authority.slice(start).split(':');
  return authority.slice(0, start) + [underInvalid(host), ...port].join(':');
}

function inColonRun(run: string): string {
  const [, open = '', address = '', close = ''] = /^(\[?)([\w:]+)(\]?)$/.exec(run) ?? [];
  // `a[::2]` is a slice, and `add::face` a name.
  if (!isIPv6(address) || !/^(?:::1$|::ffff|(?=[a-f]{0,3}\d)\w{4}:)/i.test(address)) return run;
  const host = `ip6-${address.replaceAll(':', '-')}.invalid`;
  return open && close ? host : open + host + close;
}

/**
 * Moves every host name and IP address under `.invalid`, which never resolves. What could be either a host or code,
 * such as `user.name`, is moved too. `fileNames` are known not to be hosts.
 */
export function withInvalidAddresses(text: string, fileNames: ReadonlySet<string> = new Set()): string {
  const inDottedRun = (run: string, at: number, whole: string): string => {
    const [lead, name] = trimmed(run);
    const suffix = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
    const before = whole.slice(Math.max(0, at - 2), at);
    if (name.split('-').some(isIPv4) || name.toLowerCase() === 'localhost') return underInvalid(run);
    if (!name.includes('.') || whole[at + run.length] === '(') return run;
    const inPath = /(?:^|[^/])\/$/.test(before) && !before.startsWith('\\');
    const isFile = inPath || (fileNames.has(lead + name) && !/[@/]$/.test(before));
    if (FILE_SUFFIXES.has(suffix) && isFile) return run;
    return PRIVATE_SUFFIXES.has(suffix) || parse(`host.${suffix}`).isIcann ? underInvalid(run) : run;
  };
  return text.replace(COLON_RUN, inColonRun).replace(URL_AUTHORITY, inUrl).replace(DOTTED_RUN, inDottedRun);
}
