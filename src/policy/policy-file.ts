import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type DataFile, listDataFiles, readDataFile } from '../core/data-file.ts';
import { UserError } from '../core/errors.ts';
import { type PolicyContent, policySchema } from './schema.ts';

const MAX_BYTES = 4 * 1024 * 1024;
const CATALOG_KINDS = ['capabilities', 'places', 'hosts', 'phrases', 'patterns', 'rules'];

export interface PolicyFile {
  readonly path: string;
  readonly content: PolicyContent;
  /** The YAML files that `catalogs` names. */
  catalogFiles(): string[];
  /** A misspelt name would silently do nothing, so it is an error. */
  checkNames(rules: readonly string[], patterns: readonly string[]): void;
}

function checkKind(file: DataFile): string {
  if (CATALOG_KINDS.some((kind) => kind === file.kind)) return file.path;
  throw file.errorAt(['kind'], `a catalog file starts with its kind, one of ${CATALOG_KINDS.join(', ')}`);
}

export function readPolicyFile(path: string): PolicyFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no policy file at ${path}.`, 'Check the path given to --policy.');
  if (!stats.isFile() || stats.size > MAX_BYTES) {
    throw new UserError(`The policy at ${path} is not a plain file of at most 4 MB.`, 'Replace it or remove it.');
  }
  const file = readDataFile(path);
  const content = file.parse(policySchema);
  const unknown = (keys: PropertyKey[], what: string): UserError =>
    file.errorAt(keys, `there is no such ${what}; \`skillguard explain\` lists them`);
  return {
    path,
    content,
    catalogFiles: () =>
      (content.catalogs ?? [])
        .flatMap((entry) => listDataFiles(resolve(dirname(path), entry.replace(/^~(?=[\\/])/, homedir))))
        .map((catalog) => checkKind(readDataFile(catalog))),
    checkNames(rules, patterns) {
      for (const [name, level] of Object.entries(content.levels ?? {})) {
        if (patterns.includes(name)) continue;
        if (!rules.includes(name)) throw unknown(['levels', name], 'rule or pattern');
        if (typeof level !== 'string') throw file.errorAt(['levels', name], 'a rule has one level, not one per grade');
      }
      for (const [at, { rule, pattern }] of (content.waivers ?? []).entries()) {
        if (rule && !rules.includes(rule)) throw unknown(['waivers', at, 'rule'], 'rule');
        if (pattern && !patterns.includes(pattern)) throw unknown(['waivers', at, 'pattern'], 'pattern');
      }
    },
  };
}
