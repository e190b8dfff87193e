import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import Ajv04 from 'ajv-draft-04';
import addFormats from 'ajv-formats';

const require = createRequire(import.meta.url);

function faultsBy(validate) {
  return (value) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors);
}

/** The published schema allows new fields. Here it does not, so that a field cannot ship without being described. */
const closed = JSON.parse(readFileSync(require.resolve('../../schemas/report.schema.json'), 'utf8'), (_, value) =>
  value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
);

export const reportFaults = faultsBy(new Ajv({ allErrors: true }).compile(closed));

export const sarifFaults = faultsBy(
  addFormats(new Ajv04({ allErrors: true, strict: false, unicodeRegExp: false })).compile(
    require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  ),
);
