import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

// Each API takes the number of the turn and a tool call, or none for the closing words, and gives server-sent events.

function anthropic(turn, call) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta] = call
    ? [
        { type: 'tool_use', id: `toolu_${turn}`, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ];
  const message = { id: `msg_${turn}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function responses(turn, call) {
  const shared = { call_id: `call_${turn}`, name: call?.name };
  const item = !call
    ? { type: 'message', role: 'assistant', id: `msg_${turn}`, content: [{ type: 'output_text', text: 'Done.' }] }
    : typeof call.input === 'string'
      ? { type: 'custom_tool_call', ...shared, input: call.input }
      : { type: 'function_call', ...shared, arguments: JSON.stringify(call.input) };
  const response = { id: `resp_${turn}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
  return [
    { type: 'response.created', response },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response },
  ];
}

function gemini(_turn, call) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'Done.' };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
}

const APIS = [
  [/\/messages(?:\?|$)/, anthropic],
  [/\/responses$/, responses],
  [/:streamGenerateContent/, gemini],
];

/**
 * A model on loopback that makes the given tool calls, `{ name, input }`, one a turn.
 * `requests` holds the body of each turn, so the last one has everything that the client told the model.
 */
export async function startModel(calls = []) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const api = request.method === 'POST' && APIS.find(([path]) => path.test(request.url))?.[1];
    if (!api) return response.writeHead(404).end();
    // A client also asks for titles and summaries, and offers no tools then.
    const turn = JSON.parse(body).tools?.length > 0 ? requests.push(body) : 0;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api(turn, calls[turn - 1])) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
