import { shortId } from '../core/hash.ts';
import { type Finding, identityOf } from '../core/label.ts';
import { type Level, milder, rank } from '../core/vocabulary.ts';
import type { Grant } from '../policy/ledger.ts';
import { gatingLevel, type Law } from './judgement.ts';
import type { Member } from './member.ts';
import type { FindingReport } from './report.ts';

function levelOf(finding: Finding, law: Law): Level {
  const level = law.policy.levelFor({ name: finding.rule, target: finding.target }, finding.level);
  // A policy sets the level of the deed; a mere mention of it keeps its lower one.
  const isLowered = rank(finding.level) < rank(law.ruleLevels.get(finding.rule) ?? finding.level);
  return isLowered ? milder(level, finding.level) : level;
}

export function judgeFinding(finding: Finding, member: Member, law: Law): FindingReport {
  const { rule, file, excerpt } = finding;
  const subject = finding.unread ? [file, member.digest] : [identityOf(finding), excerpt ? '' : file];
  const id = shortId(rule, member.origin, ...subject);
  const fingerprint = shortId(rule, member.name, ...subject);
  const level = levelOf(finding, law);
  const waived = law.waivers.forFinding({ id, fingerprint, level }, rule, member.name);
  return { id, fingerprint, ...finding, level, ...(waived && { waived }) };
}

export function findingGrants(findings: readonly FindingReport[], member: Member): Grant[] {
  return findings
    .filter((finding) => gatingLevel(finding) !== 'INFO')
    .map(({ id, fingerprint, level, rule }) => ({
      ids: [id],
      fingerprint,
      level,
      scope: { kind: 'finding', name: rule, skills: [member.name], paths: [member.home] },
    }));
}
