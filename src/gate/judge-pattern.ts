import { smallestCut } from '../compose/fix.ts';
import { bitOf, holds } from '../compose/masks.ts';
import { choices, type Family, routeCount, type Slot } from '../compose/modes.ts';
import { type Level, rank, worse } from '../core/vocabulary.ts';
import type { Grant, Join } from '../policy/ledger.ts';
import { GUARDED } from '../policy/route-levels.ts';
import { type Case, describePattern, gatingLevel, type PatternJudgement } from './judgement.ts';
import { isUnseen, type Question, routeOf, ruleOn, supplierOf } from './mask-routes.ts';
import type { Member } from './member.ts';
import type { PatternReport, RouteReport, SkillPointer } from './report.ts';

const ROUTES_LISTED = 5;

type MembersOf = (slot: Slot<Member>) => readonly Member[];

/** Each slot's skills with the worst first, so that a family's first route has its worst level. */
function worstFirst(question: Question): MembersOf {
  const known = new Map<Slot<Member>, Member[]>();
  return (slot) => {
    let members = known.get(slot);
    if (!members) {
      const ranks: Member[][] = [[], [], [], []];
      for (const group of slot.groups) {
        for (const member of group.members) {
          const prose = !holds(member.summary.coded[question.grade], slot.supplies);
          ranks[(isUnseen(question, question.grade, member) ? 0 : 2) + Number(prose)]?.push(member);
        }
      }
      members = ranks.flat();
      known.set(slot, members);
    }
    return members;
  };
}

/** A family's first few routes, and after them the first that no policy file waives by its id. */
function leadingRoutes(question: Question, family: Family<Member>, membersOf: MembersOf): RouteReport[] {
  const routes: RouteReport[] = [];
  for (const members of choices(family.map(membersOf))) {
    const route = routeOf(question, members);
    const hidesOthers = route.waived !== undefined && route.level !== 'INFO';
    if (routes.length < ROUTES_LISTED || !hidesOthers) routes.push(route);
    if (routes.length >= ROUTES_LISTED && !hidesOthers) break;
  }
  return routes;
}

function smallestFix(
  question: Question,
  trial: Case,
  gating: readonly Family<Member>[],
  membersOf: MembersOf,
): SkillPointer[] {
  const judged = new Set(trial.judged);
  const toRemove = (slot: Slot<Member>): readonly Member[] => {
    const unseen = membersOf(slot).filter((member) => isUnseen(question, 'open', member));
    return question.accepted.open && slot.open & GUARDED && unseen.length > 0 ? unseen : membersOf(slot);
  };
  const removable = new Map(
    [...new Set(gating.flat())]
      .map((slot) => [slot, toRemove(slot)] as const)
      .filter(([, members]) => trial.judgedAreInstalled || !members.some((member) => judged.has(member))),
  );
  const cut = smallestCut(
    gating.map((family) => family.filter((slot) => removable.has(slot))),
    (slot) => removable.get(slot)?.length ?? 0,
  );
  return cut.flatMap((slot) => removable.get(slot) ?? []).map((member) => member.pointer());
}

function grantFor(question: Question, trial: Case, routes: readonly RouteReport[], level: Level): Grant[] {
  const { pattern, grade } = question;
  const [first, ...others] = routes.filter((route) => gatingLevel(route) !== 'INFO');
  if (!first) return [];
  const accepted = question.accepted[grade];
  const suppliers = [...trial.judged, ...trial.others.filter((member) => accepted?.covers(member) ?? true)]
    .filter(({ summary }) => summary[grade] & pattern.mask)
    .map((member) => supplierOf(member, pattern));
  return [
    {
      ids: [first.id, ...others.map(({ id }) => id)],
      fingerprint: first.fingerprint,
      level,
      scope: { kind: 'pattern', name: pattern.id, grade, suppliers },
      widens: accepted?.stored,
      expires: accepted?.by.expires,
    },
  ];
}

/** The skills that would join the waiver of an accepted pattern by passing the gate. */
export function joinsFor({ pattern, accepted, newcomers }: Question): Join[] {
  const { open } = accepted;
  if (!open?.stored) return [];
  const joining = [...newcomers].filter((member) => member.summary.open & pattern.mask && !open.covers(member));
  return joining.length === 0
    ? []
    : [{ waiver: open.stored, suppliers: joining.map((member) => supplierOf(member, pattern)) }];
}

export function judgePattern(question: Question, trial: Case, families: readonly Family<Member>[]): PatternJudgement {
  const { pattern, grade } = question;
  const membersOf = worstFirst(question);
  const leading = families.map((family) => ({ family, routes: leadingRoutes(question, family, membersOf) }));
  // Taking turns between families shows more kinds of route than the first family's few would.
  const routes = leading
    .flatMap((entry) => entry.routes.map((route, turn) => ({ route, turn })))
    .sort(
      (a, b) =>
        rank(gatingLevel(b.route)) - rank(gatingLevel(a.route)) ||
        a.turn - b.turn ||
        a.route.skills.length - b.route.skills.length,
    )
    .slice(0, ROUTES_LISTED)
    .map(({ route }) => route);
  const level = routes.map(gatingLevel).reduce(worse);

  const alone = new Map<Member, Level>();
  for (const [slot] of families.filter((family) => family.length === 1)) {
    for (const member of slot ? membersOf(slot) : []) {
      if (ruleOn(question, [member]).level !== 'INFO') alone.set(member, gatingLevel(routeOf(question, [member])));
    }
  }

  const report = (): PatternReport => {
    const slots = [...new Set(families.flat())];
    const suppliersOf = (bit: number): string[] =>
      slots.filter(({ supplies }) => supplies & bit).flatMap((slot) => membersOf(slot).map(({ name }) => name));
    const gating = leading.filter((entry) => entry.routes.some((route) => gatingLevel(route) !== 'INFO'));
    return {
      pattern: pattern.id,
      ...describePattern(pattern),
      grade,
      level,
      routeCount: families.reduce((count, family) => count + routeCount(family), 0),
      routeIds: routes.map(({ id }) => id),
      suppliers: Object.fromEntries(
        pattern.capabilities.map((capability) => [capability, suppliersOf(bitOf(capability))]),
      ),
      ...(level !== 'INFO' && {
        fix: smallestFix(
          question,
          trial,
          gating.map(({ family }) => family),
          membersOf,
        ),
      }),
    };
  };

  return {
    level,
    routes,
    grants: grantFor(question, trial, routes, level),
    alone,
    waived: Number(leading.some((entry) => entry.routes.some(({ waived }) => waived))),
    report,
    *allRoutes() {
      for (const family of families)
        for (const members of choices(family.map(membersOf))) yield routeOf(question, members);
    },
  };
}
