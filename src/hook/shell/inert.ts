import { basename, resolve } from 'node:path';
import { isWatched } from '../watch.ts';

// Loading the shell parser takes longer than all else that the hook does, and most commands do not need it.

/** Programs that only read, and build tools: whatever words they are given, they install no skill. */
export const UNCONCERNED =
  'ls ll dir eza exa lsd du df stat file wc head tail more bat nl grep egrep fgrep rg ag ack diff cmp comm cut tr ' +
  'column jq md5sum sha1sum sha256sum shasum od hexdump strings test [ type open code sleep date ps whoami uname ' +
  'get-content get-childitem test-path select-string make cargo go mvn gradle tsc pytest mypy vitest jest eslint ruff';

const CHANGES_NO_FILE =
  /^(?:cat|echo|pwd|cd|mkdir|which|true|git (?:status|diff|log|show|add|commit|push|fetch|branch)|(?:npm|pnpm|yarn) (?:test|ci|run|install)) /;
/** These change only the paths among their operands, or the current folder. */
const CHANGES_NAMED_FILES =
  /^(?:cp|mv|rm|rmdir|touch|chmod|tee|sed|sort|uniq|(?:python3?|node) \w\S*|git (?:checkout|switch|pull|merge|rebase|stash)) /;
/** Options that take no path and no code. Any other is left to the follower. */
const PLAIN_OPTION = /^-(?:[abfhinpruvER]+|-|-force|-recursive|-rebase)$/;

const TOKEN = / +|2>&1(?![^ ;&|\n])|([;&|\n])|(>>? *)?((?:[\w@%+=:,./~*?-]|'[^']*'|"[^"$`\\]*")+)/gy;
const LONGEST_LINE = 4096;
const MOST_PATHS = 16;

interface Simple {
  readonly words: string[];
  readonly outputs: string[];
}

/** The commands of a line that has only literal words: no expansion, escape, comment or grouping. */
function literalCommands(line: string): Simple[] | undefined {
  const commands: Simple[] = [{ words: [], outputs: [] }];
  let read = 0;
  for (const [token, separator, redirection, word] of line.slice(0, LONGEST_LINE).matchAll(TOKEN)) {
    read += token.length;
    if (separator) commands.push({ words: [], outputs: [] });
    else if (word)
      commands.at(-1)?.[redirection ? 'outputs' : 'words'].push(word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
  }
  return read === line.length ? commands : undefined;
}

/** Every path that a command may change or copy, or undefined when only the follower can tell. */
function pathsOf({ words, outputs }: Simple): string[] | undefined {
  const [program, ...args] = words;
  const files = outputs.filter((path) => path !== '/dev/null');
  const spelt = `${words.map((word) => word.replaceAll(' ', '_')).join(' ')} `;
  if (program === undefined || UNCONCERNED.split(' ').includes(program) || CHANGES_NO_FILE.test(spelt)) return files;
  const operands = args.filter((word) => !PLAIN_OPTION.test(word));
  if (!CHANGES_NAMED_FILES.test(spelt)) return undefined;
  const copies = /^(?:cp|mv)$/.test(program) ? operands.slice(0, -1) : [];
  return [...files, ...operands, ...copies.map((path) => `${operands.at(-1)}/${basename(path)}`), '.'];
}

/** Whether following a command line is sure to find nothing for the gate. In any doubt it says no. */
export function isInert(line: string, cwd: string): boolean {
  const commands = literalCommands(line);
  const paths = commands?.flatMap(pathsOf);
  if (!commands || !paths?.every((path) => path !== undefined)) return false;
  if (paths.length === 0) return true;

  const moves = commands.filter(({ words }) => words[0] === 'cd').map(({ words }) => words.slice(1).join('\0') || '~');
  const mentionsAgents = commands.some(({ words }) => /skill|claw|plugin|extension|hooks/i.test(words.join(' ')));
  const isOpaque = (path: string): boolean => /^-|[~*?\0]|\.\./.test(path);
  if (mentionsAgents || moves.length > 1 || paths.length > MOST_PATHS || [...paths, ...moves].some(isOpaque))
    return false;
  const places = new Set(['.', ...moves].flatMap((folder) => paths.map((path) => resolve(cwd, folder, path))));
  return ![...places].some((path) => isWatched({ kind: 'put', path, content: { kind: 'path', path } }, cwd));
}
