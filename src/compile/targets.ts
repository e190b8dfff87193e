import { UserError } from '../core/errors.ts';
import emitters, { type Emitter } from '../skill/emitters.static.ts';

/** For an agent that has no style of its own: plain Markdown. */
const PLAIN = 'kimi';

/** A target is named by its emitter, or by one of its agents. */
export function emittersNamed(names: readonly string[]): Emitter[] {
  const wanted = names.flatMap((name) => name.split(',')).map((name) => name.trim().toLowerCase());
  const chosen = wanted.flatMap((name) => {
    const found = emitters.filter((emitter) => ['all', emitter.name, ...emitter.agents].includes(name));
    if (found.length > 0) return found;
    const known = emitters.map((emitter) => emitter.name).join(', ');
    throw new UserError(`There is no target named ${name}.`, `Choose ${known} or all.`);
  });
  return [...new Set(chosen)];
}

export function targetFor(agent: string | undefined): string {
  return emitters.find(({ agents }) => agent !== undefined && agents.includes(agent))?.name ?? PLAIN;
}
