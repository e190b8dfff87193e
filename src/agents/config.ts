import { readFileSync, statSync } from 'node:fs';
import JSON5 from 'json5';
import { parse as parseToml } from 'smol-toml';
import { codeOf, messageOf } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { at } from './values.ts';

export function parseConfig(path: string, text: string): unknown {
  if (text.trim() === '') return undefined;
  return path.endsWith('.toml') ? parseToml(text) : JSON5.parse(text);
}

/** An agent's JSON, JSON5 or TOML config. One that is absent or cannot be read is undefined; the latter is noted. */
export function readConfig(path: string, notices: string[]): unknown {
  try {
    // A project could put a pipe or a device here, whose reading never ends.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    return parseConfig(path, decodeText(readFileSync(path)));
  } catch (error) {
    if (codeOf(error) !== 'ENOTDIR') {
      notices.push(`The settings in ${path} were not applied: ${messageOf(error).split('\n')[0]}`);
    }
    return undefined;
  }
}

/** What one of the configs holds at a key path; the last that has it wins. */
export function setting(configs: readonly unknown[], ...keys: string[]): unknown {
  return configs.map((config) => at(config, ...keys)).findLast((value) => value !== undefined);
}
