import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../core/errors.ts';
import { isWithin, projectRoot, realPath, upToRoot } from '../core/paths.ts';
import { findSkills } from '../skill/find.ts';
import type { Agent, Found, Root } from './agent.ts';
import { universal } from './known/table.ts';
import { listRoot, nestedFolders } from './listing.ts';
import { withTilde } from './places.ts';
import { AGENTS, agentNamed, chooseAgent, presentAgents } from './registry.ts';
import type { LoadedSkill, SetKey, SkillSet, Target, TargetChoice } from './types.ts';

type AgentKey = Extract<SetKey, { agent: string }>;

function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

export const uniqueKeys = <Key extends SetKey>(keys: readonly Key[]): Key[] => uniqueBy(keys, JSON.stringify);

/** The nearest folder with project skills of this agent, else the repository's root: so subfolders share one set. */
function projectOf(agent: Agent, cwd: string): string {
  const holdsSkills = (folder: string): boolean => agent.projectFolders.some((name) => existsSync(join(folder, name)));
  return upToRoot(cwd).find(holdsSkills) ?? projectRoot(cwd);
}

/** The sets of an agent that is started in `cwd`: one, unless it has several workspaces. */
export function setsOf(agent: Agent, cwd: string): AgentKey[] {
  return uniqueKeys((agent.workspaces?.() ?? [projectOf(agent, cwd)]).map((project) => ({ agent: agent.id, project })));
}

export function rootsOf({ agent, project }: AgentKey): Root[] {
  return agentNamed(agent)
    .layout(project, [])
    .roots.map((root) => ({ ...root, path: realPath(root.path) }));
}

function nestedRoots({ nested }: Agent, project: string, notices: string[]): Root[] {
  const top = projectRoot(project);
  if (!nested || !existsSync(join(top, '.git')) || isWithin(top, realPath(homedir()))) return [];
  return nestedFolders(project, nested.folders, notices).map((path) => ({
    path,
    scope: 'project',
    depth: nested.depth,
    conditional: true,
  }));
}

function loaded({ path, folderName, root }: Found): LoadedSkill {
  return { path, scope: root.scope, ...(root.plugin && { name: `${root.plugin}:${folderName}` }) };
}

function agentSet(key: AgentKey): SkillSet {
  const agent = agentNamed(key.agent);
  const notices: string[] = [];
  const { roots: usual, select } = agent.layout(key.project, notices);
  const roots = uniqueBy(
    [...usual, ...nestedRoots(agent, key.project, notices)].map((root) => ({ ...root, path: realPath(root.path) })),
    ({ path, files, depth }) => `${path}\0${files}\0${depth}`,
  );
  const found = roots.flatMap((root) => listRoot(root, notices));
  const kept = select?.(found) ?? found;
  return {
    key,
    title: `${agent.title} in ${withTilde(key.project)}`,
    roots: [...new Set(roots.map(({ path }) => path))],
    // Installers link one copy into several agents' folders. An agent that reads two of them has one skill.
    skills: uniqueBy(kept, ({ path, linked }) => (linked ? realPath(path) : path)).map(loaded),
    notices: [...new Set(notices)],
  };
}

export function resolveSet(key: SetKey): SkillSet {
  if ('agent' in key) return agentSet(key);
  const { skills, notices } = findSkills(key.folders.filter(existsSync));
  return {
    key,
    title: key.folders.map(withTilde).join(', '),
    roots: key.folders,
    skills: skills.map((path) => ({ path, scope: 'folder' })),
    notices,
  };
}

/** The sets of the agents on the machine, and of others whose skills folder here none of those loads. */
export function detectSets(cwd: string): SetKey[] {
  const present = presentAgents();
  const keys = present.flatMap((agent) => setsOf(agent, cwd));
  const covered = new Set(keys.flatMap(rootsOf).map(({ path }) => path));
  // The shared set comes first, so that it takes the folders which many agents load.
  for (const agent of new Set([universal, ...AGENTS])) {
    if (present.includes(agent) || agent.workspaces) continue;
    const own = [agent.userFolder(), join(projectOf(agent, cwd), agent.projectFolders[0])].map(realPath);
    if (!own.some((folder) => !covered.has(folder) && existsSync(folder))) continue;
    const added = setsOf(agent, cwd);
    keys.push(...added);
    for (const { path } of added.flatMap(rootsOf)) covered.add(path);
  }
  return keys;
}

/** Whether a skill put directly in `folder` would load from this root. */
function reaches({ path, depth = 1 }: Root, folder: string): boolean {
  return isWithin(path, folder) && (folder === path ? 0 : relative(path, folder).split(sep).length) < depth;
}

/** The sets of these agents that load a folder, here or in the project that the folder belongs to. */
function setsLoading(agents: readonly Agent[], folder: string, cwd: string): AgentKey[] {
  return agents.flatMap((agent) => {
    const loads = (key: AgentKey): boolean => rootsOf(key).some((root) => reaches(root, folder));
    const here = setsOf(agent, cwd).filter(loads);
    if (here.length > 0 || agent.workspaces) return here;
    const isProjectFolder = agent.projectFolders.some((name) => folder.endsWith(join(sep, name)));
    return isProjectFolder ? [{ agent: agent.id, project: dirname(dirname(folder)) }].filter(loads) : [];
  });
}

/** An agent that is calling is on the machine, whether or not it has made its folder yet. */
export function withPresent(caller: Agent | undefined): Agent[] {
  return [...new Set([...(caller ? [caller] : []), ...presentAgents()])];
}

/** A skills folder with the present agents' sets that load it; else its own agent's; else itself as the set. */
export function targetAt(folder: string, cwd: string, caller?: Agent): Target {
  const root = realPath(resolve(cwd, folder));
  const present = setsLoading(withPresent(caller), root, cwd);
  if (present.length > 0) return { root, sets: present };
  const owners = AGENTS.filter(
    (agent) =>
      realPath(agent.userFolder()) === root || (!agent.workspaces && root.endsWith(join(sep, agent.projectFolders[0]))),
  );
  const sets = setsLoading(owners.slice(0, 1), root, cwd);
  return { root, sets: sets.length > 0 ? sets : [{ folders: [root] }] };
}

export function chooseTarget({ agent: name, scope, dir }: TargetChoice, cwd: string): Target {
  const withOthers = (root: string, own: readonly SetKey[]): Target => ({
    root,
    sets: uniqueKeys([...own, ...setsLoading(presentAgents(), root, cwd)]),
  });
  if (dir !== undefined) {
    const root = realPath(resolve(cwd, dir));
    if (statSync(root, { throwIfNoEntry: false })?.isFile())
      throw new UserError(`${dir} is a file.`, 'Give --dir a folder that holds skills.');
    return withOthers(root, [{ folders: [root] }]);
  }
  const agent = chooseAgent(name);
  if (scope !== 'project') return withOthers(realPath(agent.userFolder()), setsOf(agent, cwd));
  const project = agent.workspaces?.()[0] ?? projectRoot(cwd);
  const root = realPath(join(project, agent.projectFolders[0]));
  return withOthers(root, setsLoading([agent], root, cwd));
}
