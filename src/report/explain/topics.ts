import type { Pattern } from '../../compose/patterns.ts';
import { CAPABILITIES, type Capability, REACHES } from '../../core/vocabulary.ts';
import type { Policy } from '../../policy/policy.ts';
import { type Ruling, ruleOnLink, ruleOnMaskRoute } from '../../policy/route-levels.ts';
import type { Example, Rule } from '../../rules/schema.ts';
import type { Sheet } from '../sheet.ts';
import { ABILITIES, listOf, sentence } from '../wording.ts';
import { CAPABILITY_NOTES } from './capabilities.ts';

export interface Topic {
  readonly id: string;
  /** The heading under which it is listed. */
  readonly group: string;
  readonly summary: string;
  draw(sheet: Sheet): void;
}

const EXAMPLE_LINES = 8;

function drawTitle(sheet: Sheet, id: string, kind: string, summary: string): void {
  sheet.row(0, ['strong', id], ['faint', `  ${kind}`]);
  sheet.text(0, sentence(summary));
}

function drawSection(sheet: Sheet, title: string): void {
  sheet.gap();
  sheet.row(0, ['strong', title]);
}

/** Asked of the verdict table itself, so the answer follows the profile and the policy. */
function rulingsOn(pattern: Pattern, policy: Policy): [when: string, Ruling][] {
  const fresh = { pattern, skills: 2, accepted: false, newlyHeld: true, prose: false };
  const withOpen = (open: number): Ruling => ruleOnMaskRoute({ ...fresh, open, openFromNewcomers: open }, policy);
  const link = { pattern, vendorInstaller: false, ownAccount: false, remote: undefined, prose: false };
  const rulings: [string, Ruling][] = [
    ['open', withOpen(pattern.mask)],
    ['structural', withOpen(0)],
  ];
  return pattern.links.length > 0 ? [['linked', ruleOnLink(link, policy)], ...rulings] : rulings;
}

function drawPattern(sheet: Sheet, pattern: Pattern, policy: Policy): void {
  drawTitle(sheet, pattern.id, `a pattern of ${pattern.severity} severity`, pattern.summary);
  if (pattern.example) sheet.text(0, ['faint', `For example: ${pattern.example}`]);
  drawSection(sheet, 'It needs, in one skill or across several');
  for (const capability of pattern.capabilities) {
    sheet.text([2, 15], ['place', capability.padEnd(13)], CAPABILITY_NOTES[capability].summary);
  }
  drawSection(sheet, `Its usual level between two skills, in the ${policy.profile} profile`);
  for (const [grade, { level, why }] of rulingsOn(pattern, policy)) {
    sheet.text([2, 23], ['place', grade.padEnd(13)], [level, level], ' '.repeat(8 - level.length), why);
  }
  drawSection(sheet, 'What to do');
  sheet.text(
    2,
    'Remove one of the skills, or move it to another project or agent: skillguard audit names the fewest. If you trust them together, record a waiver with skillguard allow.',
  );
}

function drawExample(sheet: Sheet, title: string, example: Example | undefined): void {
  if (example === undefined) return;
  drawSection(sheet, title);
  for (const [path, text] of Object.entries(typeof example === 'string' ? { 'SKILL.md': example } : example)) {
    sheet.row(2, ['place', path]);
    for (const line of text.trimEnd().split('\n', EXAMPLE_LINES)) sheet.row(4, line);
  }
}

function drawRule(sheet: Sheet, rule: Rule, policy: Policy): void {
  drawTitle(sheet, rule.id, `a rule, usually ${policy.levelFor({ name: rule.id }, rule.level)}`, rule.summary);
  drawExample(sheet, 'It reports', rule.examples[0]);
  drawExample(sheet, 'It lets through', rule.nearMisses[0]);
  drawSection(sheet, 'What to do');
  sheet.text(2, rule.remedy);
}

function drawCapability(sheet: Sheet, capability: Capability, patterns: readonly Pattern[]): void {
  const notes = CAPABILITY_NOTES[capability];
  drawTitle(sheet, capability, 'a capability', notes.summary);
  for (const reach of REACHES) {
    drawSection(sheet, `With ${reach} reach, a skill can ${ABILITIES[capability][reach]}`);
    sheet.text(2, notes[reach]);
  }
  drawSection(sheet, 'It is part of');
  sheet.text(2, listOf(patterns.filter(({ capabilities }) => capabilities.includes(capability)).map(({ id }) => id)));
}

export function topicsOf(patterns: readonly Pattern[], rules: readonly Rule[], policy: Policy): Topic[] {
  return [
    ...patterns.map(
      (pattern): Topic => ({
        id: pattern.id,
        group: 'Patterns',
        summary: pattern.summary,
        draw: (sheet) => drawPattern(sheet, pattern, policy),
      }),
    ),
    ...CAPABILITIES.map(
      (capability): Topic => ({
        id: capability,
        group: 'Capabilities',
        summary: CAPABILITY_NOTES[capability].summary,
        draw: (sheet) => drawCapability(sheet, capability, patterns),
      }),
    ),
    ...rules.map(
      (rule): Topic => ({
        id: rule.id,
        group: `Rules: ${rule.group}`,
        summary: rule.summary,
        draw: (sheet) => drawRule(sheet, rule, policy),
      }),
    ),
  ];
}

export function drawTopicList(sheet: Sheet, topics: readonly Topic[]): void {
  const column = Math.min(sheet.screen.width >> 1, Math.max(...topics.map(({ id }) => id.length)) + 2);
  for (const [at, { id, group, summary }] of topics.entries()) {
    if (group !== topics[at - 1]?.group) drawSection(sheet, group);
    sheet.row(2, ['place', `${id} `.padEnd(column)], sentence(summary));
  }
  sheet.gap();
  sheet.text(0, 'Run skillguard explain with one of these, or with the id of a recent finding or route.');
}
