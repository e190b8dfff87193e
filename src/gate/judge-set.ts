import { holds, type MaskGrade, unionOf } from '../compose/masks.ts';
import { type Family, type Group, groupByMasks, newlyHeld, routeFamilies } from '../compose/modes.ts';
import type { Pattern } from '../compose/patterns.ts';
import type { Join } from '../policy/ledger.ts';
import { judgeLinks } from './judge-links.ts';
import { joinsFor, judgePattern } from './judge-pattern.ts';
import type { Case, Law, PatternJudgement } from './judgement.ts';
import type { Question } from './mask-routes.ts';
import type { Member } from './member.ts';

export interface SetJudgement {
  readonly newPatterns: Readonly<Record<MaskGrade, readonly Pattern[]>>;
  readonly patterns: readonly PatternJudgement[];
  readonly joins: readonly Join[];
}

function grouped(members: readonly Member[]): Group<Member>[] {
  return groupByMasks(members, ({ summary }) => summary);
}

/** A route has one grade, so one whose every capability is open is not also structural. */
function isOnlyStructural(family: Family<Member>, pattern: Pattern): boolean {
  return family.reduce((union, { open }) => union | open, 0) !== pattern.mask;
}

/** Mode 1, Mode 2 and the links of one set, each route with its level. */
export function judgeSet(trial: Case, law: Law): SetJudgement {
  const set = [...trial.judged, ...trial.others];
  const isApproved = ({ approval }: Member): boolean => approval === 'approved';
  const newcomers = new Set(trial.judged.filter((member) => !isApproved(member)));
  const groups = {
    newcomers: grouped([...newcomers]),
    approved: grouped(trial.judged.filter(isApproved)),
    others: grouped(trial.others),
  };
  const settled = [...groups.approved, ...groups.others];
  const judged = groups.approved.length > 0 ? grouped(trial.judged) : groups.newcomers;
  const before = unionOf(settled);
  const added = unionOf(groups.newcomers);
  const newPatterns = {
    structural: newlyHeld(law.patterns, before.structural, added.structural),
    open: newlyHeld(law.patterns, before.open, added.open),
  };

  const patterns = judgeLinks(trial, law);
  const joins: Join[] = [];
  for (const pattern of law.patterns) {
    if (!holds(before.structural | added.structural, pattern.mask)) continue;
    const question: Question = {
      law,
      pattern,
      grade: 'open',
      newcomers,
      structurallyNew: newPatterns.structural.includes(pattern),
      accepted: {
        open: law.waivers.acceptance(pattern, 'open', set),
        structural: law.waivers.acceptance(pattern, 'structural', set),
      },
    };
    joins.push(...joinsFor(question));
    const open = routeFamilies(pattern.mask, 'open', judged, groups.others);
    if (open.length > 0) patterns.push(judgePattern(question, trial, open));
    if (!question.structurallyNew) continue;
    const structural = routeFamilies(pattern.mask, 'structural', groups.newcomers, settled).filter((family) =>
      isOnlyStructural(family, pattern),
    );
    if (structural.length > 0) patterns.push(judgePattern({ ...question, grade: 'structural' }, trial, structural));
  }
  return { newPatterns, patterns, joins };
}
