import { UserError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { maskSecrets } from '../skill/secrets.ts';
import { folderName } from '../sources/names.ts';
import { listOffers } from '../sources/select.ts';
import { type Staged, stageSource } from '../sources/stage.ts';
import type { Offer } from '../sources/types.ts';
import { canAsk } from '../ui/terminal.ts';
import { noteProgress } from './say.ts';

/** The flags by which commands pick skills from a source. */
export interface Selection {
  readonly cwd: string;
  readonly skills?: readonly string[] | undefined;
  readonly all?: boolean | undefined;
  readonly ref?: string | undefined;
  /** Another name for the one skill's folder. */
  readonly as?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

async function ask(offers: readonly Offer[], { dryRun }: Selection): Promise<Offer[]> {
  if (dryRun || !canAsk()) {
    throw new UserError(
      `The source holds ${plural(offers.length, 'skill')}.`,
      `Choose with --skill NAME (it can be repeated), or take them all with --all:\n${listOffers(offers)}`,
    );
  }
  const { choose } = await import('../ui/choose.ts');
  return choose(offers.map((offer) => ({ label: offer.name, hint: maskSecrets(offer.description), value: offer })));
}

/** The skills that the user means, under the names that they will have. None when the user cancels. */
export async function fetchSelection(spec: string, selection: Selection): Promise<Staged> {
  const { cwd, ref, all, as: name } = selection;
  if (name !== undefined && name !== folderName(name)) {
    throw new UserError(`${name} cannot be the name of a skill's folder.`, `Try --as ${folderName(name)}`);
  }
  const staged = await stageSource(spec, {
    cwd,
    ref,
    skills: all ? ['*'] : selection.skills,
    choose: (offers) => ask(offers, selection),
    onProgress: noteProgress,
  });
  if (name === undefined) return staged;
  if (staged.skills.length > 1)
    throw new UserError('--as names one skill, and several were chosen.', 'Pick one with --skill NAME.');
  return { ...staged, skills: staged.skills.map((skill) => ({ ...skill, name })) };
}
