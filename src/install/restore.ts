import { dirname, join } from 'node:path';
import { agentNamed } from '../agents/registry.ts';
import { setsOf, targetAt, uniqueKeys } from '../agents/sets.ts';
import type { Target } from '../agents/types.ts';
import { UserError } from '../core/errors.ts';
import { projectRoot } from '../core/paths.ts';
import { readSkill } from '../skill/read.ts';
import { originOf } from '../sources/origin.ts';
import { stageKnown, withSession } from '../sources/stage.ts';
import type { Session, Source, StagedSkill } from '../sources/types.ts';
import { type BatchOptions, landAll, type Recompile, recompiler } from './batches.ts';
import { recover } from './change/recover.ts';
import type { Landing } from './landing.ts';
import { planPlacements } from './placement.ts';
import { entryAt } from './records/inventory.ts';
import { LOCK_FILE, type Pin, projectFolder, readPins } from './records/lock-file.ts';
import { noteProgress } from './say.ts';

function pinned({ source, revision }: Pin): Source {
  return { ...source, ref: revision ?? source.ref };
}

/** The pinned bytes: from the disk when they are there already, else from the source at the pinned revision. */
async function stagePin(path: string, pin: Pin, session: Session, compile: Recompile): Promise<StagedSkill> {
  const { name, source, revision, digest, compiled } = pin;
  const origin = originOf(source);
  const present = entryAt(path)?.isDirectory() ? readSkill(path) : undefined;
  if (present?.digest === digest) return { skill: present, name, source, revision, origin, compiled };
  const { skill } = await stageKnown(pinned(pin), name, session);
  if (skill.digest === (compiled?.from ?? digest)) return compile({ skill, name, source, revision, origin }, compiled);
  throw new UserError(
    `${name}: ${origin} does not give the bytes that ${LOCK_FILE} pins.`,
    `Nothing was installed. To take what it gives now, install it by its source with --scope project.`,
  );
}

function targetOf(root: string, agent: string, project: string): Target {
  const own = setsOf(agentNamed(agent), project);
  const keys = [...own, ...targetAt(root, project).sets.filter((key) => 'agent' in key)];
  return { root, sets: uniqueKeys(keys) };
}

/** Installs what the project's lock file pins, through the gate, and returns the exit code. */
export async function restore(options: BatchOptions & { readonly agent?: string | undefined }): Promise<number> {
  await recover();
  const project = projectRoot(options.cwd);
  if (!entryAt(join(project, LOCK_FILE))) {
    throw new UserError(
      `There is no source to install, and no ${LOCK_FILE} in ${project}.`,
      'Give a source, such as a folder or owner/repo.',
    );
  }
  const only = options.agent && projectFolder(project, agentNamed(options.agent).id);
  const pins = [...readPins(project)].filter(([path]) => !options.agent || dirname(path) === only);

  const byRoot = new Map<string, { agent: string; skills: StagedSkill[] }>();
  const stageAll = async (session: Session): Promise<string[]> => {
    session.expected.push(...pins.map(([, pin]) => pinned(pin)));
    for (const [path, pin] of pins) {
      const group = byRoot.get(dirname(path)) ?? { agent: pin.agent, skills: [] };
      const compile = recompiler(targetOf(dirname(path), pin.agent, project), options);
      group.skills.push(await stagePin(path, pin, session, compile));
      byRoot.set(dirname(path), group);
    }
    return session.notices;
  };
  const notices = await withSession(stageAll, undefined, noteProgress);
  const landings = [...byRoot].map(
    ([root, { agent, skills }]): Landing => ({
      target: targetOf(root, agent, project),
      project,
      agent,
      plan: () => planPlacements(skills, root, { replaces: 'any' }),
    }),
  );
  for (const { plan } of landings) plan();
  return landAll(landings, options, pins.length > 0 ? notices : [`${LOCK_FILE} pins nothing to install.`]);
}
