import { emitKeypressEvents, type Key } from 'node:readline';

/** A character that was typed, or a named key. `cancel` is Ctrl-C, Ctrl-D or the end of input. */
export type Press =
  { readonly name: string; readonly text?: undefined } | { readonly name: 'text'; readonly text: string };

/** Outlives each question, so that what was typed ahead for the next one is kept. */
const pending: Press[] = [];
let previous: string | undefined;

function pressOf(text: string | undefined, key: Key): Press | undefined {
  // A Ctrl-D typed before raw mode began arrives as NUL.
  if (text === '\x03' || text === '\x04' || text === '\0') return { name: 'cancel' };
  if (text === '\n' && previous === '\r') return undefined;
  if (text === '\r' || text === '\n') return { name: 'enter' };
  if (text === '\x15') return { name: 'clear' };
  if (text === '\x01') return { name: 'all' };
  if (text && !key.meta && !/\p{Cc}/u.test(text)) return { name: 'text', text };
  return key.name && !key.ctrl ? { name: key.name } : undefined;
}

export interface Keyboard {
  next(): Promise<Press>;
  close(): void;
}

/** Keys one at a time. Ink's `useInput` gives a paste as one key, and does not report the end of input. */
export function openKeyboard(): Keyboard {
  const { stdin } = process;
  let wake = (): void => {};
  const onKey = (text: string | undefined, key: Key): void => {
    const press = pressOf(text, key);
    previous = text;
    if (press) pending.push(press);
    wake();
  };
  const onEnd = (): void => {
    pending.push({ name: 'cancel' });
    wake();
  };
  emitKeypressEvents(stdin);
  stdin.on('keypress', onKey).on('end', onEnd).on('error', onEnd);
  if (stdin.readableEnded) onEnd();
  else stdin.setRawMode(true).resume();
  return {
    async next() {
      for (;;) {
        const press = pending.shift();
        if (press) return press;
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
    close() {
      if (stdin.readable) stdin.setRawMode(false).pause();
      stdin.off('keypress', onKey).off('end', onEnd).off('error', onEnd);
    },
  };
}

/** The line after a key that edits it. */
export function edited(line: string, press: Press): string {
  if (press.name === 'backspace') return [...line].slice(0, -1).join('');
  return press.name === 'clear' ? '' : line + (press.text ?? '');
}
