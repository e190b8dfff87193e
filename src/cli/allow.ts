import { stringify } from 'yaml';
import { UserError } from '../core/errors.ts';
import { plural, printable } from '../core/text.ts';
import { withGate } from '../gate/open.ts';
import { findShown } from '../gate/refusals.ts';
import type { Admission, GateOptions } from '../gate/types.ts';
import { type Grant, hasExpired, revoke, skillsOf, type Terms, waiverFile } from '../policy/ledger.ts';
import { loadPolicy } from '../policy/policy.ts';
import { writtenWaiver } from '../policy/waivers.ts';
import { safeJson } from '../report/json.ts';
import { withLock } from '../store/lock.ts';
import { chosenSets } from './chosen-sets.ts';

const DAY_MS = 86_400_000;
const NAMES_SHOWN = 4;

interface AllowOptions extends GateOptions {
  readonly reason?: string | undefined;
  readonly expires?: string | undefined;
  readonly all?: boolean;
  readonly agent?: string | undefined;
  readonly dir?: string[] | undefined;
  readonly print?: boolean;
  readonly format: 'text' | 'json';
}

function lastDay(text: string): string {
  const date = new Date(/^\d{1,4}d$/.test(text) ? Date.now() + Number.parseInt(text, 10) * DAY_MS : text);
  const day = Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
  if (!day || (day !== text && !text.endsWith('d'))) {
    throw new UserError(
      `--expires ${text} is not a date.`,
      'Write it as YYYY-MM-DD, or as a number of days such as 30d.',
    );
  }
  if (hasExpired({ expires: day }))
    throw new UserError(`--expires ${text} is in the past.`, 'Give today or a later day.');
  return day;
}

function termsOf({ reason, expires }: AllowOptions): Terms {
  if (!reason?.trim()) throw new UserError('A waiver needs a reason.', 'Add --reason "why this is acceptable".');
  return { reason: reason.trim(), expires: expires === undefined ? undefined : lastDay(expires) };
}

function grantsFor(id: string): readonly Grant[] {
  const shown = findShown(id);
  if (!shown) {
    throw new UserError(
      `No recent install, audit or scan listed ${id}.`,
      'Run that command again, without --pairs, and copy an id from its report.',
    );
  }
  return shown.grants;
}

function subjectOf({ scope }: Pick<Grant, 'scope'>): string {
  const skills = skillsOf(scope);
  const more = skills.length > NAMES_SHOWN ? ` and ${skills.length - NAMES_SHOWN} more` : '';
  const kind = scope.kind === 'pattern' ? scope.grade : scope.kind === 'link' ? 'linked' : 'finding';
  return printable(`${scope.name} (${kind}) in ${skills.slice(0, NAMES_SHOWN).join(', ')}${more}`);
}

function asPolicy(grants: readonly Grant[], terms: Terms): string {
  const lines = stringify({ waivers: grants.map((grant) => ({ ...writtenWaiver(grant), ...terms })) }).trimEnd();
  return lines.split('\n').map(printable).join('\n');
}

export async function grantWaivers(ids: readonly string[], options: AllowOptions): Promise<string> {
  if (ids.length === 0 && !options.all) {
    throw new UserError(
      'There is nothing to allow.',
      'Give the ids from a report, or --all; --list shows the waivers.',
    );
  }
  const terms = termsOf(options);
  return withGate(options, async (gate) => {
    const audit = options.all ? await gate.audit(chosenSets(options.dir ?? [], options.agent, options.cwd)) : undefined;
    const named = new Map(ids.flatMap(grantsFor).map((grant) => [JSON.stringify(grant), grant]));
    const admission: Admission = {
      grants: [...(audit?.admission.grants ?? []), ...named.values()],
      // An approval does not expire, so a baseline that should gets waivers alone.
      approvals: audit && !terms.expires ? audit.admission.approvals : {},
      joins: [],
      sets: [],
    };
    if (options.print) return asPolicy(admission.grants, terms);
    await gate.allow(admission, terms);
    if (admission.grants.length === 0) {
      return options.all
        ? 'Nothing there gates, so no waiver was needed.'
        : 'That did not gate in the last report, so no waiver was recorded.\nIf it gates now, run the scan, audit or install again, then allow it.';
    }
    const until = terms.expires ? ` until ${terms.expires}` : '';
    return [
      ...admission.grants.map((grant) => `${grant.ids[0]}  ${grant.level.padEnd(6)}  ${subjectOf(grant)}`),
      `Recorded ${plural(admission.grants.length, 'waiver')}${until}. To take one back: skillguard allow --revoke ID`,
    ].join('\n');
  });
}

export async function listWaivers(options: AllowOptions): Promise<string> {
  const { waivers } = waiverFile.read();
  const written = (await loadPolicy(options)).waivers;
  if (options.format === 'json') {
    const recorded = waivers.map(({ ids, scope, ...terms }) => ({
      id: ids[0],
      kind: scope.kind,
      name: scope.name,
      skills: skillsOf(scope),
      ...terms,
    }));
    return safeJson({ schemaVersion: 1, waivers: [...recorded, ...written] }, 2);
  }
  const termsLine = (terms: Terms): string =>
    `  ${printable(terms.reason)}${terms.expires ? ` (${hasExpired(terms) ? 'expired' : 'until'} ${terms.expires})` : ''}`;
  const lines = [
    ...waivers.flatMap((waiver) => [`${waiver.ids[0]}  ${subjectOf(waiver)}`, termsLine(waiver)]),
    ...written.flatMap((waiver) => [
      printable(
        `${waiver.id ?? `${waiver.rule ?? waiver.pattern} in ${waiver.skill ?? waiver.skills?.join(', ')}`}, from ${waiver.file}`,
      ),
      termsLine(waiver),
    ]),
  ];
  return lines.length === 0 ? 'There are no waivers.' : lines.join('\n');
}

export async function revokeWaivers(ids: readonly string[]): Promise<string> {
  if (ids.length === 0) throw new UserError('There is nothing to revoke.', 'Give ids from: skillguard allow --list');
  const revoked = await withLock(() => revoke(ids));
  return revoked.map((waiver) => `Revoked ${waiver.ids[0]}  ${subjectOf(waiver)}`).join('\n');
}
