import type { Finding } from '../core/label.ts';
import { append } from '../extract/catalog/multimap.ts';
import { toLatin, visibleForm } from './look-alikes.ts';
import builtIn from './rules.static.ts';

export interface NamedSkill {
  readonly name: string;
  readonly path: string;
  /** Where it is given, a copy of the same bytes is the same skill. */
  readonly digest?: string;
}

/** All the skills whose names are equal after normalising and case folding. */
interface Namesakes {
  readonly folded: string;
  readonly skills: NamedSkill[];
}

const SHORTEST_TYPO = 6;
const LONGEST_NAME = 64;

function fold(name: string): string {
  return visibleForm(name).trim().toUpperCase().toLowerCase();
}

/** How a name reads at a glance. A digit counts as a letter only beside letters, so `v1` and `day-10` stay apart. */
function glance(folded: string): string {
  return folded
    .replace(/(?<=[a-z])0+(?=[a-z])/g, (digits: string): string => 'o'.repeat(digits.length))
    .replace(/(?<!\d)[-_. ]|[-_. ](?!\d)/g, '')
    .replace(/(?<=[a-z])1+(?=[a-z])|l/g, (letters: string): string => 'i'.repeat(letters.length))
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

/** The name, and the name less each letter: two names one slip apart share one of these. */
function slipKeys(name: string): string[] {
  const keys = [name];
  if (name.length < SHORTEST_TYPO || name.length > LONGEST_NAME) return keys;
  for (let at = 1; at < name.length; at++) {
    const letter = name.charAt(at);
    if (letter >= 'a' && letter <= 'z' && letter !== name[at - 1]) keys.push(name.slice(0, at) + name.slice(at + 1));
  }
  return keys;
}

/** One slip of the keyboard inside a long word. Changed first and last letters make other words: `gmail`, `docs`. */
function isSlip(first: string, second: string): boolean {
  const [long, short] = first.length >= second.length ? [first, second] : [second, first];
  let at = 0;
  while (long[at] === short[at] && at < long.length) at++;
  const before =
    long
      .slice(0, at)
      .split(/[^a-z]/)
      .at(-1) ?? '';
  const after = long.slice(at).split(/[^a-z]/)[0] ?? '';
  if (before === '' || before.length + after.length < SHORTEST_TYPO) return false;
  if (long.length > short.length) {
    return long.slice(at + 1) === short.slice(at) && (after.length > 1 || long[at] === long[at - 1]);
  }
  const swapped = long[at] === short[at + 1] && long[at + 1] === short[at];
  const rest = at + (swapped ? 2 : 1);
  return after.length > 1 && long.slice(rest) === short.slice(rest);
}

function groupByName(skills: readonly NamedSkill[]): Map<string, Namesakes> {
  const groups = new Map<string, Namesakes>();
  const seen = new Set<string>();
  for (const skill of skills) {
    const folded = fold(skill.name);
    const identity = `${folded}\n${skill.digest ?? skill.path}`;
    if (seen.has(identity)) continue;
    seen.add(identity);
    const group = groups.get(folded);
    if (group) group.skills.push(skill);
    else groups.set(folded, { folded, skills: [skill] });
  }
  return groups;
}

/** For each judged name, another name that shares a key with it and passes the test. */
function findResembling(
  judged: Iterable<Namesakes>,
  everyone: Iterable<Namesakes>,
  keysOf: (group: Namesakes) => string[],
  resembles: (judged: Namesakes, other: Namesakes) => boolean = () => true,
): Map<string, NamedSkill> {
  const waiting = new Map<string, Namesakes[]>();
  for (const group of judged) {
    for (const key of keysOf(group)) append(waiting, key, group);
  }
  const found = new Map<string, NamedSkill>();
  for (const other of everyone) {
    for (const key of keysOf(other)) {
      const groups = waiting.get(key);
      if (!groups) continue;
      for (const group of groups) {
        if (found.has(group.folded) || group.folded === other.folded || !resembles(group, other)) continue;
        found.set(group.folded, other.skills[0] as NamedSkill);
      }
      waiting.set(
        key,
        groups.filter(({ folded }) => !found.has(folded)),
      );
    }
  }
  return found;
}

function finding(id: string, skill: NamedSkill, other: NamedSkill): Finding {
  const { level, message } = builtIn.rules.find((rule) => rule.id === id) as (typeof builtIn.rules)[number];
  const [name, target] = [skill.name, other.name].map((text) => text.slice(0, 2 * LONGEST_NAME));
  return { rule: id, level, message, file: 'SKILL.md', line: 1, excerpt: `name: ${name}`, target };
}

/** Names that shadow or imitate another skill's, among the installed and the judged ones. Keyed by path. */
export function nameFindings(judged: readonly NamedSkill[], installed: readonly NamedSkill[]): Map<string, Finding[]> {
  const everyone = groupByName([...installed, ...judged]);
  const own = groupByName(judged);
  const search = (
    ...test: [(group: Namesakes) => string[], ((a: Namesakes, b: Namesakes) => boolean)?]
  ): Map<string, NamedSkill> => findResembling(own.values(), everyone.values(), ...test);
  const lookAlikes = search(({ skills }) => [fold(toLatin(visibleForm(skills[0]?.name ?? '')))]);
  const sameAtAGlance = search(({ folded }) => [glance(folded)]);
  const slips = search(
    ({ folded }) => slipKeys(folded),
    (first, second) => isSlip(first.folded, second.folded),
  );
  const findings = new Map<string, Finding[]>();
  for (const skill of judged) {
    const folded = fold(skill.name);
    const namesake = everyone
      .get(folded)
      ?.skills.find(({ path, digest }) => path !== skill.path && (digest === undefined || digest !== skill.digest));
    const resembled = {
      'name-shadows': namesake,
      'name-look-alike': lookAlikes.get(folded),
      'name-typo': sameAtAGlance.get(folded) ?? slips.get(folded),
    };
    const found = Object.entries(resembled).flatMap(([id, other]) => (other ? [finding(id, skill, other)] : []));
    if (found.length > 0) findings.set(skill.path, found);
  }
  return findings;
}
