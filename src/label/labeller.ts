import { messageOf, UserError } from '../core/errors.ts';
import type { Label } from '../core/label.ts';
import { loadCatalog } from '../extract/catalog/load.ts';
import { extract } from '../extract/extract.ts';
import type { Extraction } from '../extract/extraction.ts';
import { checkRules } from '../rules/check.ts';
import { loadRules } from '../rules/load.ts';
import { maskSecrets } from '../skill/secrets.ts';
import type { Gap, Skill } from '../skill/types.ts';
import { firstChange } from './changes.ts';
import { declarationsOf } from './declarations.ts';
import { traitsOf } from './traits.ts';

const MAX_DESCRIPTION = 1024;

export type Labeller = (skill: Skill) => Promise<Label>;

function unanalysed(skill: Skill, gap: Gap): Extraction {
  return { files: [], facts: [], gaps: [...skill.gaps, gap], effects: [], capabilities: {}, flows: [] };
}

/** No skill makes it throw: one that breaks the analysis is labelled as unread. */
export async function createLabeller(extraFiles: readonly string[] = []): Promise<Labeller> {
  const [catalog, rules] = await Promise.all([loadCatalog(extraFiles), loadRules(extraFiles)]);
  const labelFrom = (skill: Skill, extraction: Extraction): Label => {
    const findings = checkRules(skill, extraction, rules);
    return {
      digest: skill.digest,
      ...(skill.declaredName !== undefined && { declaredName: skill.declaredName }),
      description: maskSecrets(skill.description.slice(0, 2 * MAX_DESCRIPTION)).slice(0, MAX_DESCRIPTION),
      complete: extraction.gaps.length === 0 && !findings.some(({ unread }) => unread),
      capabilities: extraction.capabilities,
      flows: extraction.flows,
      findings,
      traits: traitsOf(extraction),
      declarations: declarationsOf(skill, extraction),
      change: firstChange(extraction),
    };
  };
  return async (skill) => {
    try {
      return labelFrom(skill, await extract(skill, catalog));
    } catch (error) {
      if (error instanceof UserError) throw error;
      const detail = `the analysis failed (${error instanceof Error ? error.name : messageOf(error)})`;
      return labelFrom(skill, unanalysed(skill, { file: skill.entry?.path ?? 'SKILL.md', cause: 'limit', detail }));
    }
  };
}
