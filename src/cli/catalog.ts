import { buildCatalog, type CatalogQuery } from '../catalog/catalog.ts';
import { chosenLevel } from '../catalog/levels.ts';
import { typesOfFile } from '../catalog/lookup.ts';
import { catalogText } from '../catalog/text.ts';
import { wordsOf } from '../catalog/words.ts';
import { UserError } from '../core/errors.ts';
import { withGate } from '../gate/open.ts';
import { recover } from '../install/change/recover.ts';
import { sayJson } from '../install/say.ts';
import { writeStdout } from '../report/output.ts';
import { screenOf } from '../report/terminal.ts';
import { withProgress } from '../ui/progress.ts';
import { chosenSets } from './chosen-sets.ts';

export interface CatalogFlags {
  readonly agent?: string | undefined;
  readonly target?: string | undefined;
  readonly file?: string | undefined;
  readonly action?: string | undefined;
  readonly function?: string | undefined;
  readonly level?: string | undefined;
  readonly overlaps?: boolean | undefined;
  readonly verbose?: boolean | undefined;
  readonly policy?: string | undefined;
  readonly format: 'text' | 'json';
}

function queryOf(flags: CatalogFlags): CatalogQuery {
  const { action, target, file, level } = flags;
  for (const [flag, value] of Object.entries({ action, target })) {
    if (value !== undefined && wordsOf(value).length === 0)
      throw new UserError(`--${flag} holds no word.`, 'Give it one, or leave it out.');
  }
  const named = target === undefined ? undefined : [target];
  return {
    targets: file === undefined ? named : typesOfFile(file),
    action,
    function: flags.function,
    level: level === undefined ? undefined : chosenLevel(level),
  };
}

export async function showCatalog(folders: readonly string[], flags: CatalogFlags): Promise<void> {
  const cwd = process.cwd();
  const query = queryOf(flags);
  const sets = chosenSets(folders, flags.agent, cwd);
  await recover();
  const catalog = await withProgress('Reading skills', (onProgress) =>
    withGate({ cwd, policyFile: flags.policy, onProgress }, (gate) => buildCatalog(gate, sets, query)),
  );
  if (flags.format === 'json') return sayJson(catalog);
  const view = { screen: screenOf(process.stdout), cwd, verbose: !!flags.verbose, onlyOverlaps: !!flags.overlaps };
  await writeStdout([`${catalogText(catalog, view)}`]);
}
