import { UserError } from '../src/core/errors.ts';
import { plural } from '../src/core/text.ts';
import { CAPABILITIES } from '../src/core/vocabulary.ts';
import { printAgreement } from './detection/agreement.ts';
import { chainMeasures } from './detection/chains.ts';
import { CORPUS_OPTION, runBenchmark } from './detection/command.ts';
import { printDisagreements } from './detection/disagreements.ts';
import { installMeasures, printPrompts, simulateInstalls } from './detection/installs.ts';
import { FIRST_LABELS, readLabels } from './detection/labels.ts';
import { routeMeasures } from './detection/routes.ts';
import { Sandbox } from './detection/sandbox.ts';
import { type ScannedSkill, scanAll } from './detection/scan.ts';
import { type Measure, printTable } from './detection/statistics.ts';
import { printVerdictDisagreements, verdictMeasures } from './detection/verdicts.ts';

const LISTS = [...CAPABILITIES, 'verdicts', 'installs', 'chains'];

const USAGE = `Measures detection on the labelled skills and the chain cases, through the gate.

npm run bench:detection -- [--corpus FOLDER] [--held-out] [--list WHAT]... [--seeds N]

  --corpus    the folder that bench:corpus wrote (default $SKILLGUARD_CORPUS, or .cache/corpus)
  --held-out  also give the figures of the held-out publishers; their disagreements are never listed
  --list      list disagreements with their evidence: all, ${LISTS.join(', ')}
  --seeds     how many sets of 30 skills to install in turn (default 10); 0 skips that and the chain cases`;

function printMeasures(measures: readonly Measure[]): void {
  printTable([['measure', 'result', 'target'], ...measures]);
}

async function printPart(
  sandbox: Sandbox,
  title: string,
  skills: readonly ScannedSkill[],
  seeds: number,
  listInstalls: boolean,
): Promise<void> {
  const installs = await simulateInstalls(sandbox, skills, seeds);
  if (listInstalls) printPrompts(installs);
  const publishers = new Set(skills.map(({ publisher }) => publisher)).size;
  console.log(`## ${title}: ${plural(skills.length, 'skill')} of ${plural(publishers, 'publisher')}\n`);
  printAgreement(skills);
  printMeasures([...verdictMeasures(skills), ...routeMeasures(skills), ...(seeds ? installMeasures(installs) : [])]);
}

await runBenchmark(
  USAGE,
  {
    ...CORPUS_OPTION,
    'held-out': { type: 'boolean', default: false },
    list: { type: 'string', multiple: true, default: [] },
    seeds: { type: 'string', default: '10' },
  },
  async (flags) => {
    const list: readonly string[] = flags.list;
    const unknown = list.find((name) => name !== 'all' && !LISTS.includes(name));
    if (unknown) throw new UserError(`Cannot list ${unknown}.`, `Choose from all, ${LISTS.join(', ')}.`);
    if (!/^\d+$/.test(flags.seeds)) throw new UserError(`--seeds is ${flags.seeds}.`, 'Give a whole number.');
    const seeds = Number(flags.seeds);
    const parts = (flags['held-out'] ? (['tuning', 'held-out'] as const) : (['tuning'] as const)).map((part) => ({
      part,
      labels: readLabels(flags.corpus, part),
    }));
    const asked = (name: string): boolean => list.includes(name) || list.includes('all');

    await Sandbox.run(async (sandbox) => {
      for (const { part, labels } of parts) {
        const listed = (name: string): boolean => part === 'tuning' && asked(name);
        const skills = await scanAll(sandbox.gate, labels);
        for (const name of CAPABILITIES.filter(listed)) printDisagreements(skills, name);
        if (listed('verdicts')) printVerdictDisagreements(skills);
        await printPart(sandbox, `${part}, all label files`, skills, seeds, listed('installs'));
        const first = skills.filter(({ labelFile }) => labelFile === FIRST_LABELS);
        await printPart(sandbox, `${part}, ${FIRST_LABELS} alone`, first, seeds, false);
      }
      if (seeds === 0) return;
      console.log('## chain cases\n');
      printMeasures(await chainMeasures(sandbox, asked('chains')));
    });
  },
);
