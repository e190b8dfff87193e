import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

function inlined(file: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(file), 'base64');
}

export default {
  runtime: inlined('web-tree-sitter/web-tree-sitter.wasm'),
  python: inlined('@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm'),
};
