import { unescape as percentDecode } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { messageOf, UserError } from '../core/errors.ts';
import { megabytes } from '../skill/limits.ts';
import { SOURCE_LIMITS } from './limits.ts';
import { withoutCredentials, withoutCredentialsIn } from './origin.ts';
import { NotFoundError, type Session } from './types.ts';

const MOST_REDIRECTS = 10;
const MOST_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
const SILENCE_MILLISECONDS = 30_000;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_FAULTS = new Set([429, 502, 503, 504]);

export interface Download {
  readonly status: number;
  readonly contentType: string;
  readonly bytes: Buffer;
}

function agentOf(session: Session): Promise<EnvHttpProxyAgent> {
  return session.once('http', async () => {
    // The agent announces itself as experimental on stderr, which says nothing to our users.
    const { emitWarning } = process;
    process.emitWarning = (): void => {};
    const agent = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MILLISECONDS, bodyTimeout: SILENCE_MILLISECONDS });
    process.emitWarning = emitWarning;
    session.cleanups.push(() => void agent.destroy());
    return agent;
  });
}

/** How long the server asks us to wait: a number of seconds or a date. Without its word, we back off. */
function secondsToWait({ headers }: Response, retries: number): number {
  const asked = headers.get('retry-after') ?? headers.get('ratelimit-reset') ?? '';
  const seconds = /^\d+(?:\.\d+)?$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? 2 ** retries / 4 : Math.max(0, seconds);
}

async function readBody(response: Response, mostBytes: number, shown: string): Promise<Buffer> {
  const tooLarge = new UserError(
    `${shown} is larger than ${megabytes(mostBytes)}.`,
    'Give the address of one skill, or download it and install from its folder.',
  );
  if (Number(response.headers.get('content-length')) > mostBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Follows redirects. A password in the URL goes to its own host only, and HTTPS never drops to HTTP. */
async function follow(location: string, session: Session, signal: AbortSignal): Promise<Response> {
  const first = new URL(location);
  const login = first.username && Buffer.from(percentDecode(`${first.username}:${first.password}`)).toString('base64');
  const dispatcher = await agentOf(session);
  let url = new URL(location);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (url.protocol !== 'https:' && (url.protocol !== 'http:' || first.protocol === 'https:')) {
      throw new Error(`it leads to ${withoutCredentials(url.href)}, which is not HTTPS`);
    }
    url.username = '';
    url.password = '';
    const headers: Record<string, string> = { 'user-agent': 'skillguard' };
    if (login && url.origin === first.origin) headers.authorization = `Basic ${login}`;
    const response = await fetch(url, { dispatcher, headers, redirect: 'manual', signal });
    const next = response.headers.get('location');
    if (!REDIRECTS.has(response.status) || !next) return response;
    await response.body?.cancel();
    url = new URL(next, url);
  }
  throw new Error('it redirects too many times');
}

/** A GET with any status, through the proxies of the environment and within the limits. */
export async function request(location: string, session: Session, mostBytes: number): Promise<Download> {
  const shown = withoutCredentials(location);
  const deadline = AbortSignal.timeout(SOURCE_LIMITS.milliseconds);
  const signal = AbortSignal.any(session.signal ? [deadline, session.signal] : [deadline]);
  try {
    for (let retries = 0; ; retries++) {
      const response = await follow(location, session, signal);
      if (!PASSING_FAULTS.has(response.status) || retries === MOST_RETRIES) {
        const contentType = response.headers.get('content-type') ?? '';
        return { status: response.status, contentType, bytes: await readBody(response, mostBytes, shown) };
      }
      await response.body?.cancel();
      const seconds = secondsToWait(response, retries);
      if (seconds > LONGEST_WAIT_SECONDS) {
        throw new UserError(`${shown} is busy (HTTP ${response.status}).`, `Try again in ${Math.ceil(seconds)} s.`);
      }
      session.onProgress?.(`The server is busy (HTTP ${response.status}). Trying again in ${Math.ceil(seconds)} s.`);
      await sleep(seconds * 1000, undefined, { signal });
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = withoutCredentialsIn(messageOf((error instanceof Error && error.cause) || error));
    throw new UserError(`Cannot fetch ${shown}: ${cause}`, 'Check the address, the network and HTTPS_PROXY.');
  }
}

/** A GET that must succeed. */
export async function download(
  location: string,
  session: Session,
  mostBytes: number = SOURCE_LIMITS.downloadBytes,
): Promise<Download> {
  const answer = await request(location, session, mostBytes);
  if (answer.status === 200) return answer;
  const message = `${withoutCredentials(location)} answered HTTP ${answer.status}.`;
  if (answer.status >= 500 || answer.status === 429) throw new UserError(message, 'Try again later.');
  throw new NotFoundError(message, 'Check the address, and that it needs no sign-in.');
}
