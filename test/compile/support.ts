import { readFileSync } from 'node:fs';
import { brokenPromises, recompile } from '../../bench/compile/promises.ts';
import { compileSkill } from '../../src/compile/compile.ts';
import { Neighbours } from '../../src/compile/passes/neighbours.ts';
import { emittersNamed } from '../../src/compile/targets.ts';
import { createLabeller } from '../../src/label/labeller.ts';
import { skillFromFiles } from '../../src/skill/assemble.ts';
import { bodyOf } from '../../src/skill/frontmatter.ts';
import { additionsTo } from '../../src/skill/markup.ts';

export const TARGETS = ['claude', 'codex', 'gemini', 'kimi'];
export const labelOf = await createLabeller();
const gate = { labelOf, label: async () => [] };

export const read = (path) => readFileSync(path, 'utf8');

export function skillOf(text, files = {}, name = 'demo') {
  const all = Object.entries({ 'SKILL.md': text, ...files });
  return skillFromFiles(
    `/skills/${name}`,
    all.map(([path, content]) => ({ path, bytes: Buffer.from(content), executable: path.endsWith('.sh') })),
  );
}

/** With one line of `head`, the body starts on line 6. */
export function entry(body, head = 'license: MIT', name = 'demo') {
  return `---\nname: ${name}\ndescription: A skill for a test.\n${head}\n---\n${body}\n`;
}

/** Compiles for every target, and reads each output from its bytes as an agent would. */
export async function compile(skill, installed = []) {
  const neighbours = await Neighbours.of(gate, [], installed);
  const targets = emittersNamed(TARGETS).map((emitter) => ({ emitter, neighbours }));
  const { diagnostics, result } = await compileSkill(skill, targets, gate);
  const outputs = result?.outputs.map(({ path, files, links }) => skillFromFiles(path, files, links)) ?? [];
  const [first] = outputs;
  const constraints = first ? additionsTo(bodyOf(first.entry.text, first.frontmatter)).constraints : [];
  return {
    diagnostics,
    outputs,
    tier: result?.tier,
    text: Object.fromEntries(outputs.map((output, at) => [TARGETS[at], output.entry.text])),
    constraints: Object.fromEntries(constraints.map(({ kind, names }) => [kind, names])),
    problems: diagnostics
      .filter(({ severity }) => severity !== 'note')
      .map(({ code, file, line }) => `${code} ${file}:${line}`),
  };
}

/** Every promise that some output breaks. */
export async function faultsOf(skill, outputs) {
  const source = { skill, label: await labelOf(skill) };
  const faults = [];
  for (const [at, output] of outputs.entries()) {
    faults.push(...brokenPromises(source, { skill: output, label: await labelOf(output) }));
    faults.push(...(await recompile(output, TARGETS[at], gate)));
  }
  return faults;
}
