import { writeSync } from 'node:fs';
import type { Agent } from '../../agents/agent.ts';
import { agentNamed } from '../../agents/registry.ts';
import type { Objection } from '../dialects.ts';
import { type Effect, isFileEffect } from '../effects.ts';
import type { Request } from '../request.ts';
import type { Arrivals } from './arrival.ts';
import { dropPending, takePending } from './pending.ts';
import { APPROVAL, errorObjection, unseenObjection } from './reasons.ts';

/** What `skillguard install` would be given in place of the command. */
function sourceOf({ question }: Request): string | undefined {
  if (question.kind !== 'effects') return undefined;
  const effect = question.effects.findLast(({ kind }) => kind === 'install' || kind === 'put');
  if (effect?.kind === 'install') return effect.source;
  return effect?.kind === 'put' && 'url' in effect.content ? effect.content.url : undefined;
}

/** Fills in the arrivals, and says whether the effects take a decision that is the user's. */
async function follow(
  effects: readonly Effect[],
  cwd: string,
  caller: Agent,
  signal: AbortSignal,
  arrivals: Arrivals,
): Promise<boolean> {
  const [{ withSession }, { Forecast }, { addWritten }, { addInstalled, addPlugin }, { tampers }] = await Promise.all([
    import('../../sources/stage.ts'),
    import('./forecast.ts'),
    import('./written.ts'),
    import('./installed.ts'),
    import('./tampering.ts'),
  ]);
  return withSession(async (session) => {
    const forecast = new Forecast(effects.filter(isFileEffect), session);
    await addWritten(forecast, cwd, caller, arrivals);
    for (const effect of effects) {
      if (effect.kind === 'install') await addInstalled(effect, forecast, caller, signal, arrivals);
      else if (effect.kind === 'plugin') addPlugin(effect, cwd, arrivals);
      else arrivals.unseen ||= effect.kind === 'unseen';
    }
    return effects.some(({ kind }) => kind === 'approval') || (await tampers(forecast, cwd));
  }, signal);
}

async function objectionTo(request: Request, signal: AbortSignal): Promise<Objection | undefined> {
  const { question, cwd, call } = request;
  if (question.kind === 'done') {
    const pending = call && takePending(call);
    if (pending) await (await import('./judge.ts')).settle(pending, cwd);
    return undefined;
  }
  if (call) dropPending(call);

  const caller = agentNamed(request.agent);
  const arrivals: Arrivals = { skills: [], unseen: false };
  let isUsers = false;
  if (question.kind === 'effects') isUsers = await follow(question.effects, cwd, caller, signal, arrivals);
  else if (question.kind === 'staged') (await import('./staged.ts')).addStaged(question.payload, cwd, arrivals);
  else arrivals.skills.push(...(await import('./activation.ts')).unapproved(question.name, caller, cwd));

  const source = sourceOf(request);
  const verdict =
    arrivals.skills.length > 0 && (await (await import('./judge.ts')).judge(arrivals.skills, request, source));
  // A yes covers the whole call, so the user hears every objection to it.
  const objections = [verdict, isUsers && APPROVAL, arrivals.unseen && unseenObjection(source)].filter(
    (item) => !!item,
  );
  return objections[0] && { ...objections[0], reason: objections.map(({ reason }) => reason).join(' ') };
}

export async function decide(request: Request, signal: AbortSignal): Promise<Objection | undefined> {
  try {
    return await objectionTo(request, signal);
  } catch (error) {
    if (process.env.SKILLGUARD_DEBUG) writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
    return errorObjection(sourceOf(request));
  }
}
