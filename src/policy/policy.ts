import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { realPath, stateHome, upToRoot } from '../core/paths.ts';
import { type Grade, type Level, type Profile, worse } from '../core/vocabulary.ts';
import type { PolicyFile } from './policy-file.ts';
import type { PolicyWaiver } from './schema.ts';

const PROJECT_POLICY = 'skillguard.yaml';

/** No variable moves it, since whoever sets the environment is below the administrator. */
const MACHINE_POLICY =
  process.platform === 'win32' ? 'C:\\ProgramData\\skillguard\\policy.yaml' : '/etc/skillguard/policy.yaml';

export interface PolicyOptions {
  readonly cwd: string;
  readonly policyFile?: string | undefined;
  readonly profile?: Profile | undefined;
}

/** What a level is asked for: a finding, or a route of some grade. */
export interface Subject {
  readonly name: string;
  readonly grade?: Grade;
  /** Where the data comes from or goes, or what a finding is about. */
  readonly target?: string | undefined;
}

/** Every policy file that applies, as one. */
export interface Policy {
  readonly profile: Profile;
  readonly files: readonly PolicyFile[];
  readonly extraFiles: readonly string[];
  readonly waivers: readonly (PolicyWaiver & { readonly file: string })[];
  /** The file that forbids the user's waivers. */
  readonly waiversForbiddenBy: string | undefined;
  readonly notices: readonly string[];
  /** The level that the policy sets in place of the built-in one. */
  levelFor(subject: Subject, builtIn: Level): Level;
}

function setLevel({ content }: PolicyFile, { name, grade }: Subject): Level | undefined {
  const entry = content.levels && Object.hasOwn(content.levels, name) ? content.levels[name] : undefined;
  if (typeof entry === 'string') return grade === 'structural' ? undefined : entry;
  return grade && entry?.[grade];
}

function trusts({ content }: PolicyFile, target: string | undefined): boolean {
  if (!target || !content.trustedHosts) return false;
  const url = target.includes('://') ? target : `https://${target}`;
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return content.trustedHosts
    .map((trusted) => trusted.toLowerCase())
    .some((trusted) => (trusted.startsWith('*.') ? host.endsWith(trusted.slice(1)) : host === trusted));
}

/**
 * The machine's policy, the user's and the one from `--policy` apply in that order, and each may loosen. Then the
 * machine's and the project's set a floor. Where the machine's forbids waivers, every other one may only tighten.
 */
export async function loadPolicy(options: PolicyOptions, machinePath: string = MACHINE_POLICY): Promise<Policy> {
  const givenPath = options.policyFile === undefined ? undefined : realPath(resolve(options.cwd, options.policyFile));
  const read = async (paths: string[]): Promise<PolicyFile[]> =>
    paths.length === 0 ? [] : paths.map((await import('./policy-file.ts')).readPolicyFile);
  const present = (path: string): boolean => existsSync(path) && realPath(path) !== givenPath;

  const machine = await read([machinePath].filter(existsSync));
  const user = await read([...[join(stateHome(), 'policy.yaml')].filter(present), ...(givenPath ? [givenPath] : [])]);
  const inProject = upToRoot(options.cwd).map((folder) => join(folder, PROJECT_POLICY));
  const project = await read(inProject.filter(present));
  const files = [...machine, ...user, ...project];

  const locked = machine.some(({ content }) => content.allowWaivers === false);
  const loosening = locked ? machine : [...machine, ...user];
  const floors = locked ? files : [...machine, ...project];
  const chosenProfile = options.profile ?? user.findLast(({ content }) => content.profile)?.content.profile;

  return {
    profile: floors.some(({ content }) => content.profile === 'strict') ? 'strict' : (chosenProfile ?? 'default'),
    files,
    extraFiles: [...new Set(loosening.flatMap((file) => file.catalogFiles()))],
    waivers: loosening.flatMap(({ path, content }) =>
      (content.waivers ?? []).map((waiver) => ({ ...waiver, file: path })),
    ),
    waiversForbiddenBy: files.find(({ content }) => content.allowWaivers === false)?.path,
    notices: files
      .filter((file) => !loosening.includes(file))
      .filter(({ content }) => content.waivers?.length || content.trustedHosts?.length || content.catalogs?.length)
      .map(
        ({ path }) =>
          `${path} may only tighten, so its waivers, trusted hosts and catalogs are not used. ${
            locked ? `${machinePath} forbids them.` : 'If you vouch for it, pass it with --policy.'
          }`,
      ),
    levelFor(subject, builtIn) {
      let level = builtIn;
      for (const file of loosening) level = setLevel(file, subject) ?? level;
      if (loosening.some((file) => trusts(file, subject.target))) level = 'INFO';
      for (const file of floors) {
        if (machine.includes(file) && trusts(file, subject.target)) continue;
        level = worse(level, setLevel(file, subject) ?? level);
      }
      return level;
    },
  };
}
