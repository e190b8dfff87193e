import * as z from 'zod/mini';
import type { Target } from '../../agents/types.ts';
import { type StateFile, stateFile } from '../../core/state-file.ts';
import type { Admission } from '../../gate/types.ts';
import { inventorySchema } from '../records/inventory.ts';
import { pinSchema } from '../records/lock-file.ts';
import { receiptSchema } from '../records/receipts.ts';
import { pendingName } from './pending.ts';

export const targetSchema = z.custom<Target>();

/** What is written down once the folders have moved. */
const recordsSchema = z.object({
  admission: z.optional(z.custom<Admission>()),
  receipts: z.array(receiptSchema),
  removed: z.array(z.string()),
  lock: z.optional(z.object({ project: z.string(), pins: z.array(pinSchema) })),
});

const moveSchema = z.object({
  /** Relative to the target's folder. */
  name: z.string(),
  incoming: z.optional(inventorySchema),
  /** What leaves is deleted only if it is exactly this. Otherwise, and for `back-up`, it is kept. */
  outgoing: z.optional(z.union([inventorySchema, z.literal('back-up')])),
});

const journalSchema = z.object({
  id: z.string(),
  started: z.string(),
  target: targetSchema,
  staging: z.string(),
  /** The topmost folder that had to be made for the target. */
  created: z.optional(z.string()),
  moves: z.array(moveSchema),
  records: recordsSchema,
});

export type Records = z.output<typeof recordsSchema>;
export type Move = z.output<typeof moveSchema>;
export type Journal = z.output<typeof journalSchema>;

export function journalFile(id: string): StateFile<{ journal?: Journal | undefined }> {
  return stateFile(pendingName(`change-${id}.json`), 1, z.object({ journal: z.optional(journalSchema) }), {});
}
