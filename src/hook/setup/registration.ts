import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { parseConfig } from '../../agents/config.ts';
import { at, listAt } from '../../agents/values.ts';
import { messageOf, UserError } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import { stateFile } from '../../core/state-file.ts';
import { type ConfigText, openConfig } from './config-file.ts';
import { addToJson, removeFromJson } from './json-edit.ts';
import { addToToml, removeFromToml } from './toml-edit.ts';
import type { Wiring } from './wirings.ts';

/**
 * Taking our entries out cannot tell whether the file, or an empty `"hooks": {}`, was there before. This is the splice
 * that turns what is left into the original. It holds no more of the file, which may have keys in it.
 */
const remainder = z.object({ sha256: z.string(), start: z.number(), end: z.number(), text: z.nullable(z.string()) });
const remainders = stateFile('hook-files.json', 1, z.object({ files: z.record(z.string(), remainder) }), { files: {} });

type Remainder = z.output<typeof remainder>;

export interface Change {
  readonly path: string;
  readonly before: ConfigText;
  readonly after: ConfigText;
  /** Call it under the lock. */
  apply(): void;
}

/** The lengths of what two sequences share at their start and, after that, at their end. */
export function sharedEnds(first: ArrayLike<string>, second: ArrayLike<string>): [number, number] {
  const most = Math.min(first.length, second.length);
  let [head, tail] = [0, 0];
  while (head < most && first[head] === second[head]) head++;
  while (head + tail < most && first[first.length - 1 - tail] === second[second.length - 1 - tail]) tail++;
  return [head, tail];
}

function remainderOf(bare: string, original: ConfigText): Remainder {
  const [start, tail] = sharedEnds(bare, original ?? '');
  return {
    sha256: sha256(bare),
    start,
    end: bare.length - tail,
    text: original?.slice(start, original.length - tail) ?? null,
  };
}

function remember(path: string, kept: Remainder | undefined): void {
  const { [path]: known, ...files } = remainders.read().files;
  if (known || kept) remainders.write({ files: kept ? { ...files, [path]: kept } : files });
}

const withoutHook = (wiring: Wiring, text: string): string =>
  (wiring.format === 'toml' ? removeFromToml : removeFromJson)(text);

/** Agents rewrite their configs in their own layout, so this compares values. */
export function isCurrent(wiring: Wiring, text: ConfigText): boolean {
  if (wiring.format === 'own') return text === wiring.text();
  const config = JSON.parse(JSON.stringify(parseConfig(wiring.file(), text ?? '') ?? {}));
  return wiring.additions().every(({ keys, value, list }) => {
    const present = list ? listAt(config, ...keys) : [at(config, ...keys)];
    return present.some((item) => isDeepStrictEqual(item, value));
  });
}

function planned(
  wiring: Wiring,
  plan: (path: string, before: ConfigText) => [after: ConfigText, record: () => void],
): Change {
  const path = wiring.file();
  try {
    const { text: before, save } = openConfig(path);
    const check = (text: ConfigText): unknown => wiring.format !== 'own' && parseConfig(path, text ?? '');
    check(before);
    const [after, record] = plan(path, before);
    check(after);
    const apply = (): void => {
      if (after === before) return;
      record();
      save(after);
    };
    return { path, before, after, apply };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot change ${path}: ${messageOf(error).split('\n')[0]}.`,
      'It was left as it is. Put that right, and run this again.',
    );
  }
}

export function planInstall(wiring: Wiring): Change {
  return planned(wiring, (path, before) => {
    if (wiring.format === 'own') return [wiring.text(), () => {}];
    if (isCurrent(wiring, before)) return [before, () => {}];
    const bare = withoutHook(wiring, before ?? '');
    const after = (wiring.format === 'toml' ? addToToml : addToJson)(bare, wiring.additions());
    // When an earlier entry is being replaced, what was kept for it still holds.
    const isFirst = bare === (before ?? '');
    return [after, () => (isFirst ? remember(path, remainderOf(withoutHook(wiring, after), before)) : undefined)];
  });
}

export function planUninstall(wiring: Wiring): Change {
  return planned(wiring, (path, before) => {
    if (wiring.format === 'own' || before === undefined) return [undefined, () => {}];
    const bare = withoutHook(wiring, before);
    const kept = remainders.read().files[path];
    const forget = (): void => remember(path, undefined);
    if (bare === before || kept?.sha256 !== sha256(bare)) return [bare, forget];
    return [kept.text === null ? undefined : bare.slice(0, kept.start) + kept.text + bare.slice(kept.end), forget];
  });
}
