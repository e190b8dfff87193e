import { agentNamed, presentAgents } from '../../agents/registry.ts';
import { UserError } from '../../core/errors.ts';
import { WIRINGS, type Wiring } from './wirings.ts';

export const HOOKED_AGENTS = `Agents with hooks: ${WIRINGS.map(({ agent }) => agent).join(', ')}.`;

/** The wirings of the named agents, or else of those on the machine. */
export function chooseWirings(names: readonly string[] = []): Wiring[] {
  if (names.length === 0) return WIRINGS.filter(({ agent }) => presentAgents().some(({ id }) => id === agent));
  return [...new Set(names.map(agentNamed))].map(({ id, title }) => {
    const wiring = WIRINGS.find(({ agent }) => agent === id);
    if (wiring) return wiring;
    throw new UserError(`skillguard has no hook for ${title}.`, `${HOOKED_AGENTS} For others, use install and audit.`);
  });
}
