import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { pendingFiles } from './pending.ts';

/**
 * Finishes or undoes interrupted work. With none, it costs one listing of a folder. When the disk is still full it only
 * warns, so that commands which read go on working.
 */
export async function recover(): Promise<void> {
  if (pendingFiles().length === 0) return;
  try {
    await (await import('./settle.ts')).settleInterrupted();
  } catch (error) {
    if (!(error instanceof UserError) && codeOf(error) === undefined) throw error;
    process.stderr.write(`skillguard: An interrupted command is not yet finished: ${printable(messageOf(error))}\n`);
  }
}
