import { codeOf, remedyFor, UserError } from '../core/errors.ts';
import { printable } from '../core/text.ts';

/** Says what went wrong and what to do next, and makes the exit code 2. Only a fault of ours shows its stack. */
export function fail(error: Error): void {
  const expected = error instanceof UserError || codeOf(error) !== undefined;
  const lines = (expected ? error.message : (error.stack ?? error.message)).split('\n');
  const hint = error instanceof UserError ? error.hint : remedyFor(error);
  if (hint) lines.push(...hint.split('\n'));
  process.stderr.write(`skillguard: ${lines.map(printable).join('\n')}\n`);
  process.exitCode = 2;
}

/** oclif's own listener would crash on a full disk with exit code 1, which reads as a verdict. */
export function endOnFailedOutput(): void {
  process.stdout.removeAllListeners('error').on('error', (error: Error) => {
    if (codeOf(error) === 'EPIPE') return;
    fail(new UserError(`Cannot write the output: ${error.message}`, remedyFor(error)));
    process.exit();
  });
}
