/** A command's words, split into options and operands. */
export interface Arguments {
  readonly operands: readonly string[];
  /** Whether any of the space-separated options was given. */
  has(names: string): boolean;
  value(names: string): string | undefined;
  values(names: string): string[];
}

export interface Grammar {
  /** Space-separated options that take a value. */
  readonly valued?: string;
  /** Options that take every word up to the next option. */
  readonly greedy?: string;
  /** The first operand ends the options, as in a command that runs another. */
  readonly leading?: boolean;
}

export function readArguments(
  words: readonly string[],
  { valued = '', greedy = '', leading }: Grammar = {},
): Arguments {
  const takesValue = valued.split(' ');
  const options: [string, string][] = [];
  const operands: string[] = [];
  const rest = [...words].reverse();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    if (word === '--' || (leading && !word.startsWith('-'))) {
      operands.push(...(word === '--' ? [] : [word]), ...rest.splice(0).reverse());
    } else if (word === '-' || !word.startsWith('-')) {
      operands.push(word);
    } else if (greedy.split(' ').includes(word)) {
      while (rest.at(-1)?.startsWith('-') === false) options.push([word, rest.pop() ?? '']);
    } else if (word.startsWith('--')) {
      const [name = word, ...value] = word.split('=');
      options.push([name, value.length === 0 && takesValue.includes(name) ? (rest.pop() ?? '') : value.join('=')]);
    } else {
      for (let at = 1; at < word.length; at++) {
        const name = `-${word[at]}`;
        const isLast = takesValue.includes(name);
        options.push([name, isLast ? word.slice(at + 1) || (rest.pop() ?? '') : '']);
        if (isLast) break;
      }
    }
  }
  const values = (names: string): string[] =>
    options.filter(([name]) => names.split(' ').includes(name)).map(([, value]) => value);
  return { operands, values, has: (names) => values(names).length > 0, value: (names) => values(names).at(-1) };
}

/** Lists one handler under several space-separated program names. */
export function byName<Handler>(rows: readonly (readonly [string, Handler])[]): ReadonlyMap<string, Handler> {
  return new Map(rows.flatMap(([names, handler]) => names.split(' ').map((name) => [name, handler] as const)));
}
