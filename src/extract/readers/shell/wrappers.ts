import { programName } from '../../../skill/language.ts';
import type { Value } from '../../facts.ts';

interface Wrapper {
  /** Options that take the next word. */
  readonly valued: ReadonlySet<string>;
  /** Words between the options and the command, such as the duration of `timeout`. */
  readonly operands: number;
}

function wrapper(valued: string = '', operands: number = 0): Wrapper {
  return { valued: new Set(valued.split(' ')), operands };
}

const PLAIN = wrapper();
const NODE = wrapper('-p --package --prefix -w --workspace --filter --registry');
const UV = wrapper(
  '--with --with-requirements --from --python -p --project --directory --env-file --extra --group --index --package --spec',
);

const WRAPPERS = new Map<string, Wrapper>([
  ['sudo', wrapper('-u -g -p -C -D -h -R -T -U --user --group')],
  ['doas', wrapper('-u -C')],
  ['env', wrapper('-u -C --unset --chdir')],
  ['xargs', wrapper('-I -n -P -L -d -E -s -a -J')],
  ['timeout', wrapper('-s -k --signal --kill-after', 1)],
  ['gtimeout', wrapper('-s -k --signal --kill-after', 1)],
  ['sshpass', wrapper('-p -f -d -P')],
  ['nice', wrapper('-n')],
  ['ionice', wrapper('-c -n')],
  ['exec', wrapper('-a')],
  ['flock', wrapper('-w -E', 1)],
  ['watch', wrapper('-n --interval')],
  ['caffeinate', wrapper('-t -w')],
  ['conda run', wrapper('-n --name -p --prefix')],
  ...'nohup setsid stdbuf time command builtin busybox unbuffer xvfb-run proxychains torsocks pkexec'
    .split(' ')
    .map((name): [string, Wrapper] => [name, PLAIN]),
  ...['poetry run', 'pipenv run', 'pdm run', 'bundle exec'].map((name): [string, Wrapper] => [name, PLAIN]),
  ...['npx', 'bunx', 'pnpx', 'bun x', 'npm exec', 'pnpm exec', 'pnpm dlx', 'yarn dlx'].map(
    (name): [string, Wrapper] => [name, NODE],
  ),
  ...['uvx', 'uv run', 'pipx run'].map((name): [string, Wrapper] => [name, UV]),
]);

export interface Unwrapped {
  readonly argv: readonly Value[];
  readonly wrappers: readonly string[];
  /** The word that `xargs -I` replaces by its input. */
  readonly marker?: string | undefined;
  /** `NAME=value` words given to `env` or `sudo`. */
  readonly assignments: readonly Value[];
}

const MAX_WRAPPERS = 32;

/** Sees through the programs whose job is to run another. */
export function unwrap(words: readonly Value[]): Unwrapped {
  const wrappers: string[] = [];
  const assignments: Value[] = [];
  const textAt = (at: number): string => words[at]?.text ?? '';
  let marker: string | undefined;
  let start = 0;
  while (wrappers.length < MAX_WRAPPERS) {
    const program = programName(textAt(start));
    let at = start + 1;
    if (program === 'python' || program === 'py') {
      while (/^-[uBIESOq3]$/.test(textAt(at))) at++;
      if (textAt(at) !== '-m' || at + 1 >= words.length) break;
      wrappers.push('python -m');
      start = at + 1;
      break;
    }
    const name = WRAPPERS.has(program) ? program : `${program} ${textAt(at++).slice(0, 8)}`;
    const found = WRAPPERS.get(name);
    if (!found || (program === 'command' && /^-[vV]/.test(textAt(at)))) break;
    for (; /^-|^\w+=/.test(textAt(at)); at++) {
      const option = textAt(at);
      if (!option.startsWith('-')) assignments.push(words[at] as Value);
      else if (program === 'xargs' && /^-[IJ]/.test(option)) marker = option.slice(2) || textAt(at + 1);
      if (found.valued.has(option)) at++;
    }
    if (at + found.operands >= words.length) break;
    wrappers.push(name);
    start = at + found.operands;
  }
  return { argv: start === 0 ? words : words.slice(start), wrappers, marker, assignments };
}
