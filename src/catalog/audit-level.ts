import type { SetKey } from '../agents/types.ts';
import { plural } from '../core/text.ts';
import type { ClosedPattern, LeftOut, Report } from '../gate/report.ts';
import type { Check, Gate, Labelled } from '../gate/types.ts';
import { whyLeftOut } from './attenuate.ts';
import { entryOf } from './entry.ts';
import { describeLevel, type SystemLevel } from './levels.ts';

/** By count, since a report lists only the strongest few routes of a pattern. */
function closedPatterns(whole: Report, narrowed: Report): ClosedPattern[] {
  return whole.sets.flatMap(({ title, patterns }, at) =>
    patterns.flatMap(({ pattern, grade, level, routeCount }) => {
      const after = narrowed.sets[at]?.patterns.find((kept) => kept.pattern === pattern && kept.grade === grade);
      const remaining = after?.routeCount ?? 0;
      return remaining < routeCount
        ? [{ set: title, pattern, grade, level, closed: routeCount - remaining, remaining }]
        : [];
    }),
  );
}

/** Audits what a level sees of each set, and compares that with the whole. */
export async function auditLevel(gate: Gate, sets: readonly SetKey[], level: SystemLevel): Promise<Check> {
  const leftOut = new Map<string, LeftOut>();
  const keep = (skill: Labelled): boolean => {
    const reason = whyLeftOut(entryOf(skill), level);
    if (reason) leftOut.set(skill.path, { name: skill.name, path: skill.path, ...reason });
    return !reason;
  };
  const { report: whole } = await gate.audit(sets);
  const check = await gate.audit(sets, { keep });
  const notice =
    `This checks the ${check.report.skills.length} of ${plural(whole.skills.length, 'skill')} that level ` +
    `${describeLevel(level)} sees. An agent loads the others until they are removed, and the whole is ${whole.verdict}.`;
  const report: Report = {
    ...check.report,
    // A waiver for a skill that is left out still has its use.
    staleWaivers: whole.staleWaivers,
    notices: [...(leftOut.size > 0 ? [notice] : []), ...check.report.notices],
    attenuation: {
      level,
      wholeVerdict: whole.verdict,
      leftOut: [...leftOut.values()],
      closedPatterns: closedPatterns(whole, check.report),
      closedRoutes: whole.routes.filter(({ evidence }) => evidence.some(({ path }) => leftOut.has(path))),
    },
  };
  return { ...check, report };
}
