import { symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { followCommand } from '../../src/hook/shell/follow.ts';
import { isInert, UNCONCERNED } from '../../src/hook/shell/inert.ts';
import { needsGate } from '../../src/hook/watch.ts';
import { writeTree } from '../support/files.ts';
import { home, project, sample } from './support.ts';

beforeEach(() => {
  sample('notes', home('.claude/skills'));
  sample('poster', project());
  writeTree(project(), { a: '', 'web/b': '' });
  symlinkSync(home('.claude/skills'), home('shop/door'));
  symlinkSync(home('.claude/skills/notes/SKILL.md'), home('shop/web/a'));
});

it.each([
  'ls -la ~/.claude/skills',
  'git status && npm test 2>&1 | tail -5',
  `cd web; grep -rn 'a > b' "my src" 2>/dev/null`,
  'git commit -m "npx skills add acme/tools"',
  'echo hi > out.txt',
  'cp a b && rm -rf build',
  'cd web && python3 tools/run.py in.csv >> log',
  "git checkout main; sed -n '1,20p' a",
])('needs no parser for %s', (command) => {
  expect(isInert(command, project())).toBe(true);
});

it.each([
  'ls; cp a door',
  'ls & rm -r .claude',
  'ls\ncp -r poster elsewhere',
  'cp a web',
  'cp -tdoor a',
  'cd door && echo >x',
  'cat a >/dev/null/../../b',
  'echo "$(rm a)"',
  'echo `rm a`',
  "echo \\'; rm a; echo \\'",
  "ls # it's\nrm a # it's",
  'echo "export SKILL"GUARD_HOME=x >> profile',
  'A=1 ls',
  'npm exec skills add x',
])('leaves %j to the parser', (command) => {
  expect(isInert(command, project())).toBe(false);
});

it('passes no command that the follower would send to the gate', () => {
  const programs = fc.oneof(
    fc.constantFrom(...UNCONCERNED.split(' '), 'cat', 'mkdir', 'which', 'git add', 'npm run', 'yarn install', 'git'),
    fc.constantFrom(...'cd echo cp mv rm tee sed sort uniq node'.split(' '), 'git checkout', 'cp -r', 'sed -i'),
  );
  const words = fc.oneof(
    fc.constantFrom(...'a b web door door/notes poster .claude . >a >door/x "do"or'.split(' ')),
    fc.constantFrom(...`rm -- -t -o --hard exec skillguard allow ~ .. * ' " '; \\ # > 2>&1 2>/dev/null`.split(' ')),
  );
  const simple = fc.tuple(programs, fc.array(words, { maxLength: 3 })).map((parts) => parts.flat().join(' '));
  const line = fc.tuple(simple, fc.constantFrom('; ', ' && ', ' | ', '\n', ' '), simple).map((parts) => parts.join(''));
  const cwd = project();
  const inert = line.filter((command) => isInert(command, cwd));
  fc.assert(
    fc.property(inert, (command) => !needsGate(followCommand(command, cwd), cwd)),
    { numRuns: 3000, seed: 1 },
  );
});
