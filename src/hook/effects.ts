/** Stands for text that only running the command would show. */
export const UNKNOWN = '\0';

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}

/** What would be at a path, or flow down a pipe. */
export type Content =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'path'; readonly path: string }
  | { readonly kind: 'url'; readonly url: string }
  | { readonly kind: 'repository'; readonly url: string; readonly ref?: string | undefined }
  | { readonly kind: 'archive'; readonly of: Content; readonly strip: number }
  | { readonly kind: 'unknown' };

export const UNSEEN: Content = { kind: 'unknown' };

/** The output of a program that prints nothing. */
export const SILENT: Content = { kind: 'text', text: '' };

export function textContent(text: string | undefined): Content {
  return text !== undefined && isKnown(text) ? { kind: 'text', text } : UNSEEN;
}

export type TextEdit =
  | {
      readonly kind: 'replace';
      readonly old: string;
      readonly text: string;
      readonly times: 'once' | 'per-line' | 'all';
    }
  | { readonly kind: 'insert'; readonly afterLine: number; readonly text: string }
  /** The hunks of one file in an `apply_patch` envelope. */
  | { readonly kind: 'hunks'; readonly lines: readonly string[] };

/** A change at an absolute path. A folder's content is merged into what is there. */
export type FileEffect =
  | { readonly kind: 'put' | 'append'; readonly path: string; readonly content: Content }
  | { readonly kind: 'link'; readonly path: string; readonly target: string }
  | { readonly kind: 'edit'; readonly path: string; readonly edit: TextEdit }
  | { readonly kind: 'remove'; readonly path: string };

export type Destination =
  | { readonly kind: 'folder'; readonly path: string }
  | { readonly kind: 'agent'; readonly agent: string; readonly global: boolean }
  /** The `skills` installer's choice, for these agents or else for those that it finds. */
  | { readonly kind: 'linked'; readonly agents: readonly string[]; readonly global: boolean }
  | { readonly kind: 'workspace'; readonly worker?: string | undefined };

/** Another installer would fetch a source, spelt as `skillguard install` takes it. */
export interface InstallEffect {
  readonly kind: 'install';
  readonly source: string;
  readonly ref?: string | undefined;
  readonly skills?: readonly string[] | undefined;
  /** The folder's name, where the command sets it. */
  readonly as?: string | undefined;
  readonly into: Destination;
  readonly cwd: string;
}

export interface PluginEffect {
  readonly kind: 'plugin';
  readonly agent: string;
  /** A folder, or `name@marketplace`. */
  readonly source: string;
}

export type Effect =
  | FileEffect
  | InstallEffect
  | PluginEffect
  /** Skills would arrive that cannot be read beforehand. */
  | { readonly kind: 'unseen' }
  /** Something that only the user may decide. */
  | { readonly kind: 'approval' };

export function isFileEffect(effect: Effect): effect is FileEffect {
  return 'path' in effect;
}
