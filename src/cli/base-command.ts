import { Command, Errors } from '@oclif/core';
import { codeOf, remedyFor, UserError } from '../core/errors.ts';
import { printable } from '../core/text.ts';

/** Every command extends this, so that any failure exits 2 and says what to do next. Set `process.exitCode` for 1. */
export abstract class BaseCommand extends Command {
  protected override async catch(error: Error): Promise<void> {
    if (error instanceof Errors.CLIError) throw error;
    const expected = error instanceof UserError || codeOf(error) !== undefined;
    const lines = (expected ? error.message : (error.stack ?? error.message)).split('\n');
    const hint = error instanceof UserError ? error.hint : remedyFor(error);
    if (hint) lines.push(...hint.split('\n'));
    process.stderr.write(`skillguard: ${lines.map(printable).join('\n')}\n`);
    process.exitCode = 2;
  }
}
