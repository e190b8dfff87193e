import * as z from 'zod/mini';
import { UserError } from '../core/errors.ts';
import { stateFile } from '../core/state-file.ts';
import { LEVELS } from '../core/vocabulary.ts';

const supplier = z.object({
  name: z.string(),
  path: z.string(),
  origin: z.string(),
  /** By capability, the hash of the evidence that the user saw. */
  behaviour: z.record(z.string(), z.string()),
});

const scope = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['finding', 'link']),
    name: z.string(),
    skills: z.array(z.string()),
    paths: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('pattern'),
    name: z.string(),
    grade: z.enum(['structural', 'open']),
    suppliers: z.array(supplier),
  }),
]);

const waiver = z.object({
  /** The ids that the user was shown; the first names the waiver. */
  ids: z.tuple([z.string()], z.string()),
  level: z.enum(LEVELS),
  scope,
  reason: z.string(),
  created: z.string(),
  expires: z.optional(z.string()),
});

const approval = z.object({ digest: z.string(), origin: z.string() });

export type Supplier = z.output<typeof supplier>;
export type Waiver = z.output<typeof waiver>;
export type Approval = z.output<typeof approval>;

export const waiverFile = stateFile('waivers.json', 1, z.object({ waivers: z.array(waiver) }), { waivers: [] });

/** By path, the bytes that last passed the gate there. */
export const approvalFile = stateFile('approvals.json', 1, z.object({ approvals: z.record(z.string(), approval) }), {
  approvals: {},
});

/** The waiver that would cover something that gates. */
export interface Grant extends Pick<Waiver, 'ids' | 'level' | 'scope' | 'expires'> {
  readonly fingerprint: string;
  /** The waiver for the same pattern that this one widens, and whose reason and expiry stay. */
  readonly widens?: string | undefined;
}

/** Skills that passed the gate, joining the waiver for a pattern that they supply. */
export interface Join {
  readonly waiver: string;
  readonly suppliers: readonly Supplier[];
}

export interface Terms {
  readonly reason: string;
  readonly expires?: string | undefined;
}

export function skillsOf(scope: Waiver['scope']): string[] {
  return scope.kind === 'pattern' ? scope.suppliers.map(({ name }) => name) : scope.skills;
}

export function pathsOf(scope: Waiver['scope']): string[] {
  return scope.kind === 'pattern' ? scope.suppliers.map(({ path }) => path) : scope.paths;
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function hasExpired({ expires }: { readonly expires?: string | undefined }): boolean {
  return expires !== undefined && expires < today();
}

/** Ids do not name a set, so two sets can each have a waiver under one id. */
export function waiverKey({ ids, scope }: Pick<Waiver, 'ids' | 'scope'>): string {
  return scope.kind === 'pattern' ? `${ids[0]} ${scope.suppliers[0]?.path}` : ids[0];
}

function joined(known: Waiver, suppliers: readonly Supplier[]): Waiver {
  if (known.scope.kind !== 'pattern') return known;
  const byPath = new Map([...known.scope.suppliers, ...suppliers].map((entry) => [entry.path, entry]));
  return { ...known, scope: { ...known.scope, suppliers: [...byPath.values()] } };
}

/** A pattern that is accepted anew replaces the lapsed waiver for the same skills. */
function supersedes(scope: Waiver['scope'], old: Waiver['scope']): boolean {
  if (scope.kind !== 'pattern' || old.kind !== 'pattern' || scope.name !== old.name || scope.grade !== old.grade)
    return false;
  const paths = new Set(scope.suppliers.map(({ path }) => path));
  return old.suppliers.every(({ path }) => paths.has(path));
}

/** Recording the same grants twice changes nothing but their terms. Call it under the lock. */
export function recordWaivers(grants: readonly Grant[], joins: readonly Join[], terms: Terms): void {
  if (grants.length + joins.length === 0) return;
  const waivers = new Map(waiverFile.read().waivers.map((known) => [waiverKey(known), known]));
  for (const { waiver: key, suppliers } of joins) {
    const known = waivers.get(key);
    if (known) waivers.set(key, joined(known, suppliers));
  }
  for (const { ids, level, scope, widens, expires } of grants) {
    const known = widens === undefined || terms.expires ? undefined : waivers.get(widens);
    if (widens && known && scope.kind === 'pattern') {
      waivers.set(widens, {
        ...joined(known, scope.suppliers),
        ids: [known.ids[0], ...new Set([...known.ids.slice(1), ...ids])],
      });
    } else {
      const granted = { ids, level, scope, reason: terms.reason, created: today(), expires: terms.expires ?? expires };
      if (!widens && scope.kind === 'pattern')
        for (const [key, old] of waivers) if (supersedes(scope, old.scope)) waivers.delete(key);
      waivers.set(waiverKey(granted), granted);
    }
  }
  waiverFile.write({ waivers: [...waivers.values()] });
}

/** Revokes all of the waivers or none. Call it under the lock. */
export function revoke(ids: readonly string[]): Waiver[] {
  const { waivers } = waiverFile.read();
  const revoked = waivers.filter((known) => known.ids.some((id) => ids.includes(id)));
  const unknown = ids.find((id) => !revoked.some((known) => known.ids.includes(id)));
  if (unknown) {
    throw new UserError(
      `There is no recorded waiver ${unknown}.`,
      'See: skillguard allow --list. One from a policy file is removed there.',
    );
  }
  waiverFile.write({ waivers: waivers.filter((known) => !revoked.includes(known)) });
  // An approved skill is not new to an audit, which would hide a structural route for good.
  withdrawApprovals(
    revoked.flatMap(({ scope }) => (scope.kind === 'pattern' && scope.grade === 'structural' ? pathsOf(scope) : [])),
  );
  return revoked;
}

/** The origin stays, because the ids of other waivers are made from it. */
function withdrawApprovals(paths: readonly string[]): void {
  const { approvals } = approvalFile.read();
  recordApprovals(
    Object.fromEntries(paths.flatMap((path) => (approvals[path] ? [[path, { ...approvals[path], digest: '' }]] : []))),
  );
}

/** Call it under the lock. */
export function recordApprovals(granted: Readonly<Record<string, Approval>>): void {
  if (Object.keys(granted).length > 0)
    approvalFile.write({ approvals: { ...approvalFile.read().approvals, ...granted } });
}

/** What was accepted for a skill does not pass to whatever is put at its path next. Call it under the lock. */
export function forgetSkills(paths: readonly string[]): void {
  const { approvals } = approvalFile.read();
  if (paths.some((path) => path in approvals)) {
    approvalFile.write({
      approvals: Object.fromEntries(Object.entries(approvals).filter(([path]) => !paths.includes(path))),
    });
  }
  const { waivers } = waiverFile.read();
  let changed = false;
  const kept = waivers.flatMap((known): Waiver[] => {
    if (known.scope.kind !== 'pattern') return [known];
    const suppliers = known.scope.suppliers.filter(({ path }) => !paths.includes(path));
    changed ||= suppliers.length < known.scope.suppliers.length;
    return suppliers.length === 0 ? [] : [{ ...known, scope: { ...known.scope, suppliers } }];
  });
  if (changed) waiverFile.write({ waivers: kept });
}
