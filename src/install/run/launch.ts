import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Agent } from '../../agents/agent.ts';
import { findProgram } from '../../agents/places.ts';
import { launchArguments } from '../../agents/registry.ts';
import { UserError } from '../../core/errors.ts';
import { note } from '../say.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Uses the skills, and gives the exit code. `onStart` is told the agent's process id. */
export type Launch = (onStart: (pid: number) => void) => Promise<number>;

function codeOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** While the work lasts, a signal goes to the handler and does not end us, so that we live to clean up. */
async function catchingSignals(handler: (signal: NodeJS.Signals) => void, work: Promise<number>): Promise<number> {
  for (const signal of SIGNALS) process.on(signal, handler);
  try {
    return await work;
  } finally {
    for (const signal of SIGNALS) process.off(signal, handler);
  }
}

function start(command: string, args: readonly string[]): Launch {
  return (onStart) => {
    const child = spawn(command, args, { stdio: 'inherit' });
    if (child.pid) onStart(child.pid);
    const ended = new Promise<number>((resolve, reject) => {
      child.on('error', reject).on('exit', (code, signal) => resolve(signal ? codeOfSignal(signal) : (code ?? 1)));
    });
    // A terminal sends Ctrl-C to the agent itself, and a second one would mean more to it.
    return catchingSignals((signal) => (signal !== 'SIGINT' || !process.stdin.isTTY) && child.kill(signal), ended);
  };
}

function waitForUser({ title }: Agent, prompt: string | undefined): Launch {
  return () => {
    if (prompt) note(`Give ${title} this prompt: ${prompt}`);
    note(`Use the skill in ${title}, then press Enter here to remove it.`);
    let finish = (_code: number): void => {};
    const ended = new Promise<number>((resolve) => {
      finish = resolve;
    });
    process.stdin.once('data', () => finish(0)).once('end', () => finish(0));
    return catchingSignals((signal) => finish(codeOfSignal(signal)), ended).finally(() => process.stdin.destroy());
  };
}

/** How the agent will be started. Throws now, before anything is put in place, when it cannot be. */
export function prepareLaunch(agent: Agent, prompt: string | undefined, print: boolean): Launch {
  const { launch, title } = agent;
  if (print && prompt === undefined) throw new UserError('--print needs a prompt.', 'Give it after the source.');
  if (!launch) {
    if (print)
      throw new UserError(`skillguard cannot start ${title}, so --print has no answer to show.`, 'Leave --print out.');
    return waitForUser(agent, prompt);
  }
  const args = launchArguments(agent, prompt, print);
  if (!args) {
    const hint = print ? 'Leave --print out.' : 'Add --print, or leave the prompt out.';
    throw new UserError(
      `${title} takes no prompt ${print ? 'to answer and exit' : 'for a session at the terminal'}.`,
      hint,
    );
  }
  if (!findProgram(launch.command)) {
    throw new UserError(`${launch.command} is not on PATH.`, `Install ${title}, or choose another agent with --agent.`);
  }
  return start(launch.command, args);
}
