import { basename, dirname } from 'node:path';
import type { Agent } from '../../agents/agent.ts';
import { certainName } from '../../agents/identity.ts';
import { resolveSet, setsOf, uniqueKeys } from '../../agents/sets.ts';
import type { LoadedSkill } from '../../agents/types.ts';
import { realPath } from '../../core/paths.ts';
import { approvalFile } from '../../policy/ledger.ts';
import { readSkill } from '../../skill/read.ts';
import type { Arrival } from './arrival.ts';

/** Agents add prefixes (`plugin:skill`, `folder:command`) and respell what a file name cannot hold. */
function keyOf(name: string): string {
  return (name.split(':').at(-1) ?? '').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Claude Code knows a skill by its folder. Elsewhere the frontmatter decides, and any skill could declare the name. */
function skillsNamed(name: string, skills: readonly LoadedSkill[], agent: Agent): readonly LoadedSkill[] {
  const byFolder = skills.filter(({ path }) => keyOf(basename(path, '.md')) === keyOf(name));
  const isSure = agent.id === 'claude-code' && byFolder.length > 0 && !name.includes(':');
  if (isSure) return byFolder;
  const spellings = [keyOf(name), keyOf(name.replaceAll(':', ''))];
  const declares = ({ path }: LoadedSkill): boolean => {
    const declared = declaredName(path);
    return spellings.includes(keyOf(declared)) || spellings.includes(keyOf(declared.replaceAll(':', '')));
  };
  return skills.filter((skill) => byFolder.includes(skill) || declares(skill));
}

function declaredName(path: string): string {
  const entry = path.endsWith('.md') ? path : `${path}/SKILL.md`;
  return certainName({ entry }) ?? readSkill(path).name;
}

/** The skills that a name may mean, less those whose bytes have passed the gate. It opens no index. */
export function unapproved(name: string, agent: Agent, cwd: string): Arrival[] {
  const { approvals } = approvalFile.read();
  // Claude Code keeps its project's skills when its shell moves into another repository.
  const starts = [cwd, (agent.id === 'claude-code' && process.env.CLAUDE_PROJECT_DIR) || cwd];
  return uniqueKeys(starts.flatMap((start) => setsOf(agent, start))).flatMap((key) =>
    skillsNamed(name, resolveSet(key).skills, agent).flatMap(({ path }): Arrival[] => {
      const skill = readSkill(path);
      const approval = approvals[path];
      if (approval?.digest === skill.digest) return [];
      const target = { root: dirname(path), sets: [key] };
      return [{ skill, origin: approval?.origin ?? realPath(path), destination: path, target }];
    }),
  );
}
