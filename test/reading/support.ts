import { readFacts } from '../../src/extract/read-facts.ts';
import { skillFromFiles } from '../../src/skill/assemble.ts';

export const HEAD = '---\nname: demo\ndescription: Does a job.\n---\n\n';

export function skillOf(files, links = []) {
  const raw = Object.entries({ 'SKILL.md': HEAD, ...files }).map(([path, content]) => ({
    path,
    bytes: Buffer.from(content),
    executable: false,
  }));
  return skillFromFiles('/skills/demo', raw, links);
}

export function read(files, links) {
  return readFacts(skillOf(files, links));
}

/** A value's text, then `^` when it is the caller's, then the programs that it draws on. */
function shown({ text, caller, from }) {
  const sources = from.map((fact) => fact.program ?? fact.callee ?? fact.kind);
  return `${text}${caller ? '^' : ''}${sources.length > 0 ? `<${sources}>` : ''}`;
}

export function describeFact(fact) {
  if (fact.kind === 'command') {
    return [fact.program, ...fact.args.map(shown), ...(fact.stdin ? ['<', shown(fact.stdin)] : [])].join(' ');
  }
  if (fact.kind === 'redirect') return [fact.mode, ...[fact.path, fact.data].filter(Boolean).map(shown)].join(' ');
  if (fact.kind === 'env') return ['env', fact.mode, ...[fact.name, fact.value].filter(Boolean).map(shown)].join(' ');
  return fact.kind === 'declaration' ? `${fact.key}=${fact.value}` : (fact.callee ?? fact.kind);
}

/** The commands, redirects and variables of these files, described. */
export async function operations(files) {
  const { facts } = await read(files);
  return facts.filter(({ kind }) => ['command', 'redirect', 'env'].includes(kind)).map(describeFact);
}

/** The site of the first run or call of this name. */
export async function siteOf(name, files, links) {
  const { facts } = await read(files, links);
  return facts.find((fact) => fact.program === name || fact.callee === name)?.site;
}
