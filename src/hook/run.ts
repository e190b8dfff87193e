import { readFileSync, writeSync } from 'node:fs';
import { isRecord } from '../agents/values.ts';
import { packagePath } from '../core/paths.ts';
import { answerOf, type Dialect, dialectNamed, dialectOf, type Objection } from './dialects.ts';
import { type Request, requestOf } from './request.ts';
import { readArguments } from './shell/arguments.ts';

/** Shorter than the time that `hook install` gives each agent, most of which carry on when a hook times out. */
const DEADLINE_SECONDS = 50;

function failure(what: string): Objection {
  return {
    action: 'deny',
    reason: `skillguard ${what}, so this was not checked.`,
    remedy:
      'The user can run `skillguard install SOURCE` in a terminal, and `skillguard hook status` to find the fault.',
  };
}

/** The gate works in another thread, so that the deadline holds however busy it is. */
function askGate(request: Request, seconds: number): Promise<Objection | undefined> {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  return new Promise((resolve) => {
    const failed = (): void => resolve(failure('failed'));
    setTimeout(() => resolve(failure('ran out of time')), seconds * 1000);
    new Worker(packagePath('dist/hook-gate.cjs'), { workerData: { request, seconds }, stdout: true })
      .on('message', resolve)
      .on('error', failed)
      .on('exit', failed);
  });
}

function finish(dialect: Dialect, payload: unknown, objection: Objection | undefined): void {
  const answer = answerOf(dialect, payload, objection);
  if (answer) writeSync(1, answer);
  // This ends a gate that is still at work, and is sooner than an orderly end.
  process.exit();
}

/** Reads one payload from stdin and answers it. */
export async function runHook(args: readonly string[]): Promise<void> {
  const { value } = readArguments(args, { valued: '--agent --deadline' });
  const name = value('--agent');
  const named = name === undefined ? undefined : dialectNamed(name);
  let payload: unknown;
  let request: Request | undefined;
  let dialect: Dialect;
  try {
    if (name !== undefined && !named) throw new Error('--agent names no agent that has hooks');
    // Cursor on Windows sends a byte-order mark, which `trim` drops.
    payload = JSON.parse(readFileSync(0, 'utf8').trim());
    if (!isRecord(payload)) throw new SyntaxError();
    dialect = dialectOf(payload, named);
    request = await requestOf(payload, dialect);
  } catch (error) {
    if (named?.agent === 'openclaw') return finish(named, payload, failure('could not read the request'));
    // Exit code 2 with a reason is a refusal in every other dialect.
    const fault = error instanceof SyntaxError ? "stdin does not hold an agent's JSON payload" : String(error);
    writeSync(2, `skillguard hook run: ${fault}. See \`skillguard hook run --help\`.\n`);
    process.exitCode = 2;
    return;
  }
  const objection = request && (await askGate(request, Number(value('--deadline')) || DEADLINE_SECONDS));
  finish(dialect, payload, request?.question.kind === 'done' ? undefined : objection);
}
