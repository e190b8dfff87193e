import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export default readFileSync(createRequire(import.meta.url).resolve('web-tree-sitter/web-tree-sitter.wasm'));
