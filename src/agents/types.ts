/** Names a set, so that the index can store it and `resolveSet` can list it again later. Paths are real and absolute. */
export type SetKey = { readonly agent: string; readonly project: string } | { readonly folders: readonly string[] };

export interface LoadedSkill {
  /** The folder, or the Markdown file of a single-file skill: the root's real path, then the entry's own name. */
  readonly path: string;
  /** The name that the agent gives it, where that is not the frontmatter's or the folder's (`plugin:skill`). */
  readonly name?: string;
  readonly scope: 'user' | 'project' | 'plugin' | 'system' | 'folder';
}

/** The skills that one agent loads in one project, or all those under some folders. */
export interface SkillSet {
  readonly key: SetKey;
  /** For people: `Claude Code in ~/shop`. */
  readonly title: string;
  /** Real paths of every folder that it loads from, existing or not. */
  readonly roots: readonly string[];
  /** Without the disabled and the shadowed. */
  readonly skills: readonly LoadedSkill[];
  /** What the user should know: a config that did not parse, a folder that could not be listed. */
  readonly notices: readonly string[];
}

/** Where a command installs, lists or removes. */
export interface Target {
  /** The real path of the skills folder. */
  readonly root: string;
  /** The sets that load it here: the chosen agent's first, then those of the other agents on the machine. */
  readonly sets: readonly SetKey[];
}

/** The flags by which commands choose a target. */
export interface TargetChoice {
  readonly agent?: string | undefined;
  readonly scope?: 'user' | 'project' | undefined;
  readonly dir?: string | undefined;
}
