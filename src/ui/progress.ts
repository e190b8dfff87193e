import { plural, printable } from '../core/text.ts';
import { clip } from '../report/terminal.ts';

export interface Progress {
  update(done: number, total: number): void;
  /** Erases the line. A later update draws it again. */
  stop(): void;
}

const QUIET_MS = 400;
const FRAME_MS = 100;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const BAR_CELLS = 20;
const ERASE = '\r\x1b[K';

function meter(done: number, total: number): string {
  const filled = Math.round(BAR_CELLS * Math.min(1, done / total));
  const digits = (count: number): string => plural(count, '', '').trimEnd();
  return `  ${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)}  ${digits(done)} of ${digits(total)}`;
}

/** One line on a terminal's stderr, once the work has proved long. */
export function progress(label: string, stream: NodeJS.WriteStream = process.stderr): Progress {
  if (!stream.isTTY || process.env.TERM === 'dumb') return { update() {}, stop() {} };
  let due = Date.now() + QUIET_MS;
  let frame = 0;
  let count = '';
  const draw = (): void => {
    if (Date.now() < due) return;
    due = Date.now() + FRAME_MS;
    const line = `${SPINNER[frame++ % SPINNER.length]} ${printable(label)}${count}`;
    stream.write(ERASE + clip(line, (stream.columns || 80) - 1));
  };
  const timer = setInterval(draw, FRAME_MS).unref();
  return {
    update(done, total) {
      count = total > 1 ? meter(done, total) : '';
      // Synchronous work starves the timer.
      draw();
    },
    stop() {
      clearInterval(timer);
      if (frame > 0) stream.write(ERASE);
      frame = 0;
    },
  };
}

export async function withProgress<T>(label: string, work: (update: Progress['update']) => Promise<T>): Promise<T> {
  const { update, stop } = progress(label);
  try {
    return await work(update);
  } finally {
    stop();
  }
}
