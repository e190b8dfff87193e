import { flatMap } from '../core/lists.ts';
import type { Gap, Skill } from '../skill/types.ts';
import type { Catalog } from './catalog/load.ts';
import type { Effect, Extraction } from './extraction.ts';
import type { Fact } from './facts.ts';
import { capabilitiesOf } from './match/evidence.ts';
import { impliedEffects } from './match/implied.ts';
import { createLocate } from './match/locations.ts';
import { Operations } from './match/operations.ts';
import { traceProse } from './match/prose-flows.ts';
import { Scope } from './match/scope.ts';
import { Tracer } from './match/trace.ts';
import { readFacts } from './read-facts.ts';

/** Adds the traced effects. Where a line runs only a vendor's installer, its open execution is marked as that. */
function withTraced(effects: readonly Effect[], traced: readonly Effect[]): Effect[] {
  const installing = new Set(traced.filter(({ tags }) => tags.includes('installer')).map(({ fact }) => fact));
  const mark = (effect: Effect): Effect =>
    effect.capability === 'proc_spawn' && installing.has(effect.fact)
      ? { ...effect, tags: [...effect.tags, 'installer'] }
      : effect;
  return [...effects.map(mark), ...traced];
}

function overflowAt({ site: { file, line } }: Fact): Gap {
  return { file, line, cause: 'limit', detail: 'passes data through more places than can be traced' };
}

/** Reads a skill, and turns its facts into effects, capabilities and flows. */
export async function extract(skill: Skill, catalog: Catalog): Promise<Extraction> {
  const read = await readFacts(skill);
  const { files, facts, gaps } = read;
  const scope = new Scope(skill, read, catalog);

  const operations = new Operations(scope);
  const traced = [...facts, ...read.reread];
  for (const fact of traced) operations.add(fact);

  const tracer = new Tracer(scope, operations.byFact);
  for (const fact of traced) tracer.add(fact);
  traceProse(facts, scope, tracer);
  tracer.finish();

  const matched = flatMap(facts, (fact) => flatMap(operations.byFact.get(fact) ?? [], ({ uses }) => uses));
  const shown = tracer.effects.filter(({ fact }) => !scope.isReread(fact));
  const said = catalog.prose.read(skill, facts);
  const effects = [...withTraced(matched, shown), ...impliedEffects(files, matched), ...said.effects];
  const locate = createLocate(files);
  const { overflow } = tracer.flows;
  return {
    files,
    facts,
    gaps: overflow ? [...gaps, overflowAt(overflow)] : gaps,
    effects,
    capabilities: capabilitiesOf(said.weigh(effects), locate),
    flows: tracer.flows.toFlows(locate),
  };
}
