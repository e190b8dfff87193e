import { readFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import * as z from 'zod/mini';
import type { $ZodType, output } from 'zod/v4/core';
import { inHome } from '../../agents/places.ts';
import { AGENTS } from '../../agents/registry.ts';
import { UserError } from '../../core/errors.ts';
import { isWithin, realPath } from '../../core/paths.ts';
import { readSkill } from '../../skill/read.ts';
import type { Skill } from '../../skill/types.ts';
import { isEntryName } from '../../skill/walk.ts';
import { clawhubRegistry } from '../../sources/hosts.ts';
import { parseJson } from '../../sources/json.ts';
import { folderName, nameKey } from '../../sources/names.ts';
import { parseSource } from '../../sources/parse.ts';
import type { Source, StagedSkill } from '../../sources/types.ts';
import { clawhubFingerprint, hasSkillsHash } from './foreign-hashes.ts';
import { entryAt } from './inventory.ts';
import { LOCK_FILE, type Pin, readPins } from './lock-file.ts';

/** What a lock file says of a skill that has no receipt. It is untrusted, and gives no right to delete anything. */
export interface Claim {
  readonly installer: string;
  readonly compiled?: StagedSkill['compiled'];
  readonly source: Source;
  /** When it was last written, in milliseconds. */
  readonly written?: number | undefined;
  /** Whether the skill still has the recorded hash. Undefined when the installer keeps none of what it wrote. */
  isIntact(skill: Skill, upstream: Skill): boolean | undefined;
}

const optionalText = z.nullish(z.string());
const lockSchema = z.object({ skills: z.record(z.string(), z.unknown()) });

const skillsEntry = z.object({
  source: z.string(),
  sourceType: optionalText,
  sourceUrl: optionalText,
  ref: optionalText,
  pinnedRef: optionalText,
  skillPath: optionalText,
  computedHash: optionalText,
  skillFolderHash: optionalText,
  installedAt: optionalText,
  updatedAt: optionalText,
});

const clawhubEntry = z.object({
  version: optionalText,
  installedAt: z.nullish(z.number()),
  ownerHandle: optionalText,
  pinned: z.nullish(z.boolean()),
});

const clawhubOrigin = z.object({ registry: z.url(), ownerHandle: optionalText, fingerprint: optionalText });

const ghMetadata = z.object({
  metadata: z.object({ 'github-repo': z.string(), 'github-path': optionalText, 'github-pinned': optionalText }),
});

function readJson<Schema extends $ZodType>(paths: readonly string[], schema: Schema): output<Schema> | undefined {
  const path = paths.map(realPath).find((each) => entryAt(each)?.isFile());
  return path ? parseJson(readFileSync(path), schema) : undefined;
}

/** The lock files that bear on a project. Each is read once, however many skills are looked up. */
class LockFiles {
  readonly project: string;
  readonly #entries = new Map<string, ReadonlyMap<string, unknown>>();
  #pins: ReadonlyMap<string, Pin> | undefined;

  constructor(project: string) {
    this.project = project;
  }

  pinAt(path: string): Pin | undefined {
    if (!isWithin(this.project, dirname(path))) return undefined;
    this.#pins ??= readPins(this.project);
    return this.#pins.get(path);
  }

  entryOf<Schema extends z.ZodMiniType>(
    files: readonly string[],
    name: string,
    schema: Schema,
  ): output<Schema> | undefined {
    return files
      .map((file) => this.#entriesOf(file))
      .map((entries) => schema.safeParse(entries.get(name) ?? entries.get(nameKey(name))).data)
      .find(Boolean);
  }

  #entriesOf(file: string): ReadonlyMap<string, unknown> {
    const known = this.#entries.get(file);
    if (known) return known;
    const written = Object.entries(readJson([file], lockSchema)?.skills ?? {});
    // A lock file may know a skill as `My Notes`, and its folder be `my-notes`.
    const byFolder = written.map(([key, entry]) => [nameKey(folderName(key)), entry] as const);
    const entries = new Map([...byFolder.reverse(), ...written]);
    this.#entries.set(file, entries);
    return entries;
  }
}

function userLocks(): string[] {
  const { XDG_STATE_HOME: state } = process.env;
  return [...(state ? [join(state, 'skills', '.skill-lock.json')] : []), inHome('.agents', '.skill-lock.json')];
}

function timeOf(entry: output<typeof skillsEntry> | undefined): number | undefined {
  return Date.parse(entry?.updatedAt ?? entry?.installedAt ?? '') || undefined;
}

function sourceOf(entry: output<typeof skillsEntry>, name: string, base: string): Source | undefined {
  const { source, sourceType, sourceUrl, skillPath } = entry;
  if (sourceType === 'node_modules') return undefined;
  if (sourceType === 'well-known' && sourceUrl?.includes('/.well-known/')) {
    return { kind: 'well-known', location: sourceUrl.slice(0, sourceUrl.indexOf('/.well-known/')), path: name };
  }
  const prefix = sourceType === 'github' || sourceType === 'gitlab' ? `${sourceType}:` : '';
  const readings = parseSource(sourceUrl || prefix + source, base).map((reading) => reading.source);
  const found = readings.find(({ kind }) => kind === 'git' && sourceType?.startsWith('git')) ?? readings[0];
  if (found?.kind !== 'git') return found;
  const folder = skillPath && isEntryName(posix.basename(skillPath)) ? posix.dirname(skillPath) : skillPath;
  return { ...found, path: folder || found.path, ref: entry.pinnedRef || entry.ref || found.ref };
}

/** A project's file must not make an update copy the user's own files into the project. */
function leavesProject({ kind, location }: Source, project: string): boolean {
  return kind === 'local' ? !isWithin(project, realPath(location)) : location.startsWith('file:');
}

function skillsClaim(path: string, locks: LockFiles): Claim | undefined {
  const { project } = locks;
  const name = basename(path);
  const isUsers = AGENTS.some((agent) => realPath(agent.userFolder()) === dirname(path));
  const projectLocks = isWithin(project, path) ? [join(project, 'skills-lock.json')] : [];
  const own = isUsers ? locks.entryOf(userLocks(), name, skillsEntry) : undefined;
  const entry = own ?? locks.entryOf(projectLocks, name, skillsEntry);
  const source = entry && sourceOf(entry, name, project);
  if (!entry || !source || (!own && leavesProject(source, project))) return undefined;
  const recorded = entry.computedHash || entry.skillFolderHash;
  const isIntact = (skill: Skill, upstream: Skill): boolean | undefined =>
    recorded ? hasSkillsHash(skill, upstream, recorded) : undefined;
  return { installer: 'skills', source, written: timeOf(entry), isIntact };
}

/** `gh skill` rewrites the frontmatter after it takes its hash, so only the time can show an edit. */
function ghClaim(path: string, locks: LockFiles): Claim | undefined {
  const entry = locks.entryOf(userLocks(), basename(path), skillsEntry);
  const metadata = entry && ghMetadata.safeParse(readSkill(path).frontmatter.data).data?.metadata;
  if (!entry || !metadata) return undefined;
  // The lock file has one entry a name, for all folders. The skill's own words count only where the two agree.
  const source = sourceOf(entry, basename(path), locks.project);
  if (source?.kind !== 'git' || !source.location.includes(metadata['github-repo'].replace(/\.git$/, '')))
    return undefined;
  const own = { ...source, path: metadata['github-path'] || source.path, ref: metadata['github-pinned'] || source.ref };
  return { installer: 'gh skill', source: own, written: timeOf(entry), isIntact: () => undefined };
}

function clawhubClaim(path: string, locks: LockFiles): Claim | undefined {
  const parent = dirname(path);
  const scope = basename(parent).startsWith('@') ? `${basename(parent)}/` : '';
  const workdir = dirname(scope ? dirname(parent) : parent);
  const files = (folder: string, name: string): string[] =>
    ['.clawhub', '.clawdhub'].map((dot) => join(folder, dot, name));
  const slug = basename(path);
  const entry = locks.entryOf(files(workdir, 'lock.json'), scope + slug, clawhubEntry);
  if (!entry) return undefined;
  const origin = readJson(files(path, 'origin.json'), clawhubOrigin);
  const owner = entry.ownerHandle ?? origin?.ownerHandle;
  const source: Source = {
    kind: 'clawhub',
    location: origin?.registry ?? clawhubRegistry(),
    path: (scope || (owner ? `@${owner}/` : '')) + slug,
    ref: (entry.pinned && entry.version) || undefined,
  };
  const isIntact = (skill: Skill): boolean | undefined =>
    origin?.fingerprint ? origin.fingerprint === clawhubFingerprint(skill) : undefined;
  return { installer: 'clawhub', source, written: entry.installedAt ?? undefined, isIntact };
}

/** A skill that arrived with the project's repository. */
function pinClaim(path: string, locks: LockFiles): Claim | undefined {
  const pin = locks.pinAt(path);
  if (!pin || leavesProject(pin.source, locks.project)) return undefined;
  return {
    installer: LOCK_FILE,
    source: pin.source,
    compiled: pin.compiled,
    isIntact: ({ digest }) => pin.digest === digest,
  };
}

/** Where a lock file says that a skill came from, given its real folder. */
export type Claims = (path: string) => Claim | undefined;

export function readClaims(project: string): Claims {
  const locks = new LockFiles(project);
  return (path) => {
    try {
      return pinClaim(path, locks) ?? clawhubClaim(path, locks) ?? ghClaim(path, locks) ?? skillsClaim(path, locks);
    } catch (error) {
      // A kind of source that only the other installer knows.
      if (error instanceof UserError) return undefined;
      throw error;
    }
  };
}
