import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export default readFileSync(
  createRequire(import.meta.url).resolve('@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm'),
);
