import { summarise } from '../compose/summary.ts';
import type { Label } from '../core/label.ts';
import type { Profile } from '../core/vocabulary.ts';
import { runCheck } from '../gate/check.ts';
import { loadLaw } from '../gate/law.ts';
import { Member } from '../gate/member.ts';
import type { Report } from '../gate/report.ts';
import { createLabeller } from '../label/labeller.ts';
import { Waivers } from '../policy/waivers.ts';
import { skillFromFiles } from '../skill/assemble.ts';
import { readSkill } from '../skill/read.ts';

export interface GuardOptions {
  /** `strict` adds the test on the structural union. */
  readonly profile?: Profile;
  /** A policy file that you vouch for, as with `--policy`. */
  readonly policyFile?: string;
}

/** A skill that is not on disk. */
export interface SkillContents {
  /** The name of its folder. */
  readonly name: string;
  /** By path inside the skill, with `/`. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
}

/** Plain JSON: store it, and check it later with the same version of skillguard. */
export interface LabelledSkill {
  readonly name: string;
  /** Tells skills apart. For one that is not on disk, it is the name that was given. */
  readonly path: string;
  readonly label: Label;
}

export interface Guard {
  /** Reads a skill's folder, Markdown file or contents. Nothing in it is run. */
  label(skill: string | SkillContents): Promise<LabelledSkill>;
  /** Checks a skill against the set that it would join. A member with the same `path` is its old version. */
  check(skill: LabelledSkill, set?: readonly LabelledSkill[]): Report;
}

function memberOf({ path, label }: LabelledSkill): Member {
  return new Member(
    { path, origin: path, scope: 'folder' },
    { digest: label.digest, summary: summarise(label), label },
  );
}

/** Loads the catalog and the policy once. A guard writes nothing, and uses neither the index nor recorded waivers. */
export async function createGuard(options: GuardOptions = {}): Promise<Guard> {
  const law = await loadLaw({ ...options, cwd: process.cwd() });
  const labeller = await createLabeller(law.policy.extraFiles);
  return {
    async label(source) {
      const skill =
        typeof source === 'string'
          ? readSkill(source)
          : skillFromFiles(
              source.name,
              Object.entries(source.files).map(([path, bytes]) => ({
                path,
                bytes: Buffer.from(bytes),
                executable: false,
              })),
            );
      return { name: skill.name, path: skill.path, label: await labeller(skill) };
    },
    check(skill, members = []) {
      const others = members.filter(({ path }) => path !== skill.path).map(memberOf);
      const set = { key: { folders: [] }, title: 'the given set', roots: [], skills: others, notices: [] };
      const trial = { set, judged: [memberOf(skill)], others, judgedAreInstalled: false };
      return runCheck('install', [trial], { ...law, waivers: new Waivers([], law.policy.waivers) }).report;
    },
  };
}
