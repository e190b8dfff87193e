import { shortId } from '../core/hash.ts';
import { type Evidence, type Flow, identityOf, type Label } from '../core/label.ts';
import { CAPABILITIES, type Capability } from '../core/vocabulary.ts';
import { type MaskGrade, type Masks, maskOf } from './masks.ts';

/** What composing needs of a label, small enough to load for every installed skill. */
export interface Summary extends Masks {
  readonly declaredName?: string | undefined;
  /** The capabilities that rest on more than prose. */
  readonly coded: Masks;
  /** A hash of each capability's evidence, without line numbers: it changes when the behaviour does. */
  readonly behaviour: Partial<Record<Capability, string>>;
  readonly flows: readonly Flow[];
}

/** The evidence by which a skill supplies a capability to routes of this grade, code first. */
export function supplyingEvidence(label: Label, capability: Capability, grade: MaskGrade): Evidence[] {
  return (label.capabilities[capability]?.evidence ?? []).filter(
    ({ installer, reach }) => !installer && (grade === 'structural' || reach === 'open'),
  );
}

export function summarise(label: Label): Summary {
  const masksWhere = (test: (evidence: Evidence) => boolean): Masks => {
    const at = (grade: MaskGrade): number =>
      maskOf(CAPABILITIES.filter((capability) => supplyingEvidence(label, capability, grade).some(test)));
    return { structural: at('structural'), open: at('open') };
  };
  const behaviour: Partial<Record<Capability, string>> = {};
  for (const capability of CAPABILITIES) {
    const evidence = label.capabilities[capability]?.evidence ?? [];
    const strongest = evidence.filter(({ reach }) => reach === evidence[0]?.reach);
    const parts = new Set(strongest.map((item) => `${item.reach} ${identityOf(item)}`));
    if (parts.size > 0) behaviour[capability] = shortId(...[...parts].sort());
  }
  return {
    ...masksWhere(() => true),
    declaredName: label.declaredName,
    coded: masksWhere(({ prose }) => !prose),
    behaviour,
    flows: label.flows,
  };
}
