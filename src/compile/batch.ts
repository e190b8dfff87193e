import { join } from 'node:path';
import type { SetKey } from '../agents/types.ts';
import { messageOf } from '../core/errors.ts';
import type { Label } from '../core/label.ts';
import { realPath } from '../core/paths.ts';
import type { Gate, Labelled } from '../gate/types.ts';
import type { Emitter } from '../skill/emitters.static.ts';
import { readSkill } from '../skill/read.ts';
import type { Skill } from '../skill/types.ts';
import { blockedAmong } from './blocked.ts';
import { type CompileTarget, compileSkill } from './compile.ts';
import { type Diagnostic, diagnostic, WHOLE_SKILL } from './diagnostic.ts';
import { findSources, folderNames } from './folders.ts';
import { OutputFolder } from './output.ts';
import { Neighbours } from './passes/neighbours.ts';
import type { Tier } from './passes/tier.ts';
import { routeOf } from './routing.ts';
import { type Writer, writerFor } from './writer.ts';

export interface BatchOptions {
  readonly emitters: readonly Emitter[];
  /** Absent for `--check`. */
  readonly out: string | undefined;
  /** Warnings stop a skill too. */
  readonly strict: boolean;
  /** The installed skills beside which a target's outputs will run. */
  setsFor(emitter: Emitter): readonly SetKey[];
  onProgress?(done: number, total: number): void;
}

export interface SkillOutcome {
  readonly name: string;
  readonly path: string;
  /** `refused` has a security reason, and `failed` any other. */
  readonly status: 'compiled' | 'unchanged' | 'checked' | 'refused' | 'failed';
  readonly tier?: Tier;
  /** The folder for each target. */
  readonly outputs?: Readonly<Record<string, string>>;
  readonly diagnostics: readonly Diagnostic[];
}

export interface BatchReport {
  readonly targets: readonly string[];
  readonly skills: readonly SkillOutcome[];
  readonly notices: readonly string[];
  /** False when a manifest could not be written. */
  readonly finished: boolean;
}

interface Destination extends CompileTarget {
  readonly folder: OutputFolder | undefined;
}

/** What the skills of one batch share. */
interface Workshop {
  readonly destinations: readonly Destination[];
  readonly gate: Gate;
  readonly writer: Writer;
  readonly strict: boolean;
}

/** How many skills may wait for the disk. */
const MOST_PENDING = 16;

async function compileOne(
  { name, path, label }: Labelled,
  folderName: string,
  { destinations, gate, writer, strict }: Workshop,
): Promise<SkillOutcome> {
  const skill = readSkill(path);
  const labelOf = async (other: Skill): Promise<Label> => (other.digest === label.digest ? label : gate.labelOf(other));
  const { diagnostics, result } = await compileSkill(skill, destinations, { labelOf });
  const stopped = (more: readonly Diagnostic[] = []): SkillOutcome => {
    const status = diagnostics.some(({ severity }) => severity === 'refusal') ? 'refused' : 'failed';
    return { name, path, status, diagnostics: [...more, ...diagnostics] };
  };
  if (!result || (strict && diagnostics.some(({ severity }) => severity === 'warning'))) return stopped();
  const { tier } = result;
  const moves = result.outputs.flatMap((output, at) => {
    const { folder, emitter } = destinations[at] as Destination;
    if (!folder) return [];
    return { folder, output, emitter, place: join(folder.root, folderName), fate: folder.fateOf(folderName, output) };
  });
  const [first] = moves;
  if (!first) return { name, path, status: 'checked', tier, diagnostics };
  const occupied = moves.filter(({ fate }) => fate === 'occupied');
  if (occupied.length > 0) {
    const advice = "holds someone's work, and was left as it is. Move it away, or give --out another folder.";
    return stopped(
      occupied.map(({ place }) => diagnostic('error', 'output-occupied', WHOLE_SKILL, `${place} ${advice}`)),
    );
  }
  const route = routeOf(first.output, tier, folderName);
  const due = moves.filter(({ fate }) => fate !== 'unchanged');
  await writer.write(
    due.map(({ folder: { root }, output, fate }) => ({
      root,
      name: folderName,
      skill: output,
      replaces: fate === 'replaced',
    })),
  );
  for (const { folder, output } of moves) folder.record(folderName, output, route);
  const status = due.length > 0 ? 'compiled' : 'unchanged';
  const outputs = Object.fromEntries(moves.map(({ emitter, place }) => [emitter.name, place]));
  return { name, path, status, tier, outputs, diagnostics };
}

/** Compiles every skill at or under the path. What goes wrong with one costs only its own result. */
export async function compileBatch(path: string, gate: Gate, options: BatchOptions): Promise<BatchReport> {
  const { emitters, strict } = options;
  const out = options.out && realPath(options.out);
  const found = findSources(path, out);
  const destinations: Destination[] = [];
  for (const emitter of emitters) {
    const folder = out ? new OutputFolder(emitters.length > 1 ? join(out, emitter.name) : out) : undefined;
    destinations.push({ emitter, folder, neighbours: await Neighbours.of(gate, options.setsFor(emitter)) });
  }

  const labelled = await gate.label(found.skills);
  const { blocked, notices: fromGate } = await blockedAmong(labelled, gate);
  const folders = folderNames(labelled.filter(({ path }) => !blocked.has(path)));
  const workshop = { destinations, gate, strict, writer: writerFor(out ? labelled.length : 0) };
  const outcomes: (SkillOutcome | Promise<SkillOutcome>)[] = [];
  for (const skill of labelled) {
    const { name, path } = skill;
    const folderName = folders.get(path);
    const failed = (error: unknown): SkillOutcome => {
      const diagnostics = [diagnostic('error', 'not-compiled', WHOLE_SKILL, messageOf(error))];
      return { name, path, status: 'failed', diagnostics };
    };
    outcomes.push(
      folderName === undefined
        ? { name, path, status: 'refused', diagnostics: blocked.get(path) ?? [] }
        : compileOne(skill, folderName, workshop).catch(failed),
    );
    await outcomes.at(-MOST_PENDING);
    options.onProgress?.(outcomes.length, labelled.length);
  }
  const skills = await Promise.all(outcomes);
  await workshop.writer.close();

  const obstacles = destinations.flatMap(({ folder }) => folder?.finish(!found.single) ?? []);
  const notices = [...found.notices, ...fromGate, ...obstacles];
  return { targets: emitters.map(({ name }) => name), skills, notices, finished: obstacles.length === 0 };
}
