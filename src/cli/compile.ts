import type { SetKey } from '../agents/types.ts';
import { compileBatch } from '../compile/batch.ts';
import { reportLines } from '../compile/print.ts';
import { emittersNamed } from '../compile/targets.ts';
import { UserError } from '../core/errors.ts';
import type { Profile } from '../core/vocabulary.ts';
import { withGate } from '../gate/open.ts';
import { sayJson } from '../install/say.ts';
import { writeStdout } from '../report/output.ts';
import { screenOf } from '../report/terminal.ts';
import type { Emitter } from '../skill/emitters.static.ts';
import { withProgress } from '../ui/progress.ts';
import { chosenSets } from './chosen-sets.ts';

export interface CompileFlags {
  readonly target: readonly string[];
  readonly out?: string | undefined;
  readonly check?: boolean | undefined;
  readonly strict?: boolean | undefined;
  readonly agent?: string | undefined;
  readonly dir?: string | undefined;
  readonly alone?: boolean | undefined;
  readonly format: 'text' | 'json';
  readonly verbose?: boolean | undefined;
  readonly profile?: Profile | undefined;
  readonly policy?: string | undefined;
}

/** Compiles or checks the skills under the path, reports on them, and returns the exit code. */
export async function compilePath(path: string, flags: CompileFlags): Promise<number> {
  const emitters = emittersNamed(flags.target);
  if (!flags.check && !flags.out) {
    throw new UserError(
      'There is nowhere to put the compiled skills.',
      'Give --out FOLDER, or --check to write nothing.',
    );
  }
  const cwd = process.cwd();
  const setsFor = ({ agents }: Emitter): SetKey[] => {
    if (flags.dir !== undefined) return chosenSets([flags.dir], undefined, cwd);
    return flags.alone ? [] : (flags.agent ? [flags.agent] : agents).flatMap((agent) => chosenSets([], agent, cwd));
  };
  const options = { emitters, setsFor, out: flags.check ? undefined : flags.out, strict: flags.strict === true };
  const report = await withProgress('Compiling', (onProgress) =>
    withGate({ cwd, policyFile: flags.policy, profile: flags.profile, onProgress }, (gate) =>
      compileBatch(path, gate, { ...options, onProgress }),
    ),
  );
  if (flags.format === 'json') await sayJson({ command: 'compile', ...report });
  else await writeStdout(reportLines(report, flags.verbose === true, screenOf(process.stdout)));
  return report.finished && report.skills.every(({ tier }) => tier !== undefined) ? 0 : 1;
}
