// Preloaded into a command. At the Nth call that changes the disk, FAULT=kill ends the process with SIGKILL,
// and FAULT=full makes that and every later call that needs space fail.
// FAULT=stuck makes staging folders impossible to delete. FAULT_LOG receives the number of calls.
const fs = require('node:fs');

const { FAULT, FAULT_AT, FAULT_LOG } = process.env;
const NEED_SPACE = ['mkdirSync', 'writeFileSync', 'writeSync', 'symlinkSync', 'cpSync'];
const OTHERS = ['renameSync', 'rmSync', 'rmdirSync', 'unlinkSync'];
const { writeFileSync } = fs;
let calls = 0;
let depth = 0;

function changesDisk(name, [target, data]) {
  if (FAULT === 'full' && !NEED_SPACE.includes(name)) return false;
  if (name === 'mkdirSync') return !fs.existsSync(target);
  if (name === 'writeSync') return target > 2 && data !== '';
  return NEED_SPACE.includes(name) || fs.lstatSync(target, { throwIfNoEntry: false }) !== undefined;
}

function fail(code, name) {
  throw Object.assign(new Error(`${code}: injected fault, ${name}`), { code });
}

function inject(name, [target, data]) {
  if (FAULT === 'stuck' && name === 'rmSync' && String(target).includes('.skillguard-')) fail('EBUSY', name);
  const at = Number(FAULT_AT);
  if (!(++calls >= at)) return;
  if (name === 'writeFileSync') writeFileSync(target, data.slice(0, data.length >> 1));
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  fail('ENOSPC', name);
}

for (const name of [...NEED_SPACE, ...OTHERS]) {
  const original = fs[name];
  fs[name] = (...args) => {
    try {
      if (depth++ === 0 && changesDisk(name, args)) inject(name, args);
      return original(...args);
    } finally {
      depth--;
    }
  };
}
require('node:module').syncBuiltinESMExports();
if (FAULT_LOG) process.on('exit', () => writeFileSync(FAULT_LOG, String(calls)));
