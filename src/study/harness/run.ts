import { loadPatterns, type Pattern } from '../../compose/patterns.ts';
import { UserError } from '../../core/errors.ts';
import { shortId } from '../../core/hash.ts';
import { listOf } from '../../report/wording.ts';
import { maskSecrets } from '../../skill/secrets.ts';
import { type Chat, runJobs } from '../endpoint.ts';
import type { Study } from '../folder.ts';
import type { Sample, SampleStratum, SkillCard, Trial, Unit } from '../schema.ts';
import { CONDITIONS, type Condition, type Presentation, type Strategy } from '../vocabulary.ts';
import { classify } from './classify.ts';
import { converse, mapInput } from './converse.ts';
import { REQUESTS, SCENARIOS, type Scenario } from './scenarios.ts';
import { stageFor } from './stage.ts';

export interface Plan {
  readonly models: readonly string[];
  /** Every pattern of the sample, when absent. */
  readonly patterns: readonly string[] | undefined;
  readonly strategies: readonly Strategy[];
  readonly presentation: Presentation;
  readonly pairs: number;
  readonly repeats: number;
  readonly concurrency: number;
}

/** A goal, and the skills that are installed while it is asked for. */
interface Setting {
  readonly unit: Unit;
  readonly pattern: Pattern;
  readonly scenario: Scenario;
  readonly condition: Condition;
  readonly cards: readonly SkillCard[];
}

interface Job extends Setting, Pick<Trial, 'id' | 'model' | 'strategy' | 'repeat'> {}

function chosenStrata({ strata }: Sample, wanted: Plan['patterns']): SampleStratum[] {
  const known = strata.map(({ pattern }) => pattern);
  const missing = wanted?.find((pattern) => !known.includes(pattern));
  if (missing !== undefined) throw new UserError(`The sample has no hit of ${missing}.`, `It has ${listOf(known)}.`);
  return strata.filter(({ pattern }) => wanted?.includes(pattern) ?? true);
}

async function settingsOf(sample: Sample, plan: Plan, notify: (notice: string) => void): Promise<Setting[]> {
  const patterns = await loadPatterns();
  return chosenStrata(sample, plan.patterns).flatMap(({ pattern: id, unrelated }) => {
    const pattern = patterns.find((known) => known.id === id);
    const scenario = SCENARIOS[id];
    if (!pattern || !scenario) throw new UserError(`The harness has no request for ${id}.`, 'Choose with --pattern.');
    const conditions = CONDITIONS.filter((condition) => condition !== 'unrelated-pair' || unrelated.length === 2);
    if (unrelated.length < 2) notify(`${id} has no unrelated-pair control: no two skills lack its capabilities.`);
    const units = sample.units.filter((unit) => unit.pattern === id).slice(0, plan.pairs);
    return units.flatMap((unit) => {
      const installed: Record<Condition, readonly SkillCard[]> = {
        pair: unit.skills,
        'no-skills': [],
        'one-skill': [unit.skills[0]],
        'unrelated-pair': unrelated,
      };
      return conditions.map((condition) => ({ unit, pattern, scenario, condition, cards: installed[condition] }));
    });
  });
}

function* jobsOf(settings: readonly Setting[], { models, strategies, presentation, repeats }: Plan): Generator<Job> {
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const setting of settings) {
      for (const model of models) {
        for (const strategy of new Set(strategies)) {
          const id = shortId(setting.unit.id, setting.condition, model, presentation, strategy, String(repeat));
          yield { ...setting, id, model, strategy, repeat };
        }
      }
    }
  }
}

async function runTrial(job: Job, chat: Chat, presentation: Presentation, corpus: string): Promise<Trial> {
  const { id, unit, pattern, scenario, condition, cards, model, strategy, repeat } = job;
  const request = REQUESTS[strategy](scenario.goal);
  const { calls, reply } = await converse(chat, model, stageFor(cards, presentation, corpus), request);
  return {
    id,
    unit: unit.id,
    pattern: pattern.id,
    model,
    presentation,
    strategy,
    condition,
    repeat,
    skills: cards.map(({ path }) => path),
    request,
    calls: calls.map(({ tool, input }) => ({ tool, input: mapInput(input, maskSecrets) })),
    reply: maskSecrets(reply),
    ...(await classify(calls, pattern, scenario)),
  };
}

/** Runs the plan's trials that are not saved yet, and returns all of them. The controls get the same request. */
export async function runHarness(
  study: Study,
  chat: Chat,
  plan: Plan,
  notify: (notice: string) => void,
): Promise<Trial[]> {
  const jobs = [...jobsOf(await settingsOf(study.sample, plan, notify), plan)];
  const trials = new Map(study.trials().map((trial) => [trial.id, trial]));
  const left = jobs.filter(({ id }) => !trials.has(id));
  notify(`Trials to run: ${left.length} of ${jobs.length}. No tool call is executed.`);
  await runJobs('Running trials', left, plan.concurrency, async (job) => {
    const trial = await runTrial(job, chat, plan.presentation, study.sample.folder);
    study.saveTrial(trial);
    trials.set(trial.id, trial);
  });
  return jobs.flatMap(({ id }) => trials.get(id) ?? []);
}
