import fc from 'fast-check';
import { expect, it } from 'vitest';
import { followCommand } from '../../src/hook/shell/follow.ts';
import { isInert, UNCONCERNED } from '../../src/hook/shell/inert.ts';
import { project } from './support.ts';

it.each([
  'ls -la',
  'git status && npm test 2>&1 | tail -5',
  `cd web; grep -rn 'a > b' "my src" 2>/dev/null`,
  'git commit -m "npx skills add acme/tools"',
])('needs no parser for %s', (command) => {
  expect(isInert(command)).toBe(true);
});

it.each([
  'ls; cp a b',
  'ls & rm a',
  'ls\nrm a',
  'cat a >b',
  'cat a >/dev/null/../../b',
  'echo "$(rm a)"',
  'echo `rm a`',
  "echo \\'; rm a; echo \\'",
  "ls # it's\nrm a # it's",
  'A=1 ls',
  'git checkout main',
  'npm exec skills add x',
])('leaves %j to the parser', (command) => {
  expect(isInert(command)).toBe(false);
});

it('passes no command in which the parser would find an effect', () => {
  const programs = fc.constantFrom(
    ...UNCONCERNED.split(' '),
    'cat',
    'cd',
    'echo',
    'mkdir',
    'which',
    'yarn install',
    'git add',
    'git',
    'npm run',
  );
  const words = fc.constantFrom(
    ...`rm cp a -- --hard checkout exec skillguard allow ~/.claude/skills * ' " '; "; \\ # > 2>&1 >/dev/null`.split(
      ' ',
    ),
  );
  const simple = fc.tuple(programs, fc.array(words, { maxLength: 3 })).map((parts) => parts.flat().join(' '));
  const line = fc.tuple(simple, fc.constantFrom('; ', ' && ', ' | ', '\n', ' '), simple).map((parts) => parts.join(''));
  const cwd = project();
  const hasNoEffect = (command) => expect(followCommand(command, cwd)).toEqual([]);
  fc.assert(
    fc.property(line.filter(isInert), (command) => void hasNoEffect(command)),
    { numRuns: 2000, seed: 1 },
  );
});
