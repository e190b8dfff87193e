import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { codeOf, messageOf, UserError } from '../core/errors.ts';

const BATCH_CHARACTERS = 1 << 16;

/** Each batch is accepted before the next is made, so a slow reader holds the producer back. */
async function pour(chunks: Iterable<string>, stream: Writable): Promise<void> {
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));
  // A failure arrives through the callback; unheard, its event would end the process.
  stream.once('error', () => {});
  let batch = '';
  for (const chunk of chunks) {
    batch += chunk;
    if (batch.length < BATCH_CHARACTERS) continue;
    await write(batch);
    batch = '';
  }
  await write(batch);
}

/** A reader that has seen enough, such as `head`, is no failure. */
export async function writeStdout(chunks: Iterable<string>): Promise<void> {
  try {
    await pour(chunks, process.stdout);
  } catch (error) {
    if (codeOf(error) !== 'EPIPE') throw error;
  }
}

export async function writeFile(chunks: Iterable<string>, path: string): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const stream = createWriteStream(path);
    await pour(chunks, stream).finally(() => stream.end());
  } catch (error) {
    if (!codeOf(error)) throw error;
    throw new UserError(`Cannot write ${path}: ${messageOf(error)}`, 'Give --output a file that you may write.');
  }
}
