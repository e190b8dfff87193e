import { posix } from 'node:path';
import { extensionOf, isCode, languageOfExtension, languageOfInterpreter } from '../../../skill/language.ts';
import type { SkillFile } from '../../../skill/types.ts';
import { derived, HOLE, literal, type Value } from '../../facts.ts';
import type { Bundle, Shell } from './types.ts';
import { withText } from './values.ts';

/** Programs whose operands are all paths. */
const ON_FILES = new Set('cat cp mv rm ln zip unzip head tail base64 tee touch mkdir rmdir less source .'.split(' '));
const OUTPUT_FLAGS = new Set(['--output', '-T', '--upload-file', '+x']);
const DATA_EXTENSIONS = new Set('zip tar gz tgz db sqlite pem key bin'.split(' '));
const MAX_PATH = 1024;

/** Folds `.` and `..`, but not past a root such as `@self`, so that `@self/../other` stays as it is. */
export function normalise(path: string): string {
  if (!/\/\.\.?(?:\/|$)|\/\//.test(path) || path.includes('://')) return path;
  const root = /^(?:@self|~|\.|…)(?=\/)/.exec(path)?.[0];
  if (root === undefined) return posix.normalize(path);
  const rest = posix.normalize(`.${path.slice(root.length)}`);
  return rest === '.' || rest === './' ? root : `${root}/${rest}`;
}

function isRelative(path: string): boolean {
  return path !== '' && !/^(?:[-/~…]|@self|[A-Za-z][\w+.-]*:)/.test(path);
}

export function resolveIn(cwd: string, path: string): string {
  if (isRelative(path)) return cwd === '.' || cwd.includes(HOLE) ? path : normalise(`${cwd}/${path}`);
  return /^(?:@self|~|\/)/.test(path) ? normalise(path) : path;
}

export function bundledAt(bundle: Bundle, path: string): SkillFile | undefined {
  return path.startsWith('@self/') ? bundle.fileAt(normalise(path).slice('@self/'.length)) : undefined;
}

/** `~/.claude/skills/NAME/x`, `/path/to/skill/x` and `$ROOT/x`, where the skill bundles a script `x`. */
function throughOwnFolder({ bundle, documented }: Shell, value: Value): Value | undefined {
  const { text } = value;
  const own = bundle.name ? text.indexOf(`skills/${bundle.name}`) : -1;
  if (own >= 0 && !text.includes('://') && !/[\s=@]/.test(text.slice(0, own))) {
    const rest = text.slice(own + `skills/${bundle.name}`.length);
    if (rest === '' || rest.startsWith('/')) return withText(value, normalise(`@self${rest}`));
  }
  const vague = documented ? /^(?:…|\/?path\/to\/|[^:]*skills\/…)/.exec(text) : null;
  for (let at = vague ? text.indexOf('/', vague[0].length - 1) : -1; at >= 0; at = text.indexOf('/', at + 1)) {
    if (isCode(bundle.fileAt(text.slice(at + 1))?.language)) return literal(`@self${text.slice(at)}`);
  }
  return undefined;
}

/** A relative path that names a bundled file. The `/./` records that the workspace may hold a file of that name too. */
function asBundled({ bundle, source }: Shell, path: string): string | undefined {
  const inside = posix.normalize(path);
  const beside = posix.join(posix.dirname(source.site.file), inside);
  const named = inside.startsWith(`${bundle.name}/`) ? inside.slice(inside.indexOf('/') + 1) : inside;
  const file = bundle.fileAt(inside) ?? bundle.fileAt(beside) ?? bundle.fileAt(named);
  // A bare `README.md` or `package.json` is far more often the project's.
  const own = file && (file.kind !== 'text' || isCode(file.language) || inside.includes('/'));
  return own ? `@self/./${file.path}` : undefined;
}

/** Spells a path as the facts do. A word that is not `certain` to be a path is changed only when it plainly is one. */
export function resolvePath(shell: Shell, value: Value, certain: boolean): Value {
  const { text } = value;
  if (text.length > MAX_PATH || text.includes('\n') || (!certain && !/[./]/.test(text))) return value;
  if (text.startsWith('@') && !text.startsWith('@self')) {
    const named = resolvePath(shell, withText(value, text.replace(/^@+/, '')), false);
    return withText(named, `@${named.text}`);
  }
  const own = text.includes('/') ? throughOwnFolder(shell, value) : undefined;
  if (own) return own;
  if (!isRelative(text)) return text.includes(' ') && !certain ? value : withText(value, resolveIn('.', text));
  if (shell.cwd === '.' || shell.cwd.includes(HOLE)) return withText(value, asBundled(shell, text) ?? text);

  const extension = extensionOf(text);
  const fileName = !/[\s:=]/.test(text) && (languageOfExtension(extension) || DATA_EXTENSIONS.has(extension));
  if (!certain && !fileName && !/^\.\.?(?:\/|$)/.test(text)) return value;
  const path = resolveIn(shell.cwd, text);
  return withText(value, (isRelative(path) && asBundled(shell, path)) || path);
}

/** `tar -C FOLDER NAME` packs FOLDER/NAME, and not the rest of the folder. */
function withinTarFolder(args: readonly Value[]): readonly Value[] {
  const at = args.findIndex(({ text }) => text === '-C');
  const folder = args[at + 1];
  if (
    at < 0 ||
    !folder ||
    !args.some(({ text }, index) => (index === 0 ? /^-?[zjv]*c/ : /^-[zjv]*c|^--create/).test(text))
  )
    return args;
  const inside = args.slice(at + 2).map((arg, index) => {
    const isName = isRelative(arg.text) && !/^-[a-z]*f$|^--(?:file|exclude)$/.test(args[at + 1 + index]?.text ?? '');
    return isName ? derived(normalise(`${folder.text}/${arg.text}`), [folder, arg]) : arg;
  });
  return [...args.slice(0, at), ...inside];
}

export function resolveArguments(shell: Shell, program: string, given: readonly Value[]): Value[] {
  const args = program === 'tar' ? withinTarFolder(given) : given;
  const fetches = program === 'curl' || program === 'wget';
  const moved = shell.cwd !== '.';
  return args.map((arg, at) => {
    const flag = args[at - 1]?.text ?? '';
    const named =
      moved &&
      (OUTPUT_FLAGS.has(flag) ||
        (program === 'curl' && /^-[a-zA-Z]*o$/.test(flag)) ||
        (program === 'wget' && /^-\w*O$/.test(flag)));
    // `get.example.sh` is a host here, not a script.
    if (fetches && !named && !/^(?:[@.~/])/.test(arg.text)) return arg;
    const operand = ON_FILES.has(program)
      ? !/^\d+$/.test(arg.text)
      : at === 0
        ? languageOfInterpreter(program) === 'shell'
        : program === 'tar';
    return resolvePath(shell, arg, named || (moved && operand));
  });
}
