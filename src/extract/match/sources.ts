import type { Capability } from '../../core/vocabulary.ts';
import { type Fact, HOLE, literal, type Value } from '../facts.ts';
import type { Operation, Use } from './operations.ts';
import { placeKeys } from './paths.ts';
import type { Scope } from './scope.ts';
import { clipboardAt, handOff, type Origin, type Source, type Stop } from './steps.ts';

/** `$NAME/x` is one place for every skill, though the variable's value is not known. */
function keyUnderVariable(text: string, value: Value | undefined): string | undefined {
  const [maker, other] = value?.from ?? [];
  if (maker?.kind !== 'env' || other || value?.caller || !/^…\/[^…]+$/.test(text)) return undefined;
  return `$${maker.name.text}${text.slice(HOLE.length)}`;
}

/** A skill's own input or output. It is kept by file, since another skill may run just one of its scripts. */
export function ownHandOff(kind: 'input' | 'output', fact: Fact, capability: Capability, scope: Scope): Stop {
  return { ...handOff(kind, `@self/${scope.scriptOf(fact)}`, fact, capability), target: '@self' };
}

export function stopsAt(
  { fact, capability, value }: Pick<Use, 'fact' | 'capability' | 'value'>,
  text: string,
  scope: Scope,
): Stop[] {
  const { path } = scope.locate(text);
  const access = capability === 'file_write' ? 'write' : scope.isDocumented(fact) ? 'example' : 'read';
  const underVariable = keyUnderVariable(path, value);
  const keys = underVariable ? [underVariable] : placeKeys(text, path, access);
  return keys.map((key) => ({ role: 'place', kind: 'path', key, fact, capability, target: underVariable ?? path }));
}

/** A file in a general folder such as ~/Documents is the user's private data only when the skill picks it. */
function isPrivateData({ fact, value, tags, target = '' }: Use, scope: Scope, written: ReadonlySet<string>): boolean {
  if (!tags.includes('documents')) return true;
  if (value?.caller || written.has(target) || /config|settings|token|key|credential|state/i.test(target)) return false;
  return !scope.isDocumented(fact) || !/[^*]\.\w+$/.test(target);
}

function sourceOf(
  use: Use,
  owners: readonly string[] | undefined,
  scope: Scope,
  written: ReadonlySet<string>,
): Source | undefined {
  const { fact, capability, target, tags, reach } = use;
  const source = { role: 'source', fact, capability, target } as const;
  switch (capability) {
    case 'file_read':
      return tags.includes('private') && isPrivateData(use, scope, written)
        ? { ...source, kind: 'private-file' }
        : undefined;
    case 'cred_access':
      if (tags.includes('secret')) {
        return {
          ...source,
          kind: 'secret',
          owners: scope.locate(target ?? '').places.flatMap((place) => place.owner ?? []),
        };
      }
      // The secret that the caller named is the caller's choice.
      if (reach === 'open') return use.value?.caller ? undefined : { ...source, kind: 'secret', owners };
      return use.value && { ...source, kind: 'secret', own: tags.includes('key-file') ? 'file' : 'key' };
    case 'env_read':
      return reach === 'open' && !use.value?.caller ? { ...source, kind: 'environment' } : undefined;
    case 'sys_info':
      return reach === 'open' && !tags.includes('locator') && !tags.includes('gauge')
        ? { ...source, kind: 'inventory' }
        : undefined;
    case 'net_out':
      // What a client prints about its own service, with no address given, is not a download.
      if (tags.includes('loopback') || !(use.value || fact.kind === 'call')) return undefined;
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

/** The data that an operation itself takes. `written` holds the paths that the skill writes. */
export function takenBy(fact: Fact, operation: Operation, scope: Scope, written: ReadonlySet<string>): Origin[] {
  const { source, uses, tags, owner } = operation;
  if (tags.includes('list') || tags.includes('guess') || source === 'none') return [];
  const taken: Origin[] = tags.includes('clipboard') ? [clipboardAt(fact)] : [];
  if (source)
    taken.push({
      role: 'source',
      kind: source,
      fact,
      capability: SOURCE_CAPABILITIES[source],
      target: uses[0]?.target,
    });
  const files = new Set(uses.filter(({ capability }) => capability === 'file_read').map(({ value }) => value));
  for (const use of uses) {
    const { capability, value, reach, target } = use;
    const found = source ? undefined : sourceOf(use, owner, scope, written);
    const origins: Origin[] = found ? [found] : [];
    if (value && capability === 'file_read') {
      origins.push(...stopsAt(use, value.text, scope));
      if (value.caller && reach === 'open') origins.push(ownHandOff('input', fact, capability, scope));
    } else if (fact.kind === 'env' && capability === 'env_read' && target && !target.includes(HOLE)) {
      origins.push({ role: 'place', kind: 'variable', key: target, fact, capability, target });
    }
    taken.push(
      ...(value && files.has(value) ? origins.map((origin) => ({ ...origin, inFile: true as const })) : origins),
    );
  }
  return taken;
}

/** What is in the file that a sentence or an argument names. */
export function contentOf(fact: Fact, text: string, scope: Scope): Origin[] {
  const { path, tags } = scope.locate(text);
  const use = { fact, entry: 'named-file', reach: 'fixed', target: path, tags, value: literal(text) } as const;
  const uses: Use[] = [{ ...use, capability: 'file_read' }];
  if (tags.includes('secret') || tags.includes('key-file')) uses.push({ ...use, capability: 'cred_access' });
  return takenBy(fact, { uses, data: [], tags: [] }, scope, new Set());
}
