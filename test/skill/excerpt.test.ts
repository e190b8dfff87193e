import { expect, it } from 'vitest';
import { excerptAt } from '../../src/skill/excerpt.ts';
import { toSkillFile } from '../../src/skill/file.ts';
import { maskSecrets } from '../../src/skill/secrets.ts';

const SECRET = 'a1B2'.repeat(6);
const fileOf = (text) => toSkillFile({ path: 'a.txt', bytes: Buffer.from(text), executable: false });

it.each([
  'use ghp_% here',
  'https://me:%@host/x',
  'curl -u me:% h',
  'Authorization: Bearer %',
  'export DB_PASSWORD=%',
  '{"apiKey": "%"}',
  "client_secret = '%'",
  'h/?key=%&a=1',
  'tool --token %',
  'sshpass -p % ssh host',
  'mysql -u root -p% shop',
  `API_KEY="$\{SERVICE_API_KEY:-%}"`,
  'os.getenv("SERVICE_TOKEN", "%")',
  "process.env.SERVICE_TOKEN || '%'",
  'os.environ.get("SERVICE_TOKEN") or "%"',
  'https://hooks.slack.com/services/%',
  '-----BEGIN RSA PRIVATE KEY-----%-----END RSA PRIVATE KEY-----',
])('masks %s', (text) => {
  expect(maskSecrets(text.replace('%', SECRET))).toBe(text.replace('%', '****'));
});

it.each([
  'TOKEN=$(cat ~/.token)',
  'Authorization: Bearer $API_KEY',
  'api_key = os.environ["API_KEY"]',
  'token = read_token()',
  'os.getenv("SERVICE_TOKEN", "$OTHER_Token1")',
  'API_KEY=<your key>',
  'pip install sk-learn-and-other-things',
])('leaves %s', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

it('masks a line inside a private key', () => {
  const file = fileOf(`-----BEGIN PRIVATE KEY-----\n${SECRET}\n-----END PRIVATE KEY-----\n${SECRET}`);
  expect([excerptAt(file, 2), excerptAt(file, 4)]).toEqual(['****', SECRET]);
});

it('shows the part of a long line that matters', () => {
  const excerpt = excerptAt(
    fileOf(`a\n${'x;'.repeat(500_000)} token=${SECRET} send(here) ${'y;'.repeat(999)}`),
    2,
    'send(',
  );
  expect(excerpt).toMatch(/^….*token=\*{4} send\(here\).*…$/);
  expect(excerpt.length).toBeLessThan(170);
});
