import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { readSkill } from '../../src/skill/read.ts';
import { entry } from '../sources/support.ts';
import { BIN, skillguard } from '../support/cli.ts';
import { scratch, writeTree } from '../support/files.ts';
import { fakeAgent, inHome, inSkills, listed, namesIn, notes, ok, read, treeOf } from './support.ts';

const PRELOAD = { NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'fault.cjs'))}` };
const SCOPE = ['--scope', 'project'];

const pair = (text) => ({ 'a/SKILL.md': entry('a', text), 'a/more/x.txt': text, 'b/SKILL.md': entry('b', text) });

/** Each prepares a project, and gives the command to interrupt. */
const COMMANDS = {
  install: async (source) => ['install', source, '--all', ...SCOPE],
  async update(source, place) {
    await ok(['install', source, '--all', ...SCOPE], place);
    writeTree(source, pair('New.'));
    return ['update', ...SCOPE];
  },
  async remove(source, place) {
    await ok(['install', source, '--all', ...SCOPE], place);
    return ['remove', 'a', 'b', ...SCOPE];
  },
  run: async (source) => ['run', source, '--all', ...SCOPE],
};

/** A home of its own with a project in it, since these tests run side by side. */
async function prepare(name) {
  const home = scratch();
  const cwd = writeTree(join(home, 'shop'), { '.git/HEAD': '' });
  const place = { cwd, env: { HOME: home, ...fakeAgent('exit 0') } };
  const args = await COMMANDS[name](writeTree(scratch(), pair('Old.')), place);
  const saved = scratch();
  cpSync(home, saved, { recursive: true });
  return { home, place, args, saved, root: join(cwd, '.claude/skills') };
}

/** What the next command said, held against the disk, the receipts and the lock file. */
function expectAgreement(home, skills) {
  const [cwd, root, state] = ['shop', 'shop/.claude/skills', '.skillguard'].map((path) => join(home, path));
  const onDisk = namesIn(root).map((name) => ({ name, digest: readSkill(join(root, name)).digest }));
  expect(skills).toMatchObject(
    onDisk.map((skill) => ({ ...skill, approval: 'approved', installer: 'skillguard', edits: [] })),
  );
  const lock = join(cwd, 'skillguard.lock.json');
  expect(existsSync(lock) ? JSON.parse(read(lock)).skills : []).toMatchObject(onDisk);
  expect(namesIn(join(state, 'pending'))).toEqual([]);
  expect(namesIn(state).filter((name) => /^\.skillguard|^backups/.test(name))).toEqual([]);
  expect(namesIn(cwd).filter((name) => !['.claude', '.git', 'skillguard.lock.json'].includes(name))).toEqual([]);
}

describe.concurrent.each([
  ['killed', 'kill'],
  ['refused space', 'full'],
])('%s at each step', (_, FAULT) => {
  test.each(Object.keys(COMMANDS))('%s leaves all old or all new', { timeout: 900_000 }, async (name) => {
    const { home, place, args, saved, root } = await prepare(name);
    const faulty = (more) => ({ ...place, env: { ...place.env, ...PRELOAD, FAULT, ...more } });
    const [before, log] = [treeOf(root), join(scratch(), 'calls')];
    await ok(args, faulty({ FAULT_LOG: log }));
    const after = treeOf(root);
    const steps = Number(read(log));
    expect(steps).toBeGreaterThan(4);

    const seen = [];
    for (let step = 1; step <= steps; step++) {
      rmSync(home, { recursive: true });
      cpSync(saved, home, { recursive: true });
      const result = await skillguard(args, faulty({ FAULT_AT: String(step) }));
      if (FAULT === 'kill') expect(result.signal).toBe('SIGKILL');
      else expect(result.stderr).toMatch(/free some disk space/i);
      expectAgreement(home, await listed([], place));
      expect([before, after], `step ${step}`).toContainEqual(treeOf(root));
      seen.push(treeOf(root));
    }
    expect(seen).toContainEqual(before);
    expect(seen).toContainEqual(after);
  });
});

/** Mounts a small disk over the home, seen by this script alone, and fills all but so many pages of it. */
const ON_SMALL_DISK = `
saved=$1 out=$2 pages=$3; shift 3
mount -t tmpfs -o size=8m small "$HOME" && cp -a "$saved/." "$HOME" && cd "$HOME/shop" || exit
cat /dev/zero > ../filler
truncate -s -$((pages * 4096)) ../filler
"$NODE" "$BIN" "$@" 2> "$out/stderr"
rm ../filler
"$NODE" "$BIN" list --format json > "$out/list" && cp -a "$HOME" "$out/home"`;
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'small', scratch()]).status === 0;

test.skipIf(!canMount)('an update on a disk that really fills cuts no record short', { timeout: 900_000 }, async () => {
  const { place, args, saved, root } = await prepare('update');
  const before = treeOf(root);
  const receipts = JSON.parse(read(saved, '.skillguard/receipts.json'));
  // Receipts of many pages, so that a write of them can be cut short.
  const others = Array.from({ length: 100 }, (_, at) => ({ ...receipts.receipts[0], path: `/elsewhere/${at}` }));
  writeTree(saved, {
    '.skillguard/receipts.json': JSON.stringify({ ...receipts, receipts: [...receipts.receipts, ...others] }),
  });
  const env = { ...process.env, ...place.env, NODE: process.execPath, BIN };
  const endings = new Set();
  for (const pages of [0, 4, 10, 20, 30, 40, 50, 60, 400]) {
    const out = scratch();
    await promisify(execFile)('unshare', ['-rm', 'sh', '-c', ON_SMALL_DISK, 'sh', saved, out, String(pages), ...args], {
      env,
    });
    expect(read(out, 'stderr')).toMatch(/^$|free some disk space/i);
    expectAgreement(join(out, 'home'), JSON.parse(read(out, 'list')).skills);
    const tree = treeOf(join(out, 'home/shop/.claude/skills'));
    expect([before, pair('New.')]).toContainEqual(tree);
    endings.add(tree['a/more/x.txt']);
  }
  expect([...endings]).toEqual(['Old.', 'New.']);
});

/** Kills an update once the new folder is in place, and before that counts as landed. */
async function killMidSwap() {
  const source = notes({ 'a.txt': 'old' });
  await ok(['install', source]);
  writeTree(source, { 'a.txt': 'new' });
  for (let step = 1; !existsSync(inSkills('notes')) || read(inSkills('notes/a.txt')) !== 'new'; step++) {
    await listed();
    const { signal } = await skillguard(['update'], { env: { ...PRELOAD, FAULT: 'kill', FAULT_AT: String(step) } });
    expect(signal).toBe('SIGKILL');
  }
}

test('an edit made between the kill and the next command is kept, even if that command is killed too', {
  timeout: 300_000,
}, async () => {
  await killMidSwap();
  writeFileSync(inSkills('notes/a.txt'), 'mine');
  for (let step = 1; ; step++) {
    const { signal } = await skillguard(['list'], { env: { ...PRELOAD, FAULT: 'kill', FAULT_AT: String(step) } });
    if (!signal) break;
  }
  expect(read(inSkills('notes/a.txt'))).toBe('old');
  expect(Object.values(treeOf(inHome('.skillguard/backups')))).toContain('mine');
});

test('a clean-up that fails is a warning, and does not undo the update', async () => {
  const source = notes({ 'a.txt': 'old' });
  await ok(['install', source]);
  writeTree(source, { 'a.txt': 'new' });
  const { stderr } = await ok(['update'], { env: { ...PRELOAD, FAULT: 'stuck' } });
  expect(stderr).toContain('The next command tries again');
  expect(await listed()).toMatchObject([{ approval: 'approved', edits: [] }]);
  expect([read(inSkills('notes/a.txt')), namesIn(inHome('.skillguard/pending'))]).toEqual(['new', []]);
});
