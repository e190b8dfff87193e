import { Command, Errors } from '@oclif/core';
import { fail } from './failure.ts';
import { flagError, withChoicesInLowerCase } from './usage.ts';

/** Every command extends this, so that any failure exits 2 and says what to do next. Set `process.exitCode` for 1. */
export abstract class BaseCommand extends Command {
  protected override async init(): Promise<void> {
    await super.init();
    this.argv = withChoicesInLowerCase(this.argv, this.ctor.flags ?? {});
  }

  protected override async catch(error: Error): Promise<void> {
    // Or oclif would add a warning about arguments that were never parsed.
    this.parsed = true;
    fail(error instanceof Errors.CLIError ? flagError(error, this.id ?? '', this.ctor.flags ?? {}) : error);
  }
}
