import { summarise } from '../compose/summary.ts';
import { codeOf } from '../core/errors.ts';
import type { Label } from '../core/label.ts';
import type { Labeller } from '../label/labeller.ts';
import { skillFromFiles } from '../skill/assemble.ts';
import { readSkill } from '../skill/read.ts';
import type { Gap, Skill } from '../skill/types.ts';
import type { LabelRow } from '../store/labels.ts';

export interface Examined {
  readonly digest: string;
  /** Absent when the index has the label already. */
  readonly row?: LabelRow;
  readonly complete: boolean;
}

function examined(label: Label): Examined {
  const { digest, complete } = label;
  return { digest, complete, row: { digest, summary: JSON.stringify(summarise(label)), label: JSON.stringify(label) } };
}

function unread(path: string, cause: Gap['cause'], detail: string): Skill {
  return { ...skillFromFiles(path, []), gaps: [{ file: 'SKILL.md', cause, detail }] };
}

/** Reads and labels skills, in the main thread and in workers alike. The parsers load with the first unknown skill. */
export class Examiner {
  readonly #extraFiles: readonly string[];
  readonly #isIndexed: (digest: string) => boolean;
  #labeller: Promise<Labeller> | undefined;

  constructor(extraFiles: readonly string[], isIndexed: (digest: string) => boolean) {
    this.#extraFiles = extraFiles;
    this.#isIndexed = isIndexed;
  }

  async skill(skill: Skill): Promise<Examined> {
    // An incomplete label is never kept.
    if (skill.gaps.length === 0 && this.#isIndexed(skill.digest)) return { digest: skill.digest, complete: true };
    this.#labeller ??= import('../label/labeller.ts').then(({ createLabeller }) => createLabeller(this.#extraFiles));
    return examined(await (await this.#labeller)(skill));
  }

  path(path: string): Promise<Examined> {
    try {
      return this.skill(readSkill(path));
    } catch (error) {
      return this.skill(unread(path, 'limit', `the skill could not be read (${codeOf(error) ?? 'no longer there'})`));
    }
  }

  /** For a skill that stopped or outran its worker. */
  abandoned(path: string): Promise<Examined> {
    return this.skill(unread(path, 'deadline', 'the analysis ran out of time or memory'));
  }
}
