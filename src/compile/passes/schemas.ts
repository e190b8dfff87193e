import { isRecord, parseWith } from '../../skill/yaml.ts';
import { spotOfKey } from '../declarations.ts';
import { type Diagnostic, diagnostic } from '../diagnostic.ts';
import type { SkillIr } from '../ir.ts';

async function faultIn(schema: unknown): Promise<string | undefined> {
  if (!isRecord(schema)) return 'it must be a mapping';
  const { default: Ajv } = await import('ajv');
  const ajv = new Ajv();
  // The keywords that skills use are the same in every draft.
  if (ajv.validateSchema({ ...schema, $schema: undefined })) return undefined;
  const [error] = ajv.errors ?? [];
  return `${error?.instancePath} ${error?.message}`;
}

function undefinedFields(schema: unknown): unknown[] {
  if (!isRecord(schema) || !isRecord(schema.properties) || !Array.isArray(schema.required)) return [];
  const fields = new Set<unknown>(Object.keys(schema.properties));
  return schema.required.filter((name) => !fields.has(name));
}

export async function checkSchemas({ skill, declarations }: SkillIr): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const key of ['input_schema', 'output_schema'] as const) {
    const written = declarations[key];
    if (written === undefined) continue;
    // The specification allows only strings under `metadata`.
    const schema = typeof written === 'string' ? parseWith(written, JSON.parse) : written;
    const spot = spotOfKey(skill, key);
    const fault = await faultIn(schema);
    if (fault) diagnostics.push(diagnostic('error', 'invalid-schema', spot, `${key} is not a JSON Schema: ${fault}.`));
    const missing = undefinedFields(schema);
    if (missing.length === 0) continue;
    const message = `${key} requires ${missing.join(', ')}, which its properties do not define.`;
    diagnostics.push(diagnostic('warning', 'undefined-field', spot, message));
  }
  return diagnostics;
}
