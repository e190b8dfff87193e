import { type $ZodType, type output, safeParse } from 'zod/v4/core';
import { decodeText } from '../core/text.ts';

/** Undefined unless the bytes are JSON of this shape. */
export function parseJson<Schema extends $ZodType>(bytes: Uint8Array, schema: Schema): output<Schema> | undefined {
  try {
    return safeParse(schema, JSON.parse(decodeText(bytes))).data;
  } catch {
    return undefined;
  }
}
