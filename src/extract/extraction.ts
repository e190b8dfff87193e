import type { Capabilities, Flow } from '../core/label.ts';
import type { Capability, Reach } from '../core/vocabulary.ts';
import type { Gap, SkillFile } from '../skill/types.ts';
import type { Fact } from './facts.ts';

/** What the readers found in one skill. */
export interface SkillFacts {
  /** The skill's files, and the members of its archives. */
  readonly files: readonly SkillFile[];
  readonly facts: readonly Fact[];
  /** From reading scripts again, with their imports or along other branches. They give flows and nothing else. */
  readonly reread: readonly Fact[];
  /** For a fact in an imported or sourced file, the script that was being read. */
  readonly entryOf: ReadonlyMap<Fact, string>;
  /** The skill's own gaps, and those met in reading it. */
  readonly gaps: readonly Gap[];
}

/** One use of a capability. Facts in every context have effects; only `script`, `step` and `auto` ones become evidence. */
export interface Effect {
  readonly fact: Fact;
  /** The id of the catalog entry that matched. */
  readonly entry: string;
  readonly capability: Capability;
  readonly reach: Reach;
  /** The host, path, variable or program, with HOLE for unknown parts. */
  readonly target?: string;
  /** What the catalog says of the operation and of its target, such as `delete`, `secret`, `startup` or `paste-site`. */
  readonly tags: readonly string[];
}

/** What the matcher made of the facts. */
export interface Extraction extends Omit<SkillFacts, 'reread' | 'entryOf'> {
  readonly effects: readonly Effect[];
  readonly capabilities: Capabilities;
  readonly flows: readonly Flow[];
}
