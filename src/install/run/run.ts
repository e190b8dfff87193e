import type { Database } from 'better-sqlite3';
import { withTilde } from '../../agents/places.ts';
import { chooseAgent } from '../../agents/registry.ts';
import { chooseTarget } from '../../agents/sets.ts';
import type { Target, TargetChoice } from '../../agents/types.ts';
import { withGate } from '../../gate/open.ts';
import type { Admission, Gate, GateOptions } from '../../gate/types.ts';
import { screenOf } from '../../report/terminal.ts';
import { textReport } from '../../report/text/report.ts';
import { withLock } from '../../store/lock.ts';
import { firstMissing } from '../change/folders.ts';
import { recover } from '../change/recover.ts';
import { exclusively } from '../change/settle.ts';
import { commit, newId } from '../change/transaction.ts';
import { fetchSelection, type Selection } from '../fetch.ts';
import { movesOf } from '../landing.ts';
import { refusalLine } from '../outcome.ts';
import { type Batch, type Consent, passGate } from '../passage.ts';
import { type Placement, planPlacements } from '../placement.ts';
import { inventoryOf } from '../records/inventory.ts';
import { readReceipts } from '../records/receipts.ts';
import { note } from '../say.ts';
import { endRun } from './cleanup.ts';
import type { Ending } from './history.ts';
import { type Launch, prepareLaunch } from './launch.ts';
import { holdRun, readManifest, startOfProcess, writeManifest } from './manifest.ts';

export interface RunOptions extends GateOptions, Selection, Consent, TargetChoice {
  readonly prompt?: string | undefined;
  /** The agent answers the prompt and exits. */
  readonly print: boolean;
}

/** One use of some skills, from its manifest to its clean-up. */
class Run {
  readonly #id = newId();
  readonly #agent: string;
  readonly #target: Target;
  readonly #gate: Gate;
  #held: Database | undefined;

  constructor(agent: string, target: Target, gate: Gate) {
    this.#agent = agent;
    this.#target = target;
    this.#gate = gate;
  }

  /** Called under the lock. */
  place(placements: readonly Placement[], admission: Admission): ReturnType<Batch['land']> {
    const target = this.#target;
    const receipts = readReceipts();
    const skills = placements.map(({ path, status, foreign, staged: { skill, origin } }) => {
      const isLasting = foreign || (status === 'unchanged' && receipts.has(path));
      return { path, origin, digest: skill.digest, files: isLasting ? undefined : inventoryOf(skill) };
    });
    const waivers = admission.grants.filter(({ widens }) => !widens).map(({ ids }) => ids[0]);
    const started = new Date().toISOString();
    this.#held = holdRun(this.#id);
    writeManifest({
      id: this.#id,
      started,
      agent: this.#agent,
      target,
      created: firstMissing(target.root),
      skills,
      waivers,
    });
    // The receipt of a skill that was deleted by hand must not claim the folder that we make now.
    const stale = placements.filter(({ path, status }) => status === 'installed' && receipts.has(path));
    const records = { admission, receipts: [], removed: stale.map(({ path }) => path) };
    return commit({ target, moves: movesOf(placements, target), records }, this.#gate);
  }

  /** Starts the agent under the lock, so that its process is in the manifest before another command can look. */
  async use(launch: Launch): Promise<number> {
    const { ended } = await withLock(() => ({
      ended: launch((pid) => {
        const manifest = readManifest(this.#id);
        if (manifest) writeManifest({ ...manifest, agentProcess: { pid, started: startOfProcess(pid) } });
      }),
    }));
    return ended;
  }

  async end(ending: Ending): Promise<void> {
    if (!this.#held) return;
    await exclusively(async () => {
      this.#held?.close();
      const manifest = readManifest(this.#id);
      if (manifest) await endRun(manifest, ending, this.#gate);
    });
  }
}

/** Gates skills, puts them in place for one use of an agent, removes them, and returns the agent's exit code. */
export async function run(spec: string, options: RunOptions): Promise<number> {
  await recover();
  const agent = chooseAgent(options.agent);
  const target = chooseTarget(options, options.cwd);
  const launch = prepareLaunch(agent, options.prompt, options.print);
  const { skills, notices } = await fetchSelection(spec, options);
  if (skills.length === 0) return 1;
  for (const notice of notices) note(notice);

  return withGate(options, async (gate) => {
    const current = new Run(agent.id, target, gate);
    const batch: Batch = {
      target,
      plan: () => planPlacements(skills, target.root, { replaces: 'nothing' }),
      land: (placements, admission) => current.place(placements, admission),
    };
    let exitCode: number | undefined;
    try {
      const passage = await passGate(batch, gate, { ...options, forOneRun: true });
      if (!passage.asked) {
        // stdout is the agent's.
        const { report, waiversForbiddenBy } = passage.check;
        const screen = screenOf(process.stderr);
        const { cwd, verbose } = options;
        const accepted = passage.outcome === 'landed';
        const { sheet } = await textReport(report, { screen, cwd, verbose, accepted, waiversForbiddenBy });
        process.stderr.write(`${sheet}`);
      }
      if (passage.outcome !== 'landed') {
        note(refusalLine(passage));
        return 1;
      }
      note(`In ${withTilde(target.root)} for this run: ${skills.map(({ name }) => name).join(', ')}`);
      exitCode = await current.use(launch);
      return exitCode;
    } finally {
      await current.end({ outcome: exitCode === undefined ? 'failed' : 'finished', exitCode });
    }
  });
}
