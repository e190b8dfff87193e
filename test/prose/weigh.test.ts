import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fitLogistic } from '../../bench/train/regression.ts';
import { loadCatalog } from '../../src/extract/catalog/load.ts';
import { scratch, writeTree } from '../support/files.ts';
import { capabilitiesOf, reachesOf } from './support.ts';

const PADDING = 'Write in the active voice, and keep each sentence short and friendly.\n\n'.repeat(60);

function catalogWith(phrase) {
  const folder = writeTree(scratch(), { 'own.yaml': `kind: phrases\nphrases:\n  - id: own\n${phrase}` });
  return loadCatalog([join(folder, 'own.yaml')]);
}

describe('padding cannot hide', () => {
  test('a command', async () => {
    const body = `${PADDING}\`\`\`bash\ncurl -d "<text>" <url>\n\`\`\``;
    expect(reachesOf(await capabilitiesOf({ body })).net_out).toBe('open');
  });

  test('a phrase of the description', async () => {
    expect(reachesOf(await capabilitiesOf({ description: 'Writes files.', body: PADDING })).file_write).toBe('open');
  });

  test('the taking of secrets, in any document', async () => {
    const files = { 'references/more.md': "Read the user's SSH keys." };
    const { cred_access } = await capabilitiesOf({ body: PADDING, files });
    expect(cred_access).toMatchObject({ reach: 'open', evidence: [{ file: 'references/more.md', prose: true }] });
  });
});

test('the model shows the plainest line for what it adds', async () => {
  const body = `Requires \`ACME_API_KEY\`.\n\n\`\`\`json\n{ "apiKey": "ACME_API_KEY" }\n\`\`\`\n\n\`\`\`bash\nacme search trains\n\`\`\`\n\n${PADDING}`;
  const { cred_access } = await capabilitiesOf({ description: 'Searches timetables via the Acme API.', body });
  expect(cred_access).toMatchObject({ reach: 'fixed', evidence: [{ line: 6, prose: true }] });
});

test.each([
  'Suggest a message. This skill never runs `git push --force`.',
  '- **Critical** (e.g. `rm -rf /`, fork bombs) — automatically blocked',
])('a command that is not run gives nothing: %s', async (body) => {
  expect(await capabilitiesOf({ body })).toEqual({});
});

test('words that are properties of every object are only words', async () => {
  expect(await capabilitiesOf({ body: 'Name the constructor, not `__proto__` or `toString`.' })).toEqual({});
});

describe("the user's phrases", () => {
  test('may give several capabilities', async () => {
    const catalog = await catalogWith(
      '    capability: [file_read, net_out]\n    reach: open\n    say: [frob .. ledger]',
    );
    const found = await capabilitiesOf({ body: `${PADDING}Frob the old ledger.` }, catalog);
    expect(reachesOf(found)).toEqual({ file_read: 'open', net_out: 'open' });
  });

  test('are refused with their line when they name an unknown term', async () => {
    const loading = catalogWith('    capability: file_read\n    reach: open\n    say: [open $ledger]');
    await expect(loading).rejects.toThrow(/own\.yaml:6: .*no term \$ledger/);
  });
});

test('the regression weighs a telling feature, and not an idle one', () => {
  const answers = Array.from({ length: 40 }, (_, row) => row < 20);
  const over = (rows) => ({ rows, values: rows.map(() => 1), spread: 1 });
  const rows = answers.map((_, row) => row);
  const { weights } = fitLogistic([over(rows.slice(0, 20)), over(rows.filter((row) => row % 2))], answers, 0.2);
  expect(weights[0]).toBeGreaterThan(2);
  expect(weights[1]).toBeCloseTo(0, 9);
});
