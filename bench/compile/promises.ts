import { compileSkill } from '../../src/compile/compile.ts';
import { gainsOver } from '../../src/compile/gains.ts';
import { Neighbours } from '../../src/compile/passes/neighbours.ts';
import { emittersNamed } from '../../src/compile/targets.ts';
import type { Label } from '../../src/core/label.ts';
import type { Verdict } from '../../src/core/vocabulary.ts';
import type { Gate } from '../../src/gate/types.ts';
import { allowedTools, bodyOf } from '../../src/skill/frontmatter.ts';
import type { Skill } from '../../src/skill/types.ts';

export interface Judged {
  readonly skill: Skill;
  readonly label: Label;
  readonly verdict?: Verdict | undefined;
}

export interface Fault {
  readonly promise: string;
  readonly detail: string;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Each line of the body must be there whole and in order, and each word of the frontmatter somewhere. */
function lostText(source: Skill, output: Skill): string[] {
  const text = source.entry?.text ?? '';
  const emitted = output.entry?.text ?? '';
  const body = bodyOf(text, source.frontmatter);
  const words = new Set(wordsOf(emitted));
  const lost = wordsOf(text.slice(0, text.length - body.length)).filter((word) => !words.has(word));
  const lines = bodyOf(emitted, output.frontmatter).split('\n');
  let next = 0;
  for (const line of body.split('\n').filter(Boolean)) {
    const at = lines.indexOf(line, next);
    if (at < 0) lost.push(line);
    else next = at + 1;
  }
  return lost;
}

function resourcesOf({ files, entry }: Skill): string[] {
  return files
    .filter((file) => file !== entry)
    .map(({ path, sha256, executable }) => `${path} ${sha256} ${executable}`);
}

function missingFrom(known: readonly string[], items: readonly string[]): string[] {
  const held = new Set(known);
  return items.filter((item) => !held.has(item));
}

function faultsIn(details: Readonly<Record<string, readonly string[]>>): Fault[] {
  return Object.entries(details).flatMap(([promise, list]) => list.map((detail) => ({ promise, detail })));
}

/** Compares an output's bytes with its source's, without the compiler's idea of what it added. */
export function brokenInText(source: Skill, output: Skill): Fault[] {
  const [before, after] = [resourcesOf(source), resourcesOf(output)];
  const { frontmatter, declaredName, description } = output;
  return faultsIn({
    'lost text': lostText(source, output),
    'changed file': [...missingFrom(before, after), ...missingFrom(after, before)],
    'new grant': missingFrom(allowedTools(source.frontmatter), allowedTools(frontmatter)),
    'not loadable': frontmatter.state === 'yaml' && declaredName && description ? [] : ['frontmatter'],
  });
}

export function brokenPromises(source: Judged, output: Judged): Fault[] {
  const inLabel = faultsIn({
    'new capability or finding': gainsOver(source.label, output.label),
    'hidden capability or finding': gainsOver(output.label, source.label),
    'changed verdict': source.verdict === output.verdict ? [] : [`${source.verdict} to ${output.verdict}`],
  });
  return [...brokenInText(source.skill, output.skill), ...inLabel];
}

export async function recompile(output: Skill, target: string, gate: Gate): Promise<Fault[]> {
  const neighbours = await Neighbours.of(gate, []);
  const targets = emittersNamed([target]).map((emitter) => ({ emitter, neighbours }));
  const again = (await compileSkill(output, targets, gate)).result?.outputs[0];
  return again?.digest === output.digest
    ? []
    : [{ promise: 'changed when compiled', detail: again?.entry?.text ?? '' }];
}
