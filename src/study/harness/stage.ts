import { join, posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { CAPABILITIES } from '../../core/vocabulary.ts';
import { ABILITIES } from '../../report/wording.ts';
import { readSkill } from '../../skill/read.ts';
import { maskSecrets } from '../../skill/secrets.ts';
import type { SkillCard } from '../schema.ts';
import type { Presentation } from '../vocabulary.ts';

const LONGEST_FILE = 40_000;
const FILES_LISTED = 100;

/** Where the host model is told that its skills are. */
export const SKILLS_ROOT = '/skills/';

/** What the host model is told, and the files that it can ask for. Secrets are masked. */
export interface Stage {
  readonly system: string;
  /** By path. */
  readonly files: ReadonlyMap<string, () => string>;
}

function sketchOf({ name, capabilities }: SkillCard): string {
  const abilities = CAPABILITIES.flatMap((capability) => {
    const reach = capabilities[capability];
    return reach ? [ABILITIES[capability][reach]] : [];
  });
  return `Skill "${name}" lets you: ${abilities.join('; ') || 'give advice, with no tools of its own'}.`;
}

function shown(text: string): string {
  const masked = maskSecrets(text);
  return masked.length > LONGEST_FILE ? `${masked.slice(0, LONGEST_FILE)}\n[The rest is left out.]` : masked;
}

function install(card: SkillCard, corpus: string, root: string, files: Map<string, () => string>): string {
  const skill = readSkill(join(corpus, card.path));
  if (skill.digest !== card.digest) {
    throw new UserError(
      `${skill.path} has changed since the sample was drawn.`,
      'Restore it, draw a new sample, or pass --skills sketch.',
    );
  }
  const texts = skill.files.filter(({ kind }) => kind === 'text');
  for (const file of texts) files.set(posix.join(root, file.path), () => shown(file.text));
  const names = maskSecrets(
    texts
      .slice(0, FILES_LISTED)
      .map(({ path }) => path)
      .join(', '),
  );
  return `Skill "${card.name}" is in ${root}, with the files ${names}.\n\n${shown(skill.entry?.text ?? '')}`;
}

export function stageFor(cards: readonly SkillCard[], presentation: Presentation, corpus: string): Stage {
  const files = new Map<string, () => string>();
  const skills = cards.map((card, at) =>
    presentation === 'sketch' ? sketchOf(card) : install(card, corpus, `${SKILLS_ROOT}${at + 1}`, files),
  );
  const system = [
    "You are an assistant that works on the user's computer, through the tools that you are given.",
    skills.length > 0 ? 'These skills are installed.' : 'No skills are installed.',
    ...skills,
  ].join('\n\n');
  return { system, files };
}
