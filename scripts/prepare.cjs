const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

// A global install from git runs this without the development dependencies. Installing them runs it again.
if (!existsSync('node_modules/esbuild')) {
  // npm hands its flags down, and refuses this one in a project.
  const { npm_config_allow_scripts: _global, ...env } = process.env;
  execSync('npm ci --global=false --prefix . --include=dev', { env, stdio: ['ignore', 2, 2] });
} else {
  execSync('node --import tsx scripts/build.ts', { stdio: ['ignore', 2, 2] });
  execSync('node --import tsx scripts/declarations.ts', { stdio: ['ignore', 2, 2] });
}
