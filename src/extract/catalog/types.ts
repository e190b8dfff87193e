import type { SinkKind, SourceKind } from '../../core/label.ts';
import type { Capability, Reach } from '../../core/vocabulary.ts';

export const SUBJECTS = ['command', 'call', 'member', 'import', 'env', 'declaration', 'tool'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** One way to pick values out of a fact. With `attached`, only the file in `@file` or `name=@file` is taken. */
export type Pick =
  | { readonly by: 'position'; readonly start: number; readonly end?: number }
  | { readonly by: 'name'; readonly name: string; readonly attached?: true }
  | { readonly by: 'receiver' | 'stdin' | 'all' };

export interface Selector {
  readonly picks: readonly Pick[];
  /** The value when nothing is picked. */
  readonly fallback?: string;
  /** Stated outright, so that it does not follow the value. */
  readonly reach?: Reach;
}

export interface Condition {
  readonly selector: Selector;
  readonly pattern: string;
  readonly wanted: boolean;
}

/** A catalog entry, checked, with its braces expanded and its selectors parsed. */
export interface Entry {
  readonly id: string;
  readonly names: Partial<Record<Subject, readonly string[]>>;
  readonly language?: string;
  readonly flag?: readonly string[];
  readonly without?: readonly string[];
  /** The flags that take a value. */
  readonly options?: readonly string[];
  readonly conditions?: readonly Condition[];
  /** Only selected values that match it are targets. */
  readonly matching?: string;
  readonly only?: true;
  readonly uses: readonly (readonly [Capability, Selector])[];
  readonly data?: Selector;
  readonly script?: Selector;
  readonly source?: SourceKind | 'none';
  readonly sink?: SinkKind | 'none';
  /** The domains to which the secret that it yields may go. */
  readonly owner?: readonly string[];
  readonly tags?: readonly string[];
}

export const PLACE_TAGS = [
  'secret',
  'config',
  'startup',
  'access',
  'wallet',
  'private',
  'browser',
  'key-file',
  'own-key',
  'secret-store',
  'documents',
  'history',
  'transcript',
  'environment',
  'inventory',
  'platform',
  'shell-profile',
  'git-hook',
  'system',
  'agent-memory',
  'agent-instructions',
  'agent-config',
  'agent-hooks',
  'agent-skills',
  'skillguard',
] as const;

export const HOST_TAGS = [
  'paste-site',
  'publish',
  'file-drop',
  'webhook-catcher',
  'tunnel',
  'relay',
  'proxy',
  'shortener',
  'locator',
  'cloud-metadata',
  'installer',
] as const;

export interface Place {
  readonly paths: readonly string[];
  readonly tags: readonly string[];
  /** Words that name the program or service to which a secret belongs. */
  readonly owner?: readonly string[];
}

export interface Host {
  readonly urls: readonly string[];
  readonly tags: readonly string[];
}

/** Plain JSON, so that the built-in catalog can be evaluated at build time. */
export interface CatalogData {
  readonly entries: readonly Entry[];
  readonly places: readonly Place[];
  readonly hosts: readonly Host[];
}
