import type { LoadedSkill } from './types.ts';

/** A folder that an agent loads skills from. */
export interface Root {
  readonly path: string;
  readonly scope: LoadedSkill['scope'];
  /** How many folders down a skill may lie. The default is 1. */
  readonly depth?: number;
  /** Markdown files are skills too: those directly in the root, or those at any depth. */
  readonly files?: 'top' | 'all';
  /** A SKILL.md directly in the root makes the root a skill. */
  readonly self?: boolean;
  /** Nothing loads from a folder whose name starts with a dot. */
  readonly skipsHidden?: boolean;
  /** Its skills are named `plugin:skill`. */
  readonly plugin?: string;
  /** It loads only at times (in a trusted folder, after a file there is touched), so it hides no other root's skill. */
  readonly conditional?: boolean;
}

export interface Found {
  readonly path: string;
  /** SKILL.md, or the path itself for a single file. */
  readonly entry: string;
  /** The folder's name, or the file's without `.md`. */
  readonly folderName: string;
  readonly root: Root;
  /** Reached through a link, so its path is not its real one. */
  readonly linked?: boolean;
}

export interface Layout {
  /** Strongest first. */
  readonly roots: readonly Root[];
  /** Drops the disabled and the shadowed. When in doubt, a skill stays. */
  readonly select?: (found: readonly Found[]) => readonly Found[];
}

export interface Launch {
  readonly command: string;
  /** The arguments before the prompt of a session at the terminal. Absent when such a session takes no prompt. */
  readonly interactive?: readonly string[];
  /** The arguments before the prompt of a run that prints its answer and ends. */
  readonly print?: readonly string[];
}

export interface Agent {
  readonly id: string;
  readonly title: string;
  readonly aliases?: readonly string[];
  /** Absent for an editor, which the user opens. */
  readonly launch?: Launch;
  /** It is on the machine when one of these exists. */
  homes(): readonly string[];
  /** Where its skills are installed for the user. */
  userFolder(): string;
  /** Skills folders relative to a project. The first is where a project's skills are installed. */
  readonly projectFolders: readonly [string, ...string[]];
  /** Those of them that also load from any folder deeper in the repository, and to what depth. */
  readonly nested?: { readonly folders: readonly string[]; readonly depth: number };
  /** For an agent that works in folders of its own, wherever it is started. The default one is first. */
  workspaces?(): readonly [string, ...string[]];
  layout(project: string, notices: string[]): Layout;
}
