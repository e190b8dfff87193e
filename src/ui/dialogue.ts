import { createRequire } from 'node:module';
import { packagePath } from '../core/paths.ts';
import type { Frame, View } from './frame.tsx';
import { type Keyboard, openKeyboard } from './keys.ts';

export interface Dialogue {
  readonly keyboard: Keyboard;
  openFrame(view: View): Frame;
}

/** Ink draws no live frame if it finds these variables when it loads, and here a person is known to be waiting. */
async function loadInk(): Promise<typeof import('./frame.tsx')> {
  const hidden = Object.entries(process.env).filter(([name]) => name === 'CI' || name === 'CONTINUOUS_INTEGRATION');
  for (const [name] of hidden) delete process.env[name];
  try {
    // Ink needs the module loader, so it has a bundle of its own.
    return await createRequire(import.meta.filename)(packagePath('bin/bundles.cjs')).importBundle('frame');
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}

/** Holds the terminal for a question, and gives it back however that ends. */
export async function withDialogue<T>(converse: (dialogue: Dialogue) => Promise<T>): Promise<T> {
  const keyboard = openKeyboard();
  try {
    const { openFrame } = await loadInk();
    return await converse({ keyboard, openFrame });
  } finally {
    keyboard.close();
  }
}
