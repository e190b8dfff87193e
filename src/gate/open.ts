import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { resolveSet } from '../agents/sets.ts';
import type { LoadedSkill, SetKey, SkillSet, Target } from '../agents/types.ts';
import { unionOf } from '../compose/masks.ts';
import { UserError } from '../core/errors.ts';
import type { Label } from '../core/label.ts';
import { realPath } from '../core/paths.ts';
import {
  approvalFile,
  forgetSkills,
  recordApprovals,
  recordWaivers,
  type Terms,
  waiverFile,
} from '../policy/ledger.ts';
import type { Policy } from '../policy/policy.ts';
import { Waivers } from '../policy/waivers.ts';
import type { Skill } from '../skill/types.ts';
import { IndexDatabase } from '../store/database.ts';
import { withLock } from '../store/lock.ts';
import { dropSet, saveSet, setsLoading } from '../store/sets.ts';
import { runCheck, type Trial } from './check.ts';
import type { Law } from './judgement.ts';
import { LabelSource } from './label-source.ts';
import { loadLaw } from './law.ts';
import { Member } from './member.ts';
import { keepCheck } from './refusals.ts';
import type { Report } from './report.ts';
import type { Admission, AuditOptions, Candidate, Check, Gate, GateOptions, Labelled } from './types.ts';

interface Roster {
  readonly set: SkillSet;
  readonly members: readonly Member[];
}

function inFolder(path: string): LoadedSkill {
  return { path, scope: 'folder' };
}

/** By look-up, since a batch can replace thousands of skills. */
function isInAny(folders: ReadonlySet<string>, path: string): boolean {
  return folders.has(path) || (dirname(path) !== path && isInAny(folders, dirname(path)));
}

class IndexedGate implements Gate {
  readonly policy: Policy;
  readonly #law: Omit<Law, 'waivers'>;
  readonly #onProgress: GateOptions['onProgress'];
  readonly #isShown: boolean;
  readonly #notices: string[] = [];
  readonly #index = new IndexDatabase((notice) => this.#notices.push(notice));
  readonly #labels: LabelSource;

  constructor(law: Omit<Law, 'waivers'>, { onProgress, unshown }: GateOptions) {
    this.policy = law.policy;
    this.#law = law;
    this.#onProgress = onProgress;
    this.#isShown = !unshown;
    this.#labels = new LabelSource(this.#index, law.policy.extraFiles);
  }

  async scan(paths: readonly string[]): Promise<Check> {
    const [members = []] = await this.#members([paths.map(inFolder)], false);
    return this.#check(
      'scan',
      members.map((member) => ({ judged: [member], others: [], judgedAreInstalled: true })),
    );
  }

  async audit(keys: readonly SetKey[], { keep }: AuditOptions = {}): Promise<Check> {
    const trials = (await this.#rosters(keys)).map(({ set, members }): Trial => {
      const judged = keep ? members.filter((member) => keep(member.labelled())) : members;
      return { set: { ...set, skills: judged }, judged, others: [], judgedAreInstalled: true };
    });
    return this.#check('audit', trials);
  }

  async checkInstall(
    candidates: readonly Candidate[],
    target: Target,
    ahead: readonly Candidate[] = [],
  ): Promise<Check> {
    const judged = await this.#arriving(candidates);
    const expected = await this.#arriving(ahead);
    // An old version leaves the set, also where an agent loads it through a link.
    const replaced = new Set([...judged, ...expected].map(({ home }) => home).filter(existsSync));
    const isReplaced = (path: string): boolean =>
      replaced.size > 0 && [path, realPath(path)].some((place) => isInAny(replaced, place));
    const trials = new Map<string, Trial>();
    for (const { set, members } of await this.#rosters(this.#setsLoading(target))) {
      const roots = new Set(set.roots);
      const others = [
        ...members.filter(({ path }) => !isReplaced(path)),
        ...expected.filter(({ home }) => isInAny(roots, home)),
      ];
      // Projects with no skills of their own all give the same answer.
      const contents = others.map(({ path }) => path).join('\0');
      if (!trials.has(contents))
        trials.set(contents, { set: { ...set, skills: others }, judged, others, judgedAreInstalled: false });
    }
    return this.#check('install', [...trials.values()]);
  }

  async admit(admission: Admission): Promise<void> {
    const blocked = admission.grants.find(({ level }) => level === 'BLOCK');
    if (blocked) {
      throw new UserError(
        'A BLOCK cannot be accepted.',
        `Remove a skill, or run: skillguard allow ${blocked.ids[0]} --reason "…"`,
      );
    }
    await this.allow(admission, { reason: 'Accepted when skillguard asked.' });
  }

  async allow({ grants, joins, approvals, sets }: Admission, terms: Terms): Promise<void> {
    const { waiversForbiddenBy } = this.policy;
    if (waiversForbiddenBy && grants.length > 0) {
      throw new UserError(
        `${waiversForbiddenBy} forbids waivers.`,
        'Remove the skill, or ask whoever owns that policy.',
      );
    }
    await withLock(() => {
      recordWaivers(grants, joins, terms);
      recordApprovals(approvals);
    });
    await this.#rosters(sets);
  }

  async forget(paths: readonly string[], target: Target): Promise<void> {
    await withLock(() => forgetSkills(paths));
    await this.#rosters(this.#setsLoading(target));
  }

  async label(paths: readonly string[]): Promise<Labelled[]> {
    const [members = []] = await this.#members([paths.map(inFolder)], true);
    return members.map((member) => member.labelled());
  }

  async labelOf(skill: Skill): Promise<Label> {
    return (await this.#labels.ofSkill(skill)).label;
  }

  close(): void {
    this.#index.close();
  }

  async #arriving(candidates: readonly Candidate[]): Promise<Member[]> {
    const members: Member[] = [];
    for (const { skill, origin, destination } of candidates) {
      members.push(new Member({ ...inFolder(skill.path), destination, origin }, await this.#labels.ofSkill(skill)));
      this.#onProgress?.(members.length, candidates.length);
    }
    return members;
  }

  #check(command: Report['command'], trials: readonly Trial[]): Check {
    const waivers = new Waivers(this.policy.waiversForbiddenBy ? [] : waiverFile.read().waivers, this.policy.waivers);
    const check = runCheck(command, trials, { ...this.#law, waivers });
    if (this.#isShown) keepCheck(this.#index, check);
    // Keeping it can be what finds the index damaged.
    return { ...check, report: { ...check.report, notices: [...this.#notices, ...check.report.notices] } };
  }

  #setsLoading(target: Target): SetKey[] {
    const keys = new Map(target.sets.map((key) => [JSON.stringify(key), key]));
    for (const key of setsLoading(this.#index, target.root)) {
      // Folders that were once audited together are no agent's set.
      if (!('agent' in key)) continue;
      if (existsSync(key.project)) keys.set(JSON.stringify(key), key);
      else dropSet(this.#index, key);
    }
    return [...keys.values()];
  }

  /** The sets as they are on disk now. The index is brought up to date with them. */
  async #rosters(keys: readonly SetKey[]): Promise<Roster[]> {
    const sets = await Promise.all(keys.map(resolveSet));
    const memberLists = await this.#members(
      sets.map(({ skills }) => skills),
      true,
    );
    return sets.map((set, at) => {
      const members = memberLists[at] ?? [];
      saveSet(this.#index, set, members, unionOf(members.map(({ summary }) => summary)));
      return { set, members };
    });
  }

  async #members(lists: readonly (readonly LoadedSkill[])[], honourApprovals: boolean): Promise<Member[][]> {
    const labels = await this.#labels.ofPaths([...new Set(lists.flat().map(({ path }) => path))], this.#onProgress);
    const { approvals } = approvalFile.read();
    return lists.map((skills) =>
      skills.flatMap((skill) => {
        const label = labels.get(skill.path);
        const approval = approvals[skill.path];
        const placement = approval ? { ...skill, origin: approval.origin } : skill;
        return label ? [new Member(placement, label, honourApprovals ? approval : undefined)] : [];
      }),
    );
  }
}

export async function openGate(options: GateOptions): Promise<Gate> {
  return new IndexedGate(await loadLaw(options), options);
}

export async function withGate<T>(options: GateOptions, work: (gate: Gate) => Promise<T>): Promise<T> {
  const gate = await openGate(options);
  try {
    return await work(gate);
  } finally {
    gate.close();
  }
}
