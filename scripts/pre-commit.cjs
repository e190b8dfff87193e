#!/usr/bin/env node
// pre-commit's `node` language installs with `npm install -g git+file:…`, where npm's inner and outer installs
// unpack the native modules into one folder at once. So the hook builds its own clone, once for each Node ABI.
const { execSync } = require('node:child_process');
const { existsSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const built = join(root, 'node_modules', `.built-for-abi-${process.versions.modules}`);
if (!existsSync(built)) {
  execSync('npm ci --include=dev --ignore-scripts=false --no-audit --no-fund', { cwd: root, stdio: ['ignore', 2, 2] });
  writeFileSync(built, '');
}
require('../bin/skillguard.cjs');
