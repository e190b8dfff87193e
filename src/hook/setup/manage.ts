import { withTilde } from '../../agents/places.ts';
import { agentNamed } from '../../agents/registry.ts';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { maskSecrets } from '../../skill/secrets.ts';
import { withLock } from '../../store/lock.ts';
import { canAsk } from '../../ui/terminal.ts';
import { chooseWirings, HOOKED_AGENTS } from './choice.ts';
import { type Change, planInstall, planUninstall, sharedEnds } from './registration.ts';
import { stepsLeft } from './steps.ts';
import type { Wiring } from './wirings.ts';

export interface ManageOptions {
  readonly agents: readonly string[] | undefined;
  readonly dryRun: boolean;
  readonly cwd: string;
  say(line: string): void;
}

function diffOf({ before, after }: Change): string[] {
  const [old = [], fresh = []] = [before, after].map((text) => text?.trimEnd().split(/\r?\n/));
  const [head, tail] = sharedEnds(old, fresh);
  const marked = (mark: string, lines: string[]): string[] =>
    lines
      .slice(head, lines.length - tail)
      .map((line) => `${mark} ${printable(line.includes('skillguard') ? line : maskSecrets(line))}`);
  return [...marked('-', old), ...marked('+', fresh)];
}

/** One agent's broken config does not hold up the others. Its error is thrown when they are done. */
async function changeEach(
  wirings: readonly Wiring[],
  adding: boolean,
  { dryRun, cwd, say }: ManageOptions,
): Promise<void> {
  const faults: Error[] = [];
  const [already, would, did] = adding
    ? ['already installed in', 'would install in', 'installed in']
    : ['not installed in', 'would remove from', 'removed from'];
  for (const wiring of wirings) {
    try {
      const plan = (): Change => (adding ? planInstall : planUninstall)(wiring);
      const change = dryRun
        ? plan()
        : await withLock((): Change => {
            const made = plan();
            made.apply();
            return made;
          });
      const outcome = change.after === change.before ? already : dryRun ? would : did;
      say(`${agentNamed(wiring.agent).title}: ${outcome} ${printable(withTilde(change.path))}`);
      const notes = dryRun ? diffOf(change) : adding ? stepsLeft(wiring, cwd).map(printable) : [];
      for (const line of notes) say(`  ${line}`);
    } catch (error) {
      if (!(error instanceof UserError) && !(error instanceof Error && codeOf(error))) throw error;
      faults.push(error);
    }
  }
  const hint = faults.find((fault) => fault instanceof UserError)?.hint;
  if (faults.length > 0) throw new UserError(faults.map(messageOf).join('\n'), hint);
}

export async function installHooks(options: ManageOptions, baseline: boolean): Promise<void> {
  const { cwd, say } = options;
  const wirings = chooseWirings(options.agents);
  if (wirings.length === 0) {
    throw new UserError('No agent with hooks was found on this machine.', `Name one with --agent. ${HOOKED_AGENTS}`);
  }
  await changeEach(wirings, true, options);
  if (options.dryRun) return;
  say('Sessions that are open now must be restarted.');
  if (baseline || canAsk()) {
    const { askLine, takeBaseline } = await import('./baseline.ts');
    if (baseline || /^(?:y|yes|)$/.test(await askLine('Audit the skills that are already installed? [Y/n]'))) {
      say(
        await takeBaseline(
          wirings.map(({ agent }) => agent),
          cwd,
          baseline,
        ),
      );
      return;
    }
  }
  say('To audit the skills that are already installed, run `skillguard audit`.');
  say('To accept them as a baseline, run `skillguard hook install --baseline`.');
}

export async function uninstallHooks(options: ManageOptions): Promise<void> {
  const wirings = chooseWirings(options.agents);
  if (wirings.length === 0) options.say('No agent with hooks was found on this machine.');
  await changeEach(wirings, false, options);
}
