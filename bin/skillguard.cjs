#!/usr/bin/env node
// The hook runs before every command of an agent, so it skips the CLI's start-up.
if (process.argv[2] === 'hook' && process.argv[3] === 'run' && !process.argv.includes('--help')) {
  require('../dist/hook.cjs');
} else {
  import('../dist/cli.mjs').then(({ main }) => main(process.argv.slice(2)));
}
