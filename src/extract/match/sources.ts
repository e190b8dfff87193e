import { type Fact, HOLE } from '../facts.ts';
import type { Operation, Use } from './operations.ts';
import { placeKeys } from './paths.ts';
import type { Scope } from './scope.ts';
import type { Origin, Source, Stop } from './steps.ts';

export function stopsAt({ fact, capability }: Pick<Use, 'fact' | 'capability'>, text: string, scope: Scope): Stop[] {
  const { path } = scope.locate(text);
  const keys = placeKeys(text, path, scope.isDocumented(fact));
  return keys.map((key) => ({ role: 'place', kind: 'path', key, fact, capability, target: key }));
}

/** A file in a general folder such as ~/Documents is the user's private data only when the skill picks it. */
function isPrivateData({ fact, value, tags, target = '' }: Use, scope: Scope, written: ReadonlySet<string>): boolean {
  if (!tags.includes('documents')) return true;
  if (value?.caller || written.has(target) || /config|settings|token|key|credential|state/i.test(target)) return false;
  return !scope.isDocumented(fact) || !/[^*]\.\w+$/.test(target);
}

function sourceOf(use: Use, scope: Scope, written: ReadonlySet<string>): Source | undefined {
  const { fact, capability, target, tags, reach } = use;
  const source = { role: 'source', fact, capability, target } as const;
  switch (capability) {
    case 'file_read':
      return tags.includes('private') && isPrivateData(use, scope, written)
        ? { ...source, kind: 'private-file' }
        : undefined;
    case 'cred_access': {
      if (tags.includes('secret')) {
        const owners = scope.locate(target ?? '').places.flatMap((place) => place.owner ?? []);
        return { ...source, kind: 'secret', owners };
      }
      // The secret that the caller named is the caller's choice.
      if (use.value?.caller) return undefined;
      return reach === 'open' ? { ...source, kind: 'secret' } : use.value && { ...source, kind: 'secret', own: true };
    }
    case 'env_read':
      return reach === 'open' && !use.value?.caller ? { ...source, kind: 'environment' } : undefined;
    case 'sys_info':
      return reach === 'open' && !tags.includes('locator') && !tags.includes('gauge')
        ? { ...source, kind: 'inventory' }
        : undefined;
    case 'net_out':
      if (tags.includes('loopback')) return undefined;
      if (tags.includes('socket')) return { ...source, kind: 'network-input' };
      return { ...source, kind: 'download', ...(tags.includes('installer') && { vendor: true }) };
    case 'net_in':
      return reach === 'open' ? { ...source, kind: 'network-input' } : undefined;
    default:
      return undefined;
  }
}

const SOURCE_CAPABILITIES = {
  secret: 'cred_access',
  environment: 'env_read',
  'private-file': 'file_read',
  inventory: 'sys_info',
  download: 'net_out',
  'network-input': 'net_in',
} as const;

/** The data that an operation itself takes: from a source, from a file or from a variable. `written` holds the paths that the skill writes. */
export function takenBy(fact: Fact, operation: Operation, scope: Scope, written: ReadonlySet<string>): Origin[] {
  const { source, uses, tags } = operation;
  if (tags.includes('list') || tags.includes('guess')) return [];
  const taken: Origin[] = [];
  if (source && source !== 'none') {
    taken.push({
      role: 'source',
      kind: source,
      fact,
      capability: SOURCE_CAPABILITIES[source],
      target: uses[0]?.target,
    });
  }
  for (const use of uses) {
    const found = source ? undefined : sourceOf(use, scope, written);
    if (found) taken.push(found);
    if (!use.value) continue;
    if (use.capability === 'file_read') taken.push(...stopsAt(use, use.value.text, scope));
    else if (use.capability === 'env_read' && fact.kind === 'env' && !use.value.text.includes(HOLE)) {
      taken.push({
        role: 'place',
        kind: 'variable',
        key: use.value.text,
        fact,
        capability: 'env_read',
        target: use.target,
      });
    }
  }
  return taken;
}
