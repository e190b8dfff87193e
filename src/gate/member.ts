import { basename } from 'node:path';
import type { LoadedSkill } from '../agents/types.ts';
import type { FlowOwner } from '../compose/links.ts';
import type { Summary } from '../compose/summary.ts';
import type { Flow, Label } from '../core/label.ts';
import { realPath } from '../core/paths.ts';
import type { Approval } from '../policy/ledger.ts';
import type { Holder } from '../policy/waivers.ts';
import type { SkillPointer } from './report.ts';
import type { Labelled } from './types.ts';

export interface LabelHandle {
  readonly digest: string;
  readonly summary: Summary;
  readonly label: Label;
}

export interface Placement extends LoadedSkill {
  /** Where a candidate would land. */
  readonly destination?: string;
  /** Its own real path, unless it came through the gate. */
  readonly origin?: string;
}

/** A skill as the gate sees it: installed, or a candidate. */
export class Member implements Holder, FlowOwner {
  readonly name: string;
  readonly path: string;
  readonly home: string;
  readonly scope: LoadedSkill['scope'];
  readonly digest: string;
  readonly summary: Summary;
  readonly flows: readonly Flow[];
  readonly approval: Labelled['approval'];
  readonly #handle: LabelHandle;
  #origin: string | undefined;

  constructor(placement: Placement, handle: LabelHandle, approval?: Approval) {
    this.path = placement.path;
    this.home = placement.destination ?? placement.path;
    this.scope = placement.scope;
    this.digest = handle.digest;
    this.summary = handle.summary;
    this.flows = handle.summary.flows;
    this.name = placement.name ?? handle.summary.declaredName ?? this.folder;
    this.approval = approval ? (approval.digest === handle.digest ? 'approved' : 'changed') : 'none';
    this.#handle = handle;
    this.#origin = placement.origin;
  }

  get folder(): string {
    return basename(this.home, '.md');
  }

  get names(): string[] {
    return [...new Set([this.folder, this.summary.declaredName ?? this.folder])];
  }

  get origin(): string {
    this.#origin ??= realPath(this.path);
    return this.#origin;
  }

  get label(): Label {
    return this.#handle.label;
  }

  pointer(): SkillPointer {
    return { name: this.name, path: this.home, scope: this.scope };
  }

  labelled(): Labelled {
    return { name: this.name, path: this.path, label: this.label, approval: this.approval };
  }
}
