import { UserError } from '../core/errors.ts';
import { folderName } from './names.ts';
import { originOf, withoutCredentials } from './origin.ts';
import { parseSource } from './parse.ts';
import { offerNamed, withoutCopies } from './select.ts';
import {
  MissingRefError,
  NotFoundError,
  type Offer,
  type Reading,
  type Session,
  type Source,
  type StagedSkill,
} from './types.ts';

export interface StageOptions {
  readonly cwd: string;
  /** In place of any ref in the spelling. */
  readonly ref?: string | undefined;
  /** Names or paths of the skills that are wanted. `*` is all of them. */
  readonly skills?: readonly string[] | undefined;
  /** Picks among several skills when none is named. Without it, all are taken. */
  readonly choose?: ((offers: readonly Offer[]) => Promise<readonly Offer[]>) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: Session['onProgress'];
}

export interface Staged {
  readonly skills: readonly StagedSkill[];
  readonly notices: readonly string[];
}

type Opener = (source: Source, session: Session) => Promise<Offer[]>;

const OPENERS: Readonly<Record<Source['kind'], () => Promise<Opener>>> = {
  local: async () => (await import('./local.ts')).openLocal,
  git: async () => (await import('./git.ts')).openGit,
  download: async () => (await import('./download.ts')).openDownload,
  clawhub: async () => (await import('./clawhub.ts')).openClawHub,
  'well-known': async () => (await import('./well-known.ts')).openWellKnown,
};

/** Runs fetches that share their connections and repositories, and leaves nothing of them on disk. */
export async function withSession<T>(
  work: (session: Session) => Promise<T>,
  signal?: AbortSignal,
  onProgress?: Session['onProgress'],
): Promise<T> {
  const started = new Map<string, Promise<unknown>>();
  const once = <Result>(key: string, start: () => Promise<Result>): Promise<Result> => {
    if (!started.has(key)) started.set(key, start());
    return started.get(key) as Promise<Result>;
  };
  const session: Session = { signal, onProgress, notices: [], expected: [], cleanups: [], once };
  try {
    return await work(session);
  } finally {
    for (const cleanup of session.cleanups) cleanup();
  }
}

async function open(source: Source, session: Session): Promise<Offer[]> {
  if (source.ref && (source.kind === 'download' || source.kind === 'well-known')) {
    throw new NotFoundError(
      `${originOf(source)} is not a repository, so it has no ref ${source.ref}.`,
      'Leave the ref out.',
    );
  }
  const place = withoutCredentials(source.location);
  if (source.kind !== 'local')
    await session.once(`tell ${place}`, async () => session.onProgress?.(`Fetching ${place}`));
  const offers = await (await OPENERS[source.kind]())(source, session);
  if (offers.length > 0) return offers;
  throw new UserError(
    `${originOf(source)} holds no skill.`,
    'A skill is a folder with a SKILL.md in it. If it has moved, give its new address.',
  );
}

async function openFirst(readings: readonly Reading[], session: Session): Promise<[Reading, Offer[]]> {
  const misses = new Map<Source['kind'], NotFoundError>();
  // Each try at a private repository may ask for a password.
  const absent = new Set<string>();
  for (const reading of readings) {
    const { kind, location } = reading.source;
    if (absent.has(kind + location)) continue;
    try {
      return [reading, await open(reading.source, session)];
    } catch (error) {
      if (!(error instanceof NotFoundError)) throw error;
      if (!(error instanceof MissingRefError)) absent.add(kind + location);
      if (!misses.has(kind)) misses.set(kind, error);
    }
  }
  const errors = [...misses.values()];
  throw new UserError(errors.map(({ message }) => message).join('\n'), errors.at(-1)?.hint);
}

async function stage({ source: given, revision, name, load }: Offer): Promise<StagedSkill> {
  const skill = await load();
  const source = { ...given, location: withoutCredentials(given.location) };
  // A registry's skill is known by its slug, which is what other installers call its folder.
  const wanted = source.kind === 'clawhub' ? name : (skill.declaredName ?? name);
  return { skill, name: folderName(wanted), source, revision, origin: originOf(source) };
}

/** Fetches the skills that a spelling means, into memory. Nothing in them is run. */
export function stageSource(spec: string, options: StageOptions): Promise<Staged> {
  const readings = parseSource(spec, options.cwd).map(({ source, skill }) => ({
    source: { ...source, ref: options.ref ?? source.ref },
    skill,
  }));
  return withSession(
    async (session) => {
      const [reading, offers] = await openFirst(readings, session);
      const names = [...(options.skills ?? []), ...(reading.skill ? [reading.skill] : [])];
      let chosen: readonly Offer[] = withoutCopies(offers);
      if (names.length === 0 && chosen.length > 1 && options.choose) chosen = await options.choose(chosen);
      if (names.length > 0 && !names.includes('*'))
        chosen = [...new Set(names.map((name) => offerNamed(offers, name)))];
      const { location } = reading.source;
      if (
        /^https?:/i.test(location) &&
        URL.canParse(location) &&
        new URL(location).href !== withoutCredentials(location)
      ) {
        session.notices.push(
          `The address is kept as ${withoutCredentials(location)}. If it needs the rest, update it by installing again.`,
        );
      }
      const skills: StagedSkill[] = [];
      for (const offer of chosen) skills.push(await stage(offer));
      return { skills, notices: session.notices };
    },
    options.signal,
    options.onProgress,
  );
}

/** Fetches the one skill that a receipt or a lock file names. */
export async function stageKnown(source: Source, name: string, session: Session): Promise<StagedSkill> {
  const offers = await open(source, session);
  return stage(offers.length === 1 && offers[0] ? offers[0] : offerNamed(offers, name));
}
