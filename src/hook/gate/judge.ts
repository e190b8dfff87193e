import { existsSync } from 'node:fs';
import { withGate } from '../../gate/open.ts';
import type { Check, Gate } from '../../gate/types.ts';
import { recover } from '../../install/change/recover.ts';
import { readSkill } from '../../skill/read.ts';
import type { Objection } from '../dialects.ts';
import type { Request } from '../request.ts';
import type { Arrival } from './arrival.ts';
import { keepPending, type Pending } from './pending.ts';
import { verdictObjection } from './reasons.ts';

/** One check for each skills folder, with whatever else arrives in the same sets. */
async function checkAll(gate: Gate, arrivals: readonly Arrival[]): Promise<Check[]> {
  const checks: Check[] = [];
  for (const target of new Map(arrivals.map(({ target }) => [target.root, target])).values()) {
    const own = arrivals.filter((arrival) => arrival.target.root === target.root);
    const sets = target.sets.map((key) => JSON.stringify(key));
    const beside = arrivals.filter(
      (other) =>
        other.target.sets.some((key) => sets.includes(JSON.stringify(key))) &&
        !own.some(({ skill }) => skill.digest === other.skill.digest),
    );
    checks.push(await gate.checkInstall([...own, ...beside], target));
  }
  return checks;
}

const passes = ({ report }: Check): boolean => report.verdict === 'PASS';

const gatingIds = (checks: readonly Check[]): string[] =>
  checks.flatMap(({ admission }) => admission.grants.flatMap(({ ids, level }) => ids.map((id) => `${id} ${level}`)));

/** An edit is not blamed for what the skill did before it. Activation and audits still raise that. */
async function addsNothing(gate: Gate, arrivals: readonly Arrival[], checks: readonly Check[]): Promise<boolean> {
  if (!arrivals.every(({ isEdit }) => isEdit)) return false;
  const present = arrivals.map((arrival) => ({ ...arrival, skill: readSkill(arrival.destination) }));
  const known = gatingIds(await checkAll(gate, present));
  return gatingIds(checks).every((id) => known.includes(id));
}

/** Gates the arrivals, and keeps what a post-tool event would record. */
export async function judge(
  arrivals: readonly Arrival[],
  request: Request,
  source?: string,
): Promise<Objection | undefined> {
  const { call, cwd, canAsk, question } = request;
  await recover();
  return withGate({ cwd }, async (gate) => {
    const checks = await checkAll(gate, arrivals);
    const landings = arrivals.map(({ origin, destination, target }) => ({ origin, destination, target }));
    if (checks.every(passes)) {
      if (call && question.kind === 'effects') keepPending({ call, landings, accepted: [] });
      else for (const { admission } of checks) await gate.admit(admission);
      return undefined;
    }
    if (await addsNothing(gate, arrivals, checks)) return undefined;
    const canAccept = checks.every(({ waiversForbiddenBy }) => !waiversForbiddenBy);
    const objection = verdictObjection(
      checks.map(({ report }) => report),
      canAccept,
      source,
    );
    if (call && canAsk && objection.action === 'ask') {
      keepPending({ call, landings, accepted: checks.map(({ admission }) => admission) });
    }
    return objection;
  });
}

/** Records the user's yes, then approves what really landed, which an installer may have fetched anew or rewritten. */
export async function settle({ accepted, landings }: Pending, cwd: string): Promise<void> {
  await recover();
  return withGate({ cwd }, async (gate) => {
    for (const admission of accepted) await gate.admit(admission);
    const landed = landings
      .filter(({ destination }) => existsSync(destination))
      .map((landing) => ({ ...landing, skill: readSkill(landing.destination) }));
    for (const { admission } of (await checkAll(gate, landed)).filter(passes)) await gate.admit(admission);
  });
}
