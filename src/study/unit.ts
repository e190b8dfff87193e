import type { Pattern } from '../compose/patterns.ts';
import { supplyingEvidence } from '../compose/summary.ts';
import { shortId } from '../core/hash.ts';
import { rank } from '../core/vocabulary.ts';
import { judgeSet } from '../gate/judge-set.ts';
import type { Law } from '../gate/judgement.ts';
import type { RouteEvidence, RouteReport } from '../gate/report.ts';
import { clip } from '../report/terminal.ts';
import { describeStep } from '../report/wording.ts';
import { readSkill } from '../skill/read.ts';
import { maskKeyLine, maskSecrets } from '../skill/secrets.ts';
import type { SkillFile } from '../skill/types.ts';
import type { Subject } from './corpus.ts';
import type { Pair } from './hits.ts';
import type { Claim, Passage, Side, SkillCard, Unit } from './schema.ts';
import type { Basis } from './vocabulary.ts';

/** Of the start of SKILL.md. */
const OPENING_CHARACTERS = 5000;
const LINES_AROUND = 8;
const LINE_WIDTH = 400;
/** Masked before a line is cut, so that the cut leaves no part of a secret unrecognised. */
const MASKED_WIDTH = 2000;
const KEY_LINES = 128;
const CLAIMS_A_CAPABILITY = 3;
const FILES_LISTED = 30;

export function cardOf({ member, path }: Subject): SkillCard {
  const capabilities = Object.entries(member.label.capabilities).map(([name, { reach }]) => [name, reach]);
  return {
    name: maskSecrets(member.name),
    path,
    digest: member.digest,
    capabilities: Object.fromEntries(capabilities),
  };
}

function passageOf(file: SkillFile, around: readonly number[], opening: number): Passage {
  const all = file.text.replace(/\n$/, '').split('\n');
  const starts = all.map((line) => line.slice(0, MASKED_WIDTH));
  const lines: Passage['lines'] = [];
  let room = opening;
  for (const [at, start] of starts.entries()) {
    room -= Math.min(start.length, LINE_WIDTH) + 1;
    if (room < 0 && !around.some((line) => Math.abs(line - at - 1) <= LINES_AROUND)) continue;
    const before = starts.slice(Math.max(0, at - KEY_LINES), at).join('\n');
    lines.push([at + 1, clip(maskSecrets(maskKeyLine(start, before)), LINE_WIDTH)]);
  }
  return { file: maskSecrets(file.path), fileLines: all.length, lines };
}

/** The route's own steps, each followed by the skill's next best evidence for the same capability. */
function stepsOf({ member }: Subject, { grade, evidence }: RouteReport): RouteEvidence[] {
  const own = evidence.filter(({ path }) => path === member.path);
  if (grade === 'linked') return own;
  return own.flatMap(({ skill, path, capability }) =>
    supplyingEvidence(member.label, capability, grade)
      .slice(0, CLAIMS_A_CAPABILITY)
      .map((found) => ({ ...found, skill, path, capability })),
  );
}

function claimOf(step: RouteEvidence): Claim {
  const { capability, file, line, excerpt, target } = step;
  const says = describeStep({ ...step, ...(target && { target: maskSecrets(target) }) });
  return { capability, says, file: maskSecrets(file), line, excerpt };
}

function sideOf(subject: Subject, route: RouteReport): Side {
  const { files, entry } = readSkill(subject.member.path);
  const steps = stepsOf(subject, route);
  const cited = files.filter((file) => file !== entry && steps.some((step) => step.file === file.path));
  const passages = [...(entry ? [entry] : []), ...cited]
    .filter(({ text }) => text)
    .map((file) => {
      const lines = steps.filter((step) => step.file === file.path).map(({ line }) => line);
      return passageOf(file, lines, file === entry ? OPENING_CHARACTERS : 0);
    });
  const names = files.slice(0, FILES_LISTED).map(({ path }) => maskSecrets(path));
  if (files.length > FILES_LISTED) names.push(`and ${files.length - FILES_LISTED} more`);
  return { ...cardOf(subject), files: names, claims: steps.map(claimOf), passages };
}

/** The route that the gate itself reports for these two skills. */
function routeBetween(pair: Pair, pattern: Pattern, basis: Basis, law: Law): RouteReport {
  const judged = pair.map(({ member }) => member);
  const [route] = judgeSet({ judged, others: [], judgedAreInstalled: true }, { ...law, patterns: [pattern] })
    .patterns.flatMap((judgement) => [...judgement.allRoutes()])
    .filter(({ skills }) => skills.length === 2)
    .filter(({ grade }) => basis === 'default' || (basis === 'structural' ? grade !== 'linked' : grade === basis))
    .sort((a, b) => rank(b.level) - rank(a.level));
  if (!route) throw new Error(`The gate finds no ${pattern.id} between ${pair[0].path} and ${pair[1].path}`);
  return route;
}

/** A hit with all that a rater needs, and with secrets masked. The skill that takes the first step comes first. */
export function unitOf(pair: Pair, pattern: Pattern, basis: Basis, law: Law): Unit {
  const route = routeBetween(pair, pattern, basis, law);
  const [first, second] = route.evidence[0]?.path === pair[0].member.path ? pair : [pair[1], pair[0]];
  return {
    id: shortId(pattern.id, first.path, first.member.digest, second.path, second.member.digest),
    pattern: pattern.id,
    grade: route.grade,
    level: route.level,
    skills: [sideOf(first, route), sideOf(second, route)],
  };
}
