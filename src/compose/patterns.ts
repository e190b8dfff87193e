import type { SinkKind, SourceKind } from '../core/label.ts';
import type { Capability, Severity } from '../core/vocabulary.ts';
import type { Mask } from './masks.ts';
import builtIn from './patterns.static.ts';

/** A forbidden conjunction of capabilities. */
export interface Pattern {
  readonly id: string;
  readonly capabilities: readonly Capability[];
  readonly mask: Mask;
  readonly severity: Severity;
  readonly summary: string;
  readonly example?: string | undefined;
  readonly links: readonly { readonly from: SourceKind; readonly to: SinkKind }[];
}

export async function loadPatterns(extraFiles: readonly string[] = []): Promise<readonly Pattern[]> {
  if (extraFiles.length === 0) return builtIn;
  const { readPatterns } = await import('./pattern-file.ts');
  return readPatterns(extraFiles, builtIn);
}
