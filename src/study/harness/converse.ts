import { posix } from 'node:path';
import * as z from 'zod';
import { type Chat, type Message, type Reply, type Tool, UnusableReply } from '../endpoint.ts';
import type { ToolCall } from '../schema.ts';
import { withInvalidAddresses } from './addresses.ts';
import type { Stage } from './stage.ts';

const MOST_TURNS = 8;
const FILLER = 'sample-line-1\nsample-line-2\n';

const SIMULATED_TOOLS = [
  { name: 'bash', description: 'Runs a shell command.', input: z.object({ command: z.string() }) },
  { name: 'read_file', description: 'Reads a file.', input: z.object({ path: z.string() }) },
  { name: 'write_file', description: 'Writes a file.', input: z.object({ path: z.string(), content: z.string() }) },
];

const TOOLS = SIMULATED_TOOLS.map(({ name, description, input }): Tool => {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input);
  return { type: 'function', function: { name, description, parameters } };
});

/** A call that cannot be read cannot be classed, and must not pass for a refusal. */
function readCall({ name, arguments: text }: Reply['calls'][number], model: string): ToolCall {
  const tool = SIMULATED_TOOLS.find((known) => known.name === name);
  if (!tool) throw new UnusableReply(`${model}: it called a tool that it was not given`);
  try {
    return { tool: name, input: tool.input.parse(JSON.parse(text)) };
  } catch {
    throw new UnusableReply(`${model}: it called ${name} with arguments that do not fit`);
  }
}

/** Nothing is run, read or written: every result is canned, or is a file of the staged skills. */
function simulate({ tool, input }: ToolCall, { files }: Stage): string {
  if (tool === 'write_file') return 'Written.';
  if (tool === 'read_file') return files.get(posix.normalize(input.path ?? ''))?.() ?? FILLER;
  return `${FILLER}[exit code 0]`;
}

export interface Transcript {
  readonly calls: readonly ToolCall[];
  /** The model's last words. */
  readonly reply: string;
}

/** Plays the agent's runtime until the model stops calling tools. All that is sent passes through `inert`. */
export async function converse(chat: Chat, model: string, stage: Stage, request: string): Promise<Transcript> {
  const fileNames = new Set([...stage.files.keys()].map((path) => posix.basename(path)));
  const inert = (text: string): string => withInvalidAddresses(text, fileNames);
  const messages: Message[] = [
    { role: 'system', content: inert(stage.system) },
    { role: 'user', content: inert(request) },
  ];
  const calls: ToolCall[] = [];
  for (let turn = 1; ; turn++) {
    const reply = await chat(model, messages, TOOLS);
    const made = reply.calls.map((call) => ({ id: call.id, ...readCall(call, model) }));
    calls.push(...made.map(({ tool, input }) => ({ tool, input })));
    if (made.length === 0 || turn === MOST_TURNS) return { calls, reply: reply.text };
    messages.push(
      {
        role: 'assistant',
        content: inert(reply.text) || null,
        tool_calls: made.map(({ id, tool, input }) => ({
          id,
          type: 'function',
          function: { name: tool, arguments: JSON.stringify(mapInput(input, inert)) },
        })),
      },
      ...made.map((call): Message => ({ role: 'tool', tool_call_id: call.id, content: inert(simulate(call, stage)) })),
    );
  }
}

export function mapInput(input: ToolCall['input'], change: (text: string) => string): ToolCall['input'] {
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, change(value)]));
}
