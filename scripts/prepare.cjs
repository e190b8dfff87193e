const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

// A global install from git runs this without the development dependencies.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm install --global=false --prefix . --ignore-scripts --include=dev --no-save', { stdio: 'inherit' });
}
execSync('node --import tsx scripts/build.ts', { stdio: ['ignore', 2, 2] });
execSync('node --import tsx scripts/declarations.ts', { stdio: ['ignore', 2, 2] });
