import { Args, Flags } from '@oclif/core';
import { FUNCTIONS } from '../catalog/levels.ts';
import { BaseCommand } from '../cli/base-command.ts';
import { formatFlag, levelFlag, policyFlags, targetFlags } from '../cli/flags.ts';

export default class Catalog extends BaseCommand {
  static override summary = 'Look skills up by what they do, and find those that overlap';
  static override description =
    'Lists the skills of every agent found here by target and action. Given folders, the skills under them are one set.';
  static override usage = 'catalog [FOLDER...] [FLAGS]';
  static override examples = [
    '<%= config.bin %> catalog --overlaps',
    '<%= config.bin %> catalog --file report.pdf',
    '<%= config.bin %> catalog .claude/skills --level auditor',
  ];
  static override strict = false;
  static override args = { folder: Args.string({ ignoreStdin: true, description: 'a folder that holds skills' }) };
  static override flags = {
    agent: targetFlags.agent,
    target: Flags.string({ helpValue: 'TYPE', description: 'only skills that work on this type', exclusive: ['file'] }),
    file: Flags.string({ helpValue: 'FILE', description: "only skills that work on this file's type" }),
    action: Flags.string({ helpValue: 'VERB', description: 'only skills with this action, or a synonym of it' }),
    function: Flags.option({ options: FUNCTIONS, description: 'only skills that state this regulatory function' })(),
    ...levelFlag,
    overlaps: Flags.boolean({ description: 'show the overlaps without the list of skills' }),
    verbose: Flags.boolean({ char: 'v', description: 'show paths and descriptions, and shorten no list' }),
    ...formatFlag,
    policy: policyFlags.policy,
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Catalog);
    const { showCatalog } = await import('../cli/catalog.ts');
    await showCatalog(argv.map(String), flags);
  }
}
