// Scans each skill that standard input names with @skillkit/core, installed under the folder given.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const { SkillScanner } = await import(pathToFileURL(`${process.argv[2]}/node_modules/@skillkit/core/dist/index.js`));
const scanner = new SkillScanner();
for (const path of JSON.parse(readFileSync(0, 'utf8'))) console.log(JSON.stringify(await scanner.scan(path)));
