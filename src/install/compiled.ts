import type { Target } from '../agents/types.ts';
import { compileSkill } from '../compile/compile.ts';
import { stops } from '../compile/diagnostic.ts';
import { Neighbours } from '../compile/passes/neighbours.ts';
import { emittersNamed, targetFor } from '../compile/targets.ts';
import { UserError } from '../core/errors.ts';
import { withGate } from '../gate/open.ts';
import type { GateOptions } from '../gate/types.ts';
import type { Staged } from '../sources/stage.ts';
import type { StagedSkill } from '../sources/types.ts';

/** Skills that arrive together, each in the form for an agent. The gate then judges those bytes. */
export function compileStaged(
  batch: readonly StagedSkill[],
  style: string,
  { sets }: Target,
  options: GateOptions,
): Promise<StagedSkill[]> {
  return withGate(options, async (gate) => {
    const arriving = batch.map(({ skill }) => skill);
    const neighbours = await Neighbours.of(gate, sets, arriving);
    const targets = emittersNamed([style]).map((emitter) => ({ emitter, neighbours }));
    const compiled: StagedSkill[] = [];
    for (const staged of batch) {
      const { result, diagnostics } = await compileSkill(staged.skill, targets, gate);
      const [skill] = result?.outputs ?? [];
      if (!skill) {
        const faults = diagnostics.filter(stops).map(({ file, line, message }) => `${file}:${line}: ${message}`);
        throw new UserError(`${staged.origin} cannot be compiled, and was not installed.`, faults.join('\n'));
      }
      compiled.push({ ...staged, skill, compiled: { target: style, from: staged.skill.digest } });
    }
    return compiled;
  });
}

export async function compileSelection(
  { skills, notices }: Staged,
  agent: string | undefined,
  target: Target,
  options: GateOptions,
): Promise<Staged> {
  const style = targetFor(agent);
  return {
    skills: await compileStaged(skills, style, target, options),
    notices: [...notices, `Compiled in the ${style} style. Line numbers in SKILL.md are those of the compiled file.`],
  };
}
