import type { Target } from '../agents/types.ts';
import { type Verdict, verdictOf } from '../core/vocabulary.ts';
import type { Admission, Candidate, Check, Gate } from '../gate/types.ts';
import type { Grant } from '../policy/ledger.ts';
import type { Skill } from '../skill/types.ts';
import { withProgress } from '../ui/progress.ts';
import { canAsk } from '../ui/terminal.ts';
import { describeChanges } from './changes.ts';
import { checkWhole, type Placement } from './placement.ts';

/** Skills that are judged together, and land together or not at all. */
export interface Batch {
  readonly target: Target;
  /** In a dry run, what the command's earlier batches would have put in place. */
  readonly ahead?: readonly Placement[];
  /** Looks at the disk anew each time. */
  plan(): Placement[];
  /** Called under the lock. Returns the backups that it made, by name. */
  land(placements: readonly Placement[], admission: Admission): Promise<ReadonlyMap<string, string>>;
}

export interface Consent {
  readonly yes?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
  readonly verbose?: boolean | undefined;
  /** The skills are put in place for one run. */
  readonly forOneRun?: boolean;
}

export interface Hearing {
  readonly target: Target;
  readonly placements: readonly Placement[];
  readonly check: Check;
  /** What gates, and did not for the versions in use now. */
  readonly fresh: readonly Grant[];
  /** Of what is fresh. */
  readonly verdict: Verdict;
  /** By path, for each skill that has a version in use now. */
  readonly changes: ReadonlyMap<string, readonly string[]>;
}

export interface Passage extends Hearing {
  readonly outcome: 'landed' | 'dry-run' | 'refused' | 'declined';
  /** The report was drawn above a question. */
  readonly asked: boolean;
  readonly backups?: ReadonlyMap<string, string>;
}

/** Everything that accepting a grant agrees to. A report lists only the strongest routes, so suppliers count too. */
function termsOf({ ids, level, scope }: Grant): string[] {
  const suppliers = scope.kind === 'pattern' ? scope.suppliers : [];
  const parts = [...ids, ...suppliers.map(({ path, behaviour }) => `${path} ${JSON.stringify(behaviour)}`)];
  return parts.map((part) => `${level} ${scope.name} ${part}`);
}

function coveredBy(known: readonly Grant[]): (grant: Grant) => boolean {
  const terms = new Set(known.flatMap(termsOf));
  return (grant) => grant.level !== 'BLOCK' && termsOf(grant).every((term) => terms.has(term));
}

function candidate({ staged, path }: Placement, skill: Skill): Candidate {
  return { skill, origin: staged.origin, destination: path };
}

function arrivalsOf(placements: readonly Placement[]): Candidate[] {
  return placements.map((placement) => candidate(placement, placement.staged.skill));
}

async function hear({ target, plan, ahead = [] }: Batch, gate: Gate): Promise<Hearing> {
  const placements = plan();
  const inUse = placements.flatMap((placement) =>
    placement.previous ? [candidate(placement, placement.previous)] : [],
  );
  const before = inUse.length > 0 ? await gate.checkInstall(inUse, target) : undefined;
  const check = await gate.checkInstall(arrivalsOf(placements), target, arrivalsOf(ahead));
  // A skill that is on disk and has yet to pass was in the set for `before` too, so that shows nothing to be old.
  const hasStowaway = placements.some(({ status, previous }) => status === 'unchanged' && !previous);
  const isOld = coveredBy(before && !hasStowaway ? before.admission.grants : []);
  const changes = new Map<string, string[]>();
  for (const { path, previous, staged } of placements) {
    if (before && previous) {
      changes.set(path, describeChanges(before.report, check.report, previous.digest, staged.skill.digest));
    }
  }
  const fresh = check.admission.grants.filter((grant) => !isOld(grant));
  return { target, placements, check, fresh, verdict: verdictOf(fresh.map(({ level }) => level)), changes };
}

/** What the user accepts, or why nothing is. */
async function decide(
  hearing: Hearing,
  { yes, verbose, forOneRun }: Consent,
): Promise<readonly Grant[] | 'refused' | 'declined'> {
  const { check, fresh, verdict, placements } = hearing;
  const needsAnswer = verdict === 'DANGER' || (verdict === 'WARN' && !yes);
  if (verdict === 'BLOCK' || (verdict !== 'PASS' && check.waiversForbiddenBy) || (needsAnswer && !canAsk())) {
    return 'refused';
  }
  for (const { staged } of placements) checkWhole(staged);
  if (!needsAnswer) return fresh;
  const [{ confirm }, { noteChanges }] = await Promise.all([import('../ui/confirm.ts'), import('./outcome.ts')]);
  noteChanges(hearing);
  const skills = placements.map(({ staged }) => staged.skill);
  const action = forOneRun ? 'run' : placements.every(({ status }) => status === 'updated') ? 'update' : 'install';
  return (await confirm(check, { skills, action, verbose })) ? check.admission.grants : 'declined';
}

/** A new version may keep a risk that nobody accepted. It lands, and is approved only if the old one was. */
async function admitted(
  { check, placements }: Hearing,
  isAccepted: (grant: Grant) => boolean,
  gate: Gate,
): Promise<Admission> {
  const { admission } = check;
  const grants = admission.grants.filter(isAccepted);
  if (grants.length === admission.grants.length) return admission;
  const inUse = await gate.label(placements.filter(({ previous }) => previous).map(({ path }) => path));
  const unapproved = new Set(inUse.filter(({ approval }) => approval !== 'approved').map(({ path }) => path));
  const approvals = Object.fromEntries(Object.entries(admission.approvals).filter(([path]) => !unapproved.has(path)));
  return { ...admission, grants, approvals };
}

/**
 * Takes a batch through the gate. No lock is held while the user thinks, so the check is made again under the lock, and
 * the batch lands only if nothing gates that was not just accepted.
 */
export async function passGate(batch: Batch, gate: Gate, consent: Consent): Promise<Passage> {
  let hearing = await withProgress('Checking', () => hear(batch, gate));
  if (consent.dryRun) return { ...hearing, outcome: 'dry-run', asked: false };
  const [{ exclusively }, { note }] = await Promise.all([import('./change/settle.ts'), import('./say.ts')]);
  for (;;) {
    const accepted = await decide(hearing, consent);
    if (typeof accepted === 'string') return { ...hearing, outcome: accepted, asked: accepted === 'declined' };
    const asked = accepted !== hearing.fresh;
    const isAccepted = coveredBy(accepted);
    const backups = await exclusively(async () => {
      hearing = await hear(batch, gate);
      if (!hearing.fresh.every(isAccepted)) return undefined;
      return batch.land(hearing.placements, await admitted(hearing, isAccepted, gate));
    });
    if (backups) return { ...hearing, outcome: 'landed', asked, backups };
    note('The installed skills changed in the meantime, so the check was made again.');
  }
}
