import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Agent, Root } from '../../agents/agent.ts';
import { agentHomes } from '../../agents/homes.ts';
import { AGENTS } from '../../agents/registry.ts';
import { rootsOf, setsOf, targetAt } from '../../agents/sets.ts';
import { realPath } from '../../core/paths.ts';
import { approvalFile } from '../../policy/ledger.ts';
import { holds, isWatched, overlap } from '../watch.ts';
import { type Arrivals, hasUnknown, originOfTree, skillFolders, skillOfTree } from './arrival.ts';
import { type Forecast, isUnder, relativeTo, subtree } from './forecast.ts';

/** An entry of a skills folder that would change. */
interface Unit {
  readonly root: Root;
  readonly home: string;
  /** Where its files are: elsewhere, when the entry is a link. */
  readonly real: string;
  /** The changed paths within it. */
  readonly changes: string[];
  isEdit: boolean;
}

const PROJECT_FOLDERS = [...new Set(AGENTS.flatMap(({ projectFolders }) => projectFolders))].filter(
  (name) => name[0] === '.',
);

/** Skills folders of other projects, which only the path itself shows. */
function impliedRoots(path: string): Root[] {
  return PROJECT_FOLDERS.flatMap((name): Root[] => {
    const tail = join(sep, name);
    const at = `${path}${sep}`.indexOf(tail + sep);
    const folder = at >= 0 ? path.slice(0, at) + tail : path.endsWith(dirname(tail)) && join(path, basename(tail));
    return folder
      ? [{ path: realPath(folder), scope: 'project', files: name.endsWith('commands') ? 'all' : undefined }]
      : [];
  });
}

function allRoots(paths: readonly string[], cwd: string): Root[] {
  const roots = [...AGENTS.flatMap((agent) => setsOf(agent, cwd)).flatMap(rootsOf), ...paths.flatMap(impliedRoots)];
  const byPath = new Map<string, Root>();
  for (const root of roots) if (root.depth !== 0 && !byPath.has(root.path)) byPath.set(root.path, root);
  return [...byPath.values()];
}

function linksIn({ path }: Root): string[] {
  if (!existsSync(`${path}/.`)) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isSymbolicLink() ? join(path, entry.name) : [],
  );
}

/** `.claude` and its like, as opposed to a whole project that happens to hold a skills folder. */
function isAgentFolder(path: string): boolean {
  return basename(path).startsWith('.') || agentHomes().map(realPath).includes(path);
}

async function unitsOf(forecast: Forecast, cwd: string, arrivals: Arrivals): Promise<Unit[]> {
  const watched = [...forecast.effects.entries()].filter(
    ([, effect]) =>
      effect.kind !== 'remove' && (isWatched(effect, cwd) || isWatched({ ...effect, path: effect.spelt }, cwd)),
  );
  const units = new Map<string, Unit>();
  for (const root of allRoots(
    watched.flatMap(([, { path, spelt }]) => [path, spelt]),
    cwd,
  )) {
    const links = linksIn(root).map((home) => ({ home, real: realPath(home) }));
    for (const [index, effect] of watched) {
      const note = (home: string, real: string, path: string): void => {
        const unit = units.get(home) ?? { root, home, real, changes: [], isEdit: true };
        unit.changes.push(holds(real, path) ? relativeTo(real, path) : '');
        unit.isEdit &&= effect.kind === 'edit' || ('content' in effect && effect.content.kind === 'text');
        units.set(home, unit);
      };
      const noteInRoot = (path: string): void => {
        const home = join(root.path, relativeTo(root.path, path).split('/')[0] ?? '');
        note(home, home, path);
      };
      for (const { home, real } of links) if (overlap(real, effect.path)) note(home, real, effect.path);
      if (holds(effect.path, root.path)) {
        for (const [path, { kind }] of subtree(await forecast.placedBy(index), relativeTo(effect.path, root.path))) {
          if (path !== '') noteInRoot(join(root.path, path));
          else if (kind !== 'file') arrivals.unseen ||= effect.path === root.path || isAgentFolder(effect.path);
        }
      } else if (holds(root.path, effect.path)) noteInRoot(effect.path);
    }
  }
  return [...units.values()];
}

/** The skills that file effects would add or change, as they would be afterwards. */
export async function addWritten(forecast: Forecast, cwd: string, caller: Agent, arrivals: Arrivals): Promise<void> {
  for (const { root, home, real, changes, isEdit } of await unitsOf(forecast, cwd, arrivals)) {
    const tree = await forecast.at(real);
    const isChanged = (path: string): boolean =>
      changes.some((change) => isUnder(change, path) || isUnder(path, change));
    const folders = skillFolders(tree);
    const loose = [...tree].filter(([path]) => isChanged(path) && !folders.some((folder) => isUnder(folder, path)));
    const loadsAlone = (path: string): boolean =>
      /\.md$/i.test(path || home) &&
      (root.files === 'all' || (path === '' && (root.files === 'top' || /skill\.md$/i.test(home))));
    const files = loose.filter(([path, { kind }]) => kind === 'file' && loadsAlone(path)).map(([path]) => path);
    // A stray file loads nowhere until a SKILL.md joins it, and that write is checked with it.
    arrivals.unseen ||= loose.some(
      ([path, { kind }]) => kind !== 'file' && !/\.(?:zip|tgz|gz|tar|json|txt|log)$/.test(path || home),
    );

    for (const path of [...folders.filter(isChanged), ...files]) {
      const content = subtree(tree, path);
      const destination = join(home, path);
      const from = originOfTree(content);
      const { approvals } = approvalFile.read();
      const isOwn = from === undefined || from === realPath(destination);
      arrivals.unseen ||= hasUnknown(content);
      if (content.get('SKILL.md')?.kind === 'unknown') continue;
      arrivals.skills.push({
        skill: skillOfTree(destination, content),
        origin: isOwn ? (approvals[destination]?.origin ?? realPath(destination)) : (approvals[from]?.origin ?? from),
        destination,
        target: targetAt(root.path, cwd, caller),
        isEdit: isEdit && existsSync(destination),
      });
    }
  }
}
