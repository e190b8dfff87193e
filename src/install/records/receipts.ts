import * as z from 'zod/mini';
import { stateFile } from '../../core/state-file.ts';
import { SOURCE_KINDS } from '../../sources/types.ts';
import { inventorySchema } from './inventory.ts';

export const sourceSchema = z
  .object({
    kind: z.enum(SOURCE_KINDS),
    location: z.string(),
    path: z.optional(z.string()),
    ref: z.optional(z.string()),
  })
  .check(z.refine(({ kind, location }) => kind === 'local' || kind === 'git' || URL.canParse(location)));

export const compiledSchema = z.optional(z.object({ target: z.string(), from: z.string() }));

export const receiptSchema = z.object({
  path: z.string(),
  source: sourceSchema,
  revision: z.optional(z.string()),
  digest: z.string(),
  compiled: compiledSchema,
  /** The agents that it was installed for. Several can share one folder. */
  agents: z.array(z.string()),
  installed: z.string(),
  files: inventorySchema,
});

/** The proof that we put a folder there, and of what we put in it. */
export type Receipt = z.output<typeof receiptSchema>;

const receiptFile = stateFile('receipts.json', 1, z.object({ receipts: z.array(receiptSchema) }), { receipts: [] });

/** By path. */
export function readReceipts(): Map<string, Receipt> {
  return new Map(receiptFile.read().receipts.map((receipt) => [receipt.path, receipt]));
}

/** Call it under the lock. */
export function recordReceipts(added: readonly Receipt[], droppedPaths: readonly string[]): void {
  if (added.length + droppedPaths.length === 0) return;
  const receipts = readReceipts();
  for (const path of droppedPaths) receipts.delete(path);
  for (const receipt of added) receipts.set(receipt.path, receipt);
  receiptFile.write({ receipts: [...receipts.values()] });
}
