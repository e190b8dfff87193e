import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Summary } from '../compose/summary.ts';
import { shortId } from '../core/hash.ts';
import type { Label } from '../core/label.ts';
import buildVersion from '../label/build-version.static.ts';
import { stampOf } from '../skill/stamp.ts';
import type { Skill } from '../skill/types.ts';
import type { IndexDatabase } from '../store/database.ts';
import { type LabelRow, LabelStore, type StampRow } from '../store/labels.ts';
import { type Examined, Examiner } from './examine.ts';

/** A thread's start and warm-up cost about as much as labelling this many skills. */
const SKILLS_PER_THREAD = 100;
const MAX_THREADS = 6;

/** A label that is parsed only when its evidence is wanted. */
export class StoredLabel {
  readonly digest: string;
  readonly summary: Summary;
  #label: Label | string;

  constructor({ digest, summary, label }: LabelRow) {
    this.digest = digest;
    this.summary = JSON.parse(summary);
    this.#label = label;
  }

  get label(): Label {
    const label: Label = typeof this.#label === 'string' ? JSON.parse(this.#label) : this.#label;
    this.#label = label;
    return label;
  }
}

/** Labels from the index where the disk still agrees with it, and from the files where it does not. */
export class LabelSource {
  readonly #store: LabelStore;
  readonly #extraFiles: readonly string[];
  readonly #examiner: Examiner;
  /** The rows behind what the examiner was told is indexed, kept so that a rebuild cannot take them away. */
  readonly #seen = new Map<string, LabelRow>();

  constructor(index: IndexDatabase, extraFiles: readonly string[]) {
    this.#store = new LabelStore(
      index,
      buildVersion,
      shortId(...extraFiles.map((path) => readFileSync(path, 'latin1'))),
    );
    this.#extraFiles = extraFiles;
    this.#examiner = new Examiner(extraFiles, (digest) => this.#indexed(digest) !== undefined);
  }

  async ofSkill(skill: Skill): Promise<StoredLabel> {
    const result = await this.#examiner.skill(skill);
    if (result.row && result.complete) this.#store.save([result.row], []);
    return new StoredLabel(result.row ?? (await this.#rowFor(skill.path, result)));
  }

  async ofPaths(
    paths: readonly string[],
    onProgress?: (done: number, total: number) => void,
  ): Promise<Map<string, StoredLabel>> {
    // Stamped before reading, so that an edit made meanwhile is seen by the next command.
    const stamps = new Map(paths.map((path) => [path, stampOf(path)]));
    const unchanged = [...this.#store.stamps(paths).values()].filter(({ path, stamp }) => stamps.get(path) === stamp);
    const rows = this.#store.labels(unchanged.map(({ digest }) => digest));
    const labels = new Map<string, StoredLabel>();
    for (const { path, digest } of unchanged) {
      const row = rows.get(digest);
      if (row) labels.set(path, new StoredLabel(row));
    }

    const changed = [...stamps.keys()].filter((path) => !labels.has(path));
    const results = new Map<string, Examined>();
    await this.#examine(changed, (path, result) => {
      results.set(path, result);
      onProgress?.(results.size, changed.length);
    });

    const newLabels: LabelRow[] = [];
    const newStamps: StampRow[] = [];
    for (const [path, result] of results) {
      labels.set(path, new StoredLabel(result.row ?? (await this.#rowFor(path, result))));
      if (!result.complete) continue;
      const stamp = stamps.get(path);
      if (result.row) newLabels.push(result.row);
      if (stamp) newStamps.push({ path, stamp, digest: result.digest });
    }
    this.#store.save(newLabels, newStamps);
    return labels;
  }

  async #examine(paths: readonly string[], onResult: (path: string, result: Examined) => void): Promise<void> {
    const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(paths.length / SKILLS_PER_THREAD));
    if (threads < 2) {
      for (const path of paths) onResult(path, await this.#examiner.path(path));
      return;
    }
    // A fault in the user's catalog must be reported with its line, which a dying worker cannot do.
    if (this.#extraFiles.length > 0) await (await import('../label/labeller.ts')).createLabeller(this.#extraFiles);
    const { examineInWorkers } = await import('./examine-many.ts');
    const setup = { extraFiles: this.#extraFiles, indexed: this.#store.digests() };
    await examineInWorkers(paths, threads, setup, this.#examiner, onResult);
  }

  #indexed(digest: string): LabelRow | undefined {
    const row = this.#seen.get(digest) ?? this.#store.labels([digest]).get(digest);
    if (row) this.#seen.set(digest, row);
    return row;
  }

  /** A worker can be told of a row that a rebuild has since removed; then the skill is labelled here. */
  async #rowFor(path: string, result: Examined): Promise<LabelRow> {
    return result.row ?? this.#indexed(result.digest) ?? this.#rowFor(path, await this.#examiner.path(path));
  }
}
