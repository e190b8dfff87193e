import { Flags } from '@oclif/core';
import { BaseCommand } from '../../cli/base-command.ts';

/** Only its help is shown from here: `bin/skillguard.cjs` sends a real run to the hook's own bundle. */
export default class HookRun extends BaseCommand {
  static override summary = "Answer one hook event of an agent's";
  static override description =
    "Agents call this. It reads the agent's JSON payload on stdin, and answers in its dialect.";
  static override examples = ['<%= config.bin %> hook run --agent claude-code < payload.json'];
  static override flags = {
    agent: Flags.string({ helpValue: 'NAME', description: 'the dialect; without it, the payload tells' }),
    deadline: Flags.string({ helpValue: 'SECONDS', description: 'refuse an install that takes longer to check (50)' }),
  };

  async run(): Promise<void> {
    const { runHook } = await import('../../hook/run.ts');
    await runHook(this.argv);
  }
}
