import { chooseAgent } from '../agents/registry.ts';
import { chooseTarget } from '../agents/sets.ts';
import type { TargetChoice } from '../agents/types.ts';
import { projectRoot } from '../core/paths.ts';
import { type BatchOptions, landAll } from './batches.ts';
import { recover } from './change/recover.ts';
import { fetchSelection, type Selection } from './fetch.ts';
import { type Placement, planPlacements } from './placement.ts';
import { projectFolder, readPins } from './records/lock-file.ts';

export type InstallOptions = BatchOptions & Selection & TargetChoice & { readonly compile?: boolean | undefined };

/** Installs from a source, and returns the exit code. */
export async function install(spec: string, options: InstallOptions): Promise<number> {
  await recover();
  const target = chooseTarget(options, options.cwd);
  const project = projectRoot(options.cwd);
  const agent = options.dir === undefined ? chooseAgent(options.agent).id : undefined;
  const pin = options.scope === 'project' && agent !== undefined && projectFolder(project, agent) === target.root;
  // A lock file that cannot be used should stop us before the user is asked anything.
  if (pin) readPins(project);

  const fetched = await fetchSelection(spec, options);
  if (fetched.skills.length === 0) return 1;
  // From here on `skills` is what is scanned, hashed and written.
  const { skills, notices } = options.compile
    ? await (await import('./compiled.ts')).compileSelection(fetched, agent, target, options)
    : fetched;

  const plan = (): Placement[] => planPlacements(skills, target.root, { replaces: 'origin' });
  return landAll([{ target, project, agent, pin, plan }], options, notices);
}
