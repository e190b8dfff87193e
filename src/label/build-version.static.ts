import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sha256 } from '../core/hash.ts';
import { packagePath } from '../core/paths.ts';

/** All that can change a label or its summary. */
const FOLDERS = [
  'capabilities',
  'emitters',
  'patterns',
  'src/core',
  'src/skill',
  'src/extract',
  'src/rules',
  'src/label',
  'src/compose',
];

const files = FOLDERS.flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => packagePath(folder, name)),
).filter((path) => statSync(path).isFile());

export default sha256([packagePath('package.json'), ...files].map((path) => sha256(readFileSync(path))).join()).slice(
  0,
  16,
);
