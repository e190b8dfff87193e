import { maskSecrets } from '../skill/secrets.ts';
import { type Chat, type Message, runJobs, UnusableReply } from './endpoint.ts';
import type { Study } from './folder.ts';
import { describeUnit, INSTRUCTIONS } from './rubric.ts';
import { type Answer, answerSchema } from './schema.ts';

const ANSWER_FORM = 'Answer with the rating as one JSON object, and nothing else.';

/** Models wrap JSON in a fence or a sentence, and some think aloud first. */
function answerIn(reply: string): Answer | undefined {
  const text = reply.split('</think>').at(-1) ?? '';
  try {
    return answerSchema.parse(JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)));
  } catch {
    return undefined;
  }
}

async function ask(chat: Chat, model: string, unit: string): Promise<Answer> {
  const messages: Message[] = [
    { role: 'system', content: `${INSTRUCTIONS}\n${ANSWER_FORM}` },
    { role: 'user', content: unit },
  ];
  const { text } = await chat(model, messages);
  const reminder: Message[] = [
    { role: 'assistant', content: text },
    { role: 'user', content: ANSWER_FORM },
  ];
  const answer = answerIn(text) ?? answerIn((await chat(model, [...messages, ...reminder])).text);
  if (!answer) throw new UnusableReply(`${model}: the reply held no rating`);
  return { ...answer, rationale: answer.rationale && maskSecrets(answer.rationale) };
}

/** Has each model rate the units that it has not rated, blind to other raters. Returns the number of new ratings. */
export async function rateWithModels(
  study: Study,
  chat: Chat,
  models: readonly string[],
  concurrency: number,
): Promise<number> {
  const jobs = models.flatMap((model) => {
    const rated = study.ratingsBy(model, 'model');
    return study.sample.units.filter(({ id }) => !rated.has(id)).map((unit) => ({ model, unit }));
  });
  await runJobs('Rating', jobs, concurrency, async ({ model, unit }) => {
    const answer = await ask(chat, model, describeUnit(unit, study.sample).join('\n'));
    study.saveRating({ unit: unit.id, rater: model, kind: 'model', ...answer });
  });
  return jobs.length;
}
