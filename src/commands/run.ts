import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../cli/base-command.ts';
import { policyFlags, targetFlags, verboseFlag } from '../cli/flags.ts';
import { selectionFlags, yesFlag } from '../cli/install-flags.ts';

export default class Run extends BaseCommand {
  static override summary = 'Use a skill for one run of an agent, then remove it';
  static override description = "Exits with the agent's code. Files that you changed are kept. See also: list --runs.";
  static override usage = 'run SOURCE [PROMPT] [FLAGS]';
  static override examples = [
    '<%= config.bin %> run anthropics/skills@pdf "Fill in form.pdf"',
    '<%= config.bin %> run ./review "Review this branch" --agent codex --print',
  ];
  static override args = {
    source: Args.string({
      required: true,
      ignoreStdin: true,
      description: 'a path, owner/repo, a URL or clawhub:SLUG',
    }),
    prompt: Args.string({ ignoreStdin: true, description: 'what to ask the agent' }),
  };
  static override flags = {
    agent: targetFlags.agent,
    scope: targetFlags.scope,
    ...selectionFlags,
    print: Flags.boolean({ char: 'p', default: false, description: 'have the agent answer the prompt and exit' }),
    ...yesFlag,
    ...verboseFlag,
    ...policyFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Run);
    const { run } = await import('../install/run/run.ts');
    const options = {
      ...flags,
      cwd: process.cwd(),
      prompt: args.prompt,
      skills: flags.skill,
      policyFile: flags.policy,
    };
    process.exitCode = await run(args.source, options);
  }
}
