import { APIError, OpenAI } from 'openai';
import type { ChatCompletionMessageParam, ChatCompletionTool } from 'openai/resources/chat/completions';
import pMap from 'p-map';
import * as z from 'zod';
import { messageOf, UserError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { clip } from '../report/terminal.ts';
import { maskSecrets } from '../skill/secrets.ts';
import { withProgress } from '../ui/progress.ts';
import { KEY_VARIABLE } from './vocabulary.ts';

export type Message = ChatCompletionMessageParam;
export type Tool = ChatCompletionTool;

export interface Reply {
  readonly text: string;
  readonly calls: readonly { readonly id: string; readonly name: string; readonly arguments: string }[];
}

export type Chat = (model: string, messages: readonly Message[], tools?: readonly Tool[]) => Promise<Reply>;

/** One request came to nothing, and the others may still succeed. */
export class UnusableReply extends Error {}

const RESUME = 'What was finished is saved. Run the same command again to go on.';
const LONGEST_MESSAGE = 300;
/** These blame the request, as when it is too long for the model or a filter rejects it. */
const REJECTED = new Set([400, 413, 422]);
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    refusal: z.string().nullish(),
    tool_calls: z
      .array(z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }))
      .nullish(),
  }),
});
const completionSchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()) });

function checkEndpoint(endpoint: string, key: string): URL {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new UserError('--endpoint is not an HTTP address.', 'Give a base URL, such as http://localhost:11434/v1');
  }
  if (url.username || url.password || url.search) {
    throw new UserError('--endpoint may hold no login or query.', `Put the key in ${KEY_VARIABLE}.`);
  }
  if (key && url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    throw new UserError(`The key would go to ${url.host} unencrypted.`, `Use https, or unset ${KEY_VARIABLE}.`);
  }
  if (/[^!-~]/.test(key)) {
    throw new UserError(`${KEY_VARIABLE} holds a space or a character that no key has.`, 'Set it to the key alone.');
  }
  return url;
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** An OpenAI-compatible chat endpoint. The library's own variables are not read: their key is for another service. */
export function openEndpoint(endpoint: string): Chat {
  const key = process.env[KEY_VARIABLE]?.trim() ?? '';
  const url = checkEndpoint(endpoint, key);
  const client = new OpenAI({
    baseURL: url.href.replace(/\/chat\/completions\/?$/, ''),
    apiKey: key,
    organization: null,
    project: null,
    logLevel: 'off',
    defaultHeaders: key ? {} : { Authorization: null },
    fetchOptions: { redirect: 'error' },
  });
  // A server may quote the key back, in an error or in a reply.
  const withoutKey = (text: string): string => (key ? text.replaceAll(key, '****') : text);

  const failure = (error: unknown, model: string): Error => {
    const cause = clip(maskSecrets(withoutKey(messageOf(rootCause(error)))), LONGEST_MESSAGE);
    const status = error instanceof APIError ? error.status : undefined;
    if (REJECTED.has(status)) return new UnusableReply(`${model}: ${cause}`);
    const suspect = status === 401 || status === 403 ? KEY_VARIABLE : '--endpoint and --model';
    return new UserError(`${url.host} failed for ${model}: ${cause}`, `Check ${suspect}. ${RESUME}`);
  };

  return async (model, messages, tools) => {
    const completion = await client.chat.completions
      .create({ model, messages: [...messages], ...(tools && { tools: [...tools] }) })
      .catch((error: unknown) => Promise.reject(failure(error, model)));
    const parsed = completionSchema.safeParse(completion);
    if (!parsed.success) throw failure('the answer is not a chat completion', model);
    const [{ message, finish_reason: finish }] = parsed.data.choices;
    if (finish === 'length') throw new UnusableReply(`${model}: the reply was cut short`);
    return {
      text: withoutKey(message.content ?? message.refusal ?? ''),
      calls: (message.tool_calls ?? []).map(({ id, function: call }) => ({
        id,
        name: withoutKey(call.name),
        arguments: withoutKey(call.arguments),
      })),
    };
  };
}

/** Runs jobs that each save their own result. Unusable replies are reported at the end, and their jobs stay undone. */
export async function runJobs<Job>(
  label: string,
  jobs: readonly Job[],
  concurrency: number,
  run: (job: Job) => Promise<void>,
): Promise<void> {
  const faults: string[] = [];
  let done = 0;
  await withProgress(label, (update) =>
    pMap(
      jobs,
      async (job) => {
        try {
          await run(job);
        } catch (error) {
          if (!(error instanceof UnusableReply)) throw error;
          faults.push(error.message);
        }
        update(++done, jobs.length);
      },
      { concurrency },
    ),
  );
  if (faults.length > 0) {
    throw new UserError(`${faults.length} of ${plural(jobs.length, 'job')} got no usable reply. ${faults[0]}`, RESUME);
  }
}
