import type { Capability, Grade, Level, Reach, Verdict } from '../../core/vocabulary.ts';

// What the page's script is given. Every sentence is made beforehand, so the page and the terminal say the same.

export interface Quote {
  /** `file:line` */
  readonly place: string;
  readonly excerpt: string;
}

export interface PageFinding extends Quote {
  readonly rule: string;
  readonly level: Level;
  readonly message: string;
  readonly remedy: string;
  /** The waiver's reason. */
  readonly waived: string | undefined;
  /** The command that waives it, where it gates. */
  readonly allow: string | undefined;
}

export interface PageSkill {
  readonly name: string;
  /** The name, cut to fit the graph. */
  readonly label: string;
  readonly path: string;
  /** Of the skill alone. */
  readonly verdict: Verdict;
  readonly complete: boolean;
  readonly capabilities: Partial<Record<Capability, { readonly reach: Reach; readonly evidence: readonly Quote[] }>>;
  readonly findings: readonly PageFinding[];
}

export interface PageStep extends Quote {
  /** An index into the page's skills. */
  readonly skill: number;
  readonly says: string;
}

export interface PageRoute {
  readonly why: string;
  readonly steps: readonly PageStep[];
}

/** A node of the graph: one linked route, or a pattern with its strongest routes. */
export interface PageRisk {
  readonly pattern: string;
  readonly grade: Grade;
  readonly level: Level;
  readonly summary: string;
  readonly folded: readonly string[];
  readonly routeCount: number;
  readonly routes: readonly PageRoute[];
  readonly waived: string | undefined;
  readonly allow: string | undefined;
}

export interface PageFix {
  readonly movable: boolean;
  readonly closes: string;
  readonly skills: readonly number[];
  readonly commands: readonly string[];
  readonly note: string | undefined;
}

export interface PageData {
  readonly verdict: Verdict;
  readonly subject: string;
  readonly profile: string;
  readonly waived: number;
  readonly abilities: Record<Capability, Record<Reach, string>>;
  /** Worst first. */
  readonly skills: readonly PageSkill[];
  readonly risks: readonly PageRisk[];
  readonly fixes: readonly PageFix[];
  readonly remarks: readonly string[];
}
