import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { codeOf, UserError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import { replaceFile } from '../core/replace-file.ts';
import { readSkill } from '../skill/read.ts';
import type { Skill } from '../skill/types.ts';
import { parseWith } from '../skill/yaml.ts';
import { MANIFEST, manifestOf, type Route, routeSchema } from './routing.ts';

const RECORD = '.skillguard-compiled.json';
const VERSION = 1;

/** The proof of what we wrote. Whatever differs from it is someone's work. */
const recordSchema = z.object({
  version: z.literal(VERSION),
  manifest: z.optional(z.string()),
  skills: z.array(z.tuple([z.string(), z.object({ digest: z.string(), route: routeSchema })])),
});

type Written = z.output<typeof recordSchema>['skills'][number][1];

/** What putting a skill in its place would come to. */
export type Fate = 'new' | 'replaced' | 'unchanged' | 'occupied';

function textAt(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new UserError(`Cannot read ${path} (${codeOf(error)}).`, 'Give --out a folder that you may write.');
  }
}

function writeIfChanged(path: string, text: string): void {
  if (textAt(path) !== text) replaceFile(path, text);
}

/** A digest leaves out a git repository in the folder, so the files are counted too. */
function holdsOnly(folder: string, { files, links }: Skill): boolean {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => !entry.isDirectory()).length === files.length + links.length;
}

/** The folder that takes one target's skills. */
export class OutputFolder {
  readonly root: string;
  readonly #written: Map<string, Written>;
  readonly #manifest: string | undefined;

  constructor(root: string) {
    this.root = root;
    const text = textAt(join(root, RECORD));
    const record = text === undefined ? undefined : recordSchema.safeParse(parseWith(text, JSON.parse));
    if (record && !record.success) {
      throw new UserError(
        `${join(root, RECORD)} is damaged, or was written by a newer skillguard.`,
        'Nothing was written. Give --out another folder, or move that file away.',
      );
    }
    this.#written = new Map(record?.data.skills);
    this.#manifest = record?.data.manifest;
  }

  fateOf(name: string, output: Skill): Fate {
    const path = join(this.root, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return 'new';
    if (!stats.isDirectory()) return 'occupied';
    const present = readSkill(path);
    if (present.digest === output.digest) return 'unchanged';
    const isOurs =
      present.files.length === 0 ? readdirSync(path).length === 0 : present.digest === this.#written.get(name)?.digest;
    return isOurs && holdsOnly(path, present) ? 'replaced' : 'occupied';
  }

  record(name: string, { digest }: Skill, route: Route): void {
    this.#written.set(name, { digest, route });
  }

  /** Saves the record, and the manifest if one is wanted or is there. Returns a notice when someone else's is in the way. */
  finish(wantsManifest: boolean): string | undefined {
    if (this.#written.size === 0) return undefined;
    mkdirSync(this.root, { recursive: true });
    const present = new Set(readdirSync(this.root));
    const skills = [...this.#written].filter(([name]) => present.has(name)).sort(([a], [b]) => (a < b ? -1 : 1));
    const path = join(this.root, MANIFEST);
    let manifest = this.#manifest;
    let notice: string | undefined;
    if (wantsManifest || manifest) {
      const text = manifestOf(skills.map(([, { route }]) => route));
      const old = textAt(path);
      if (old === undefined || old === text || sha256(old) === manifest) {
        writeIfChanged(path, text);
        manifest = sha256(text);
      } else notice = `${path} holds someone's work, and was left as it is. Move it away to have it written.`;
    }
    writeIfChanged(join(this.root, RECORD), `${JSON.stringify({ version: VERSION, manifest, skills })}\n`);
    return notice;
  }
}
