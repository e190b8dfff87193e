import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/core/paths.ts';
import { policyJsonSchema } from '../src/policy/schema.ts';

writeFileSync(packagePath('schemas/policy.schema.json'), `${JSON.stringify(policyJsonSchema(), null, 2)}\n`);
