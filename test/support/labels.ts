import { loadPatterns } from '../../src/compose/patterns.ts';
import { summarise } from '../../src/compose/summary.ts';
import { sha256 } from '../../src/core/hash.ts';
import { runCheck } from '../../src/gate/check.ts';
import { Member } from '../../src/gate/member.ts';
import { approvalFile, recordApprovals, recordWaivers, waiverFile } from '../../src/policy/ledger.ts';
import { loadPolicy } from '../../src/policy/policy.ts';
import { Waivers } from '../../src/policy/waivers.ts';

/** A made-up label. `reaches` is like `{ cred_access: 'open' }`. */
export function labelled(name, reaches, { flows = [], findings = [], prose = false, excerpt = name, line = 7 } = {}) {
  const capabilities = Object.fromEntries(
    Object.entries(reaches).map(([capability, reach]) => [
      capability,
      { reach, evidence: [{ file: 'SKILL.md', line, excerpt, reach, ...(prose && { prose }) }] },
    ]),
  );
  const content = { declaredName: name, description: '', complete: true, capabilities, flows, findings };
  return { digest: `sha256:${sha256(JSON.stringify(content))}`, ...content };
}

const at = (excerpt) => ({ file: 'run.sh', line: 1, excerpt, capability: 'file_read' });
export const source = (kind, more) => ({ role: 'source', kind, ...at(`take ${kind}`), ...more });
export const sink = (kind, more) => ({ role: 'sink', kind, ...at(kind), ...more });
export const place = (key, kind = 'path') => ({ role: 'place', kind, key, ...at(key) });

/** The gate's judging and its ledger over made-up labels, with no skill on disk. */
export async function madeUpSet({ folder = '/set', machine = '/nonexistent', ...options } = {}) {
  const policy = await loadPolicy({ cwd: process.env.HOME, ...options }, machine);
  const patterns = await loadPatterns(policy.extraFiles);
  const installed = new Map();
  const member = (label, approvals = {}) => {
    const path = `${folder}/${label.declaredName}`;
    const handle = { digest: label.digest, summary: summarise(label), label };
    return new Member({ path, scope: 'folder', origin: `from/${label.declaredName}` }, handle, approvals[path]);
  };
  const members = () => {
    const { approvals } = approvalFile.read();
    return [...installed.values()].map((label) => member(label, approvals));
  };
  const judge = (command, judged, others) => {
    const waivers = new Waivers(waiverFile.read().waivers, policy.waivers);
    const set = { key: { folders: [folder] }, title: folder, roots: [folder], skills: [], notices: [] };
    const trial = { set, judged, others, judgedAreInstalled: command === 'audit' };
    return runCheck(command, [trial], { policy, patterns, waivers, ruleLevels: new Map([['bad', 'DANGER']]) });
  };
  const check = (...labels) =>
    judge(
      'install',
      labels.map((label) => member(label)),
      members().filter(({ name }) => !labels.some(({ declaredName }) => declaredName === name)),
    );
  const put = (...labels) => {
    for (const label of labels) installed.set(label.declaredName, label);
  };
  return {
    check,
    put,
    remove: (name) => installed.delete(name),
    audit: () => judge('audit', members(), []),
    /** Installs whatever the verdict, waiving what gates, and returns the report. */
    install(label, terms = { reason: 'test' }) {
      const { report, admission } = check(label);
      recordWaivers(admission.grants, admission.joins, terms);
      recordApprovals(admission.approvals);
      put(label);
      return report;
    },
  };
}
