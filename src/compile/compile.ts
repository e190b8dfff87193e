import { summarise } from '../compose/summary.ts';
import type { Label } from '../core/label.ts';
import type { Gate } from '../gate/types.ts';
import { sentenceOf } from '../skill/constraints.ts';
import emitters, { type Emitter } from '../skill/emitters.static.ts';
import { allowedTools } from '../skill/frontmatter.ts';
import type { Skill } from '../skill/types.ts';
import { spotOfKey } from './declarations.ts';
import { type Diagnostic, diagnostic, stops } from './diagnostic.ts';
import { emit } from './emit.ts';
import { gainsOver } from './gains.ts';
import { type Head, headsOf } from './head.ts';
import { lower, type SkillIr } from './ir.ts';
import { mergeConstraints, ownConstraints } from './passes/constraints.ts';
import type { Neighbours } from './passes/neighbours.ts';
import { checkPermissions } from './passes/permissions.ts';
import { checkSchemas } from './passes/schemas.ts';
import { checkFiles, checkStructure } from './passes/structure.ts';
import { deriveTier, type Tier } from './passes/tier.ts';

export interface CompileTarget {
  readonly emitter: Emitter;
  readonly neighbours: Neighbours;
}

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  /** Absent when a diagnostic stops the skill. */
  readonly result?: {
    readonly tier: Tier;
    /** One for each target. */
    readonly outputs: readonly Skill[];
  };
}

function changesBetween(ir: SkillIr, output: Skill, label: Label): string[] {
  const granted = new Set(allowedTools(ir.skill.frontmatter));
  return [
    ...allowedTools(output.frontmatter).flatMap((tool) => (granted.has(tool) ? [] : `grant ${tool}`)),
    ...gainsOver(ir.label, label).map((claim) => `add ${claim}`),
    ...gainsOver(label, ir.label).map((claim) => `hide ${claim}`),
  ];
}

/**
 * The labeller passes over our fixed lines, but not over the author's words in a new place. Where any move, the result
 * is labelled again, and must be read as the source was.
 */
async function chooseHead(ir: SkillIr, gate: Pick<Gate, 'labelOf'>): Promise<Head | Diagnostic> {
  let changes: string[] = [];
  for (const head of headsOf(ir.skill, ir.head, ir.blocks)) {
    if (head.intact && ir.skill.entry?.path === 'SKILL.md' && Object.keys(head.declarations).length === 0) return head;
    const trial = emit(ir, head, [], emitters[0] as Emitter);
    changes = changesBetween(ir, trial, await gate.labelOf(trial));
    if (changes.length === 0) return head;
  }
  const message = `Rewriting the frontmatter would ${changes.join(' and ')}. Give it a name and a description, in valid YAML.`;
  return diagnostic('refusal', 'changes-meaning', spotOfKey(ir.skill, ''), message);
}

/** Parses one skill, runs the passes, and emits it for each target. It writes no skill. */
export async function compileSkill(
  skill: Skill,
  targets: readonly CompileTarget[],
  gate: Pick<Gate, 'labelOf'>,
): Promise<Compilation> {
  const faults = checkFiles(skill);
  if (faults.length > 0) return { diagnostics: faults };
  const ir = lower(skill, await gate.labelOf(skill));
  const head = await chooseHead(ir, gate);
  if ('severity' in head) return { diagnostics: [head] };

  const summary = summarise(ir.label);
  const { tier, diagnostics: onTier } = deriveTier(ir, summary);
  const own = ownConstraints(ir, tier);
  const diagnostics = [
    ...checkStructure(ir, head),
    ...(await checkSchemas(ir)),
    ...checkPermissions(ir),
    ...onTier,
    ...own.flatMap((added) =>
      added.spot ? diagnostic('note', `constraint-${added.kind}`, added.spot, sentenceOf(added)) : [],
    ),
  ];
  if (diagnostics.some(stops)) return { diagnostics };
  const outputs = targets.map(({ emitter, neighbours }) => {
    const fresh = [...own, ...neighbours.constraintsFor(head.name, summary)];
    return emit(ir, head, mergeConstraints(fresh, ir.constraints), emitter);
  });
  return { diagnostics, result: { tier, outputs } };
}
