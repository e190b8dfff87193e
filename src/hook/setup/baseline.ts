import { createInterface } from 'node:readline/promises';
import { agentNamed } from '../../agents/registry.ts';
import { setsOf } from '../../agents/sets.ts';
import { plural } from '../../core/text.ts';
import { withGate } from '../../gate/open.ts';
import type { Admission } from '../../gate/types.ts';
import { recover } from '../../install/change/recover.ts';
import { pathsOf } from '../../policy/ledger.ts';
import { printCheck } from '../../report/print.ts';
import { progress } from '../../ui/progress.ts';

export async function askLine(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('no')));
  const answer = await Promise.race([terminal.question(`${question} `).catch(() => 'no'), closed]);
  terminal.close();
  return answer.trim().toLowerCase();
}

/** No baseline covers a BLOCK, so its skills stay unapproved and are stopped when an agent uses them. */
function withoutBlocks(admission: Admission): Admission {
  const blocked = admission.grants.filter(({ level }) => level === 'BLOCK').flatMap(({ scope }) => pathsOf(scope));
  return {
    ...admission,
    grants: admission.grants.filter(({ level }) => level !== 'BLOCK'),
    approvals: Object.fromEntries(Object.entries(admission.approvals).filter(([path]) => !blocked.includes(path))),
  };
}

/** Audits what the agents have now and, if the user agrees, accepts it. Returns what to tell them. */
export async function takeBaseline(agents: readonly string[], cwd: string, isAgreed: boolean): Promise<string> {
  await recover();
  const { update, stop } = progress('Auditing');
  return withGate({ cwd, onProgress: update }, async (gate) => {
    const check = await gate.audit(agents.flatMap((agent) => setsOf(agentNamed(agent), cwd))).finally(stop);
    await printCheck(check, { format: 'text' });
    const admission = withoutBlocks(check.admission);
    const isAccepted =
      isAgreed ||
      admission.grants.length === 0 ||
      (await askLine('Type yes to accept this as the baseline:')) === 'yes';
    if (!isAccepted) return 'No baseline was recorded. `skillguard hook install --baseline` records one.';
    await gate.admit(admission);
    const left = check.admission.grants.length - admission.grants.length;
    const blocks =
      left > 0 ? ` It leaves out ${plural(left, 'BLOCK')}: remove the skill, or use skillguard allow ID.` : '';
    return `Recorded a baseline of ${plural(Object.keys(admission.approvals).length, 'skill')}.${blocks}`;
  });
}
