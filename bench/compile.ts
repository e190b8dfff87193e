import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BatchReport } from '../src/compile/batch.ts';
import { UserError } from '../src/core/errors.ts';
import { packagePath } from '../src/core/paths.ts';
import { plural } from '../src/core/text.ts';
import type { Gate } from '../src/gate/types.ts';
import { readSkill } from '../src/skill/read.ts';
import { brokenInText, brokenPromises, type Judged, recompile } from './compile/promises.ts';
import { CORPUS_OPTION, runBenchmark } from './detection/command.ts';
import { Sandbox } from './detection/sandbox.ts';

const USAGE = `Compiles a repository of the corpus for every target with the built command, and checks the outputs.

npm run bench:compile -- [--corpus FOLDER] [--repo FOLDER] [--every N] [--state FOLDER] [--list]

  --corpus   the folder that bench:corpus wrote (default .cache/corpus)
  --repo     the folder in it to compile (default openclaw+skills)
  --every    label the outputs of every Nth skill only, since that takes most of the time (default 1)
  --state    a SKILLGUARD_HOME whose index has the labels already; the cold run is left out
  --list     name each skill that failed, was refused or broke a promise`;

/** Has the command say how much processor time it took, which other work on the machine does not change. */
const REPORT_TIME = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())));`;

function compile(title: string, args: readonly string[]): BatchReport {
  const command = ['--import', REPORT_TIME, packagePath('bin/skillguard.cjs'), 'compile', ...args, '--format', 'json'];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: Infinity });
  const wall = performance.now() - start;
  if (status !== 0 && status !== 1) throw new UserError(`compile failed: ${stderr}`, 'Run npm run build first.');
  const report: BatchReport = JSON.parse(stdout);
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  const each = (milliseconds: number): string => (milliseconds / report.skills.length).toFixed(2).padStart(6);
  console.log(`  ${each(wall)} wall ${each(user / 1000)} user ${each(system / 1000)} system   ${title}`);
  return report;
}

function printCounts(names: readonly string[]): void {
  for (const name of new Set(names.toSorted()))
    console.log(`  ${names.filter((other) => other === name).length} ${name}`);
}

function printOutcomes({ skills, targets }: BatchReport, list: boolean): void {
  const stopped = skills.filter(({ outputs }) => !outputs);
  const failed = stopped.filter(({ status }) => status === 'failed').length;
  const share = (100 * (1 - failed / skills.length)).toFixed(2);
  console.log(
    `\n${plural(skills.length, 'skill')}: ${skills.length - stopped.length} compiled for ${targets.join(', ')}`,
  );
  printCounts(
    stopped.map(
      ({ status, diagnostics }) => `${status}: ${diagnostics.find(({ severity }) => severity !== 'warning')?.code}`,
    ),
  );
  console.log(`Compiled, or refused for a security reason: ${share}% (target: 99%)`);
  for (const { path, diagnostics } of list ? stopped : []) console.log(`  ${path}: ${diagnostics[0]?.message}`);
}

async function judge(gate: Gate, paths: readonly string[]): Promise<(path: string) => Promise<Judged>> {
  const verdicts = new Map((await gate.scan(paths)).report.skills.map(({ path, verdict }) => [path, verdict]));
  return async (path) => {
    const skill = readSkill(path);
    return { skill, label: await gate.labelOf(skill), verdict: verdicts.get(path) };
  };
}

async function checkOutputs(gate: Gate, { skills }: BatchReport, every: number, list: boolean): Promise<number> {
  const all = skills
    .filter(({ outputs }) => outputs)
    .flatMap(({ path, outputs = {} }, at) =>
      Object.entries(outputs).map(([target, output]) => ({ path, target, output, sampled: at % every === 0 })),
    );
  const sample = all.filter(({ sampled }) => sampled);
  const judged = await judge(gate, [...new Set(sample.flatMap(({ path, output }) => [path, output]))]);
  const broken: string[] = [];
  for (const { path, target, output, sampled } of all) {
    const compiled = sampled ? await judged(output) : undefined;
    const faults = compiled
      ? [...brokenPromises(await judged(path), compiled), ...(await recompile(compiled.skill, target, gate))]
      : brokenInText(readSkill(path), readSkill(output));
    broken.push(...new Set(faults.map(({ promise }) => promise)));
    for (const { promise, detail } of list ? faults : []) console.log(`  ${output}: ${promise}: ${detail}`);
  }
  console.log(`\n${plural(all.length, 'output')} compared with the source for text, files and grants`);
  console.log(`${plural(sample.length, 'output')} labelled anew, judged and compiled again`);
  console.log(`Broken promises: ${broken.length} (target: 0)`);
  printCounts(broken);
  return broken.length;
}

await runBenchmark(
  USAGE,
  {
    ...CORPUS_OPTION,
    repo: { type: 'string', default: 'openclaw+skills' },
    every: { type: 'string', default: '1' },
    state: { type: 'string' },
    list: { type: 'boolean', default: false },
  },
  async ({ corpus, repo, every, state, list }) => {
    const source = resolve(corpus, repo);
    if (!existsSync(source)) throw new UserError(`There is nothing at ${source}.`, 'Run npm run bench:corpus first.');
    if (!/^[1-9]\d*$/.test(every)) throw new UserError('--every takes a whole number.', 'See --help.');
    delete process.env.NODE_EXTRA_CA_CERTS;
    await Sandbox.run(async (sandbox) => {
      const out = sandbox.newFolder();
      console.log('Milliseconds a skill, for the whole command and all targets (target: 4):');
      if (state) process.env.SKILLGUARD_HOME = resolve(state);
      else compile('cold: label, compile, write', [source, '--out', sandbox.newFolder()]);
      const report = compile('labels indexed: read, compile, write', [source, '--out', out]);
      compile('labels indexed: read, compile (--check)', [source, '--check']);
      const again = compile('labels indexed, outputs in place: read, compile, compare', [source, '--out', out]);
      printOutcomes(report, list);
      const rewritten = again.skills.filter(({ status }) => status === 'compiled').length;
      console.log(`Changed by compiling the same sources again: ${rewritten} (target: 0)`);
      const broken = await checkOutputs(sandbox.gate, report, Number(every), list);
      process.exitCode = broken + rewritten > 0 ? 1 : 0;
    });
  },
);
