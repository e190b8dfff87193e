#!/usr/bin/env node
// The hook runs before every command of an agent, so it skips the CLI's start-up.
const [, , topic, command, ...flags] = process.argv;
if (topic === 'hook' && command === 'run' && !flags.includes('--help') && !flags.includes('-h')) {
  require('../dist/hook.cjs');
} else {
  require('./bundles.cjs').loadBundle('cli').main(process.argv.slice(2));
}
