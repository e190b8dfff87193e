import type { Agent } from '../agents/agent.ts';
import { withTilde } from '../agents/places.ts';
import { chooseAgent, presentAgents } from '../agents/registry.ts';
import { chooseTarget, resolveSet, setsOf } from '../agents/sets.ts';
import type { LoadedSkill, SkillSet, TargetChoice } from '../agents/types.ts';
import type { Capabilities } from '../core/label.ts';
import { projectRoot, realPath } from '../core/paths.ts';
import { plural, printable } from '../core/text.ts';
import { CAPABILITIES, type Verdict, verdictOf } from '../core/vocabulary.ts';
import { withGate } from '../gate/open.ts';
import type { Gate, GateOptions, Labelled } from '../gate/types.ts';
import { writeStdout } from '../report/output.ts';
import { Sheet } from '../report/sheet.ts';
import { paint, screenOf } from '../report/terminal.ts';
import { originOf } from '../sources/origin.ts';
import { recover } from './change/recover.ts';
import { type Claims, readClaims } from './records/claims.ts';
import { describeEdits, type Edit, editsIn } from './records/inventory.ts';
import { type Receipt, readReceipts } from './records/receipts.ts';
import { allRuns } from './run/history.ts';
import { say, sayJson } from './say.ts';

export interface ListOptions extends GateOptions, TargetChoice {
  readonly format: 'text' | 'json';
}

interface Provenance {
  readonly installer?: string;
  readonly origin?: string;
  readonly ref?: string | undefined;
  readonly revision?: string | undefined;
  readonly edits?: readonly Edit[];
}

interface Row extends Provenance, Pick<LoadedSkill, 'path' | 'scope'> {
  readonly name: string;
  readonly digest: string;
  /** The worst of its own findings and of the routes that it takes part in. */
  readonly verdict: Verdict;
  readonly capabilities: Capabilities;
  readonly approval: Labelled['approval'];
}

function provenanceOf(path: string, receipt: Receipt | undefined, claimOn: Claims): Provenance {
  if (receipt) {
    const { source, revision, files } = receipt;
    return {
      installer: 'skillguard',
      origin: originOf(source),
      ref: source.ref,
      revision,
      edits: editsIn(path, files),
    };
  }
  const claim = claimOn(path);
  return claim ? { installer: claim.installer, origin: originOf(claim.source), ref: claim.source.ref } : {};
}

async function rowsOf(set: SkillSet, { scope, cwd }: ListOptions, gate: Gate): Promise<Row[]> {
  const { report } = await gate.audit([set.key]);
  const reported = new Map(report.skills.map((skill) => [skill.path, skill]));
  const gating = report.sets
    .flatMap(({ patterns }) => patterns.filter(({ level }) => level !== 'INFO'))
    .map(({ level, suppliers }) => ({ level, names: new Set(Object.values(suppliers).flat()) }));
  const shown = set.skills.filter((skill) => !scope || skill.scope === scope);
  const approvals = new Map((await gate.label(shown.map(({ path }) => path))).map((one) => [one.path, one.approval]));
  const receipts = readReceipts();
  const claimOn = readClaims(projectRoot(cwd));
  return shown.flatMap(({ path, scope }): Row[] => {
    const skill = reported.get(path);
    if (!skill) return [];
    const { name, digest, capabilities } = skill;
    const verdict = verdictOf([
      skill.verdict,
      ...gating.filter(({ names }) => names.has(name)).map(({ level }) => level),
    ]);
    const provenance = provenanceOf(realPath(path), receipts.get(realPath(path)), claimOn);
    return [
      { name, path, scope, digest, verdict, capabilities, approval: approvals.get(path) ?? 'none', ...provenance },
    ];
  });
}

function drawRow(sheet: Sheet, row: Row): void {
  const { name, verdict, scope, capabilities, approval, installer, origin, ref, revision, edits = [] } = row;
  const state = { approved: '', changed: 'changed since it was approved', none: 'never approved' }[approval];
  const tags = [scope === 'folder' ? '' : scope, state].filter(Boolean).join(', ');
  sheet.row(0, [verdict, verdict], ' '.repeat(8 - verdict.length), ['strong', name], ['faint', `  ${tags}`]);
  const abilities = CAPABILITIES.filter((capability) => capabilities[capability]).map((capability) =>
    capabilities[capability]?.reach === 'open' ? `${capability} (open)` : capability,
  );
  sheet.text(8, abilities.join(', ') || 'no capabilities');
  const version = [ref, revision && revision !== ref && revision.replace(/^([0-9a-f]{12})[0-9a-f]+$/, '$1')]
    .filter(Boolean)
    .join(' ');
  const by = installer === 'skillguard' ? '' : `, by ${installer}`;
  // Never cut or wrapped, so that it can be copied.
  const place = origin ? `from ${withTilde(origin)}${version && ` at ${version}`}${by}` : `in ${withTilde(row.path)}`;
  sheet.lines.push(' '.repeat(8) + paint(printable(place), 'faint', sheet.screen));
  if (edits.length > 0) sheet.text(8, `edited: ${describeEdits(edits)}`);
}

/** The default agent's list is not all that is installed. */
function drawOtherAgents(sheet: Sheet, cwd: string): void {
  const shown = chooseAgent(undefined);
  const hasSkills = (agent: Agent): boolean => setsOf(agent, cwd).some((key) => resolveSet(key).skills.length > 0);
  const others = presentAgents().filter((agent) => agent !== shown && hasSkills(agent));
  if (others.length > 0) sheet.gap();
  for (const { title, id } of others) sheet.text(0, `${title} has skills too: skillguard list --agent ${id}`);
}

/** Prints the skills of the chosen set. */
export async function list(options: ListOptions): Promise<void> {
  await recover();
  const { root, sets } = chooseTarget(options, options.cwd);
  const set = resolveSet(sets[0] ?? { folders: [root] });
  const skills = await withGate({ ...options, unshown: true }, (gate) => rowsOf(set, options, gate));
  if (options.format === 'json') return sayJson({ set: set.title, skills, notices: set.notices });
  const sheet = new Sheet(screenOf(process.stdout));
  sheet.text(0, `${set.title}: ${plural(skills.length, 'skill')}`);
  sheet.gap();
  for (const row of skills) drawRow(sheet, row);
  for (const notice of set.notices) sheet.text(0, ['faint', notice]);
  if (!options.agent && !options.dir) drawOtherAgents(sheet, options.cwd);
  return writeStdout([`${sheet}`.replace(/\n+$/, '\n')]);
}

export async function listRuns(format: ListOptions['format']): Promise<void> {
  await recover();
  const runs = allRuns();
  if (format === 'json') return sayJson({ runs });
  if (runs.length === 0) return say(['There have been no runs.']);
  return say(
    runs.flatMap(({ started, agent, skills, outcome, exitCode, kept }) => [
      [
        `${started.slice(0, 16).replace('T', ' ')} UTC`,
        skills.map(({ name }) => name).join(', '),
        agent,
        exitCode === undefined ? outcome : `exit ${exitCode}`,
      ].join('  '),
      ...kept.map((path) => `  kept ${withTilde(path)}`),
    ]),
  );
}
