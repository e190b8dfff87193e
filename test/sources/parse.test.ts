import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderName } from '../../src/sources/names.ts';
import { withoutCredentials } from '../../src/sources/origin.ts';
import { parseSource } from '../../src/sources/parse.ts';
import { scratch } from '../support/files.ts';

const GITHUB = 'git https://github.com/o/r.git';

function readings(spec, cwd = '/nowhere') {
  return parseSource(spec, cwd).map(({ source: { kind, location, path, ref }, skill }) =>
    [kind, location, path && `path=${path}`, ref && `ref=${ref}`, skill && `skill=${skill}`].filter(Boolean).join(' '),
  );
}

describe('spellings', () => {
  test.each([
    ['./x', 'local /nowhere/x'],
    ['../x#v1', 'local /x ref=v1'],
    ['o/r', GITHUB],
    ['o/r.git', GITHUB],
    ['o/r/skills/pdf', `${GITHUB} path=skills/pdf`],
    ['o/r@pdf', `${GITHUB} skill=pdf`],
    ['o/r#v1', `${GITHUB} ref=v1`],
    ['o/r#release/1@pdf', `${GITHUB} ref=release/1 skill=pdf`],
    ['github:o/r/pdf@v1', `${GITHUB} path=pdf ref=v1`],
    [' GitHub:o/r\r', GITHUB],
    ['git:o/r@v1', `${GITHUB} ref=v1`],
    ['github.com/o/r', GITHUB],
    ['https://www.github.com/o/r/', GITHUB],
    ['git+https://github.com/o/r.git#v1', `${GITHUB} ref=v1`],
    ['https://github.com/o/r/tree/main/my%20skills/pdf#readme', `${GITHUB} path=my skills/pdf ref=main`],
    ['https://github.com/o/r/blob/v1/pdf/SKILL.md', `${GITHUB} path=pdf/SKILL.md ref=v1`],
    ['https://github.com/o/r/tree/main/skills/archive/x', `${GITHUB} path=skills/archive/x ref=main`],
    ['https://skills.sh/o/r/pdf', `${GITHUB} skill=pdf`],
    ['skills-sh:o/r/pdf', `${GITHUB} skill=pdf`],
    ['git@github.com:o/r.git', 'git git@github.com:o/r.git'],
    ['ssh://git@example.com:2222/o/r#v1', 'git ssh://git@example.com:2222/o/r ref=v1'],
    ['gitlab:g/sub/r', 'git https://gitlab.com/g/sub/r.git'],
    ['https://gitlab.com/g/sub/r', 'git https://gitlab.com/g/sub/r.git'],
    ['https://git.example.com/g/sub/r/-/tree/v1/pdf', 'git https://git.example.com/g/sub/r.git path=pdf ref=v1'],
    ['https://bitbucket.org/o/r/src/v1/pdf', 'git https://bitbucket.org/o/r.git path=pdf ref=v1'],
    ['https://codeberg.org/o/r/src/branch/v1/pdf', 'git https://codeberg.org/o/r.git path=pdf ref=v1'],
    ['https://git.sr.ht/~o/r/tree/v1/item/pdf', 'git https://git.sr.ht/~o/r path=pdf ref=v1'],
    ['https://huggingface.co/datasets/o/r/tree/v1/pdf', 'git https://huggingface.co/datasets/o/r.git path=pdf ref=v1'],
    ['https://dev.azure.com/o/p/_git/r?path=/pdf&version=GBv1', 'git https://dev.azure.com/o/p/_git/r path=pdf ref=v1'],
    ['gist:abc123@def', 'git https://gist.github.com/abc123.git ref=def'],
    ['https://gist.github.com/ann/abc123', 'git https://gist.github.com/abc123.git'],
    ['https://github.com/o/r/archive/refs/tags/v1.zip', 'download https://github.com/o/r/archive/refs/tags/v1.zip'],
    ['https://raw.githubusercontent.com/o/r/v1/SKILL.md', 'download https://raw.githubusercontent.com/o/r/v1/SKILL.md'],
    ['https://example.com/pdf.skill?token=x', 'download https://example.com/pdf.skill?token=x'],
    ['clawhub:pdf@1.2.0', 'clawhub https://clawhub.ai path=pdf ref=1.2.0'],
    ['@ann/pdf', 'clawhub https://clawhub.ai path=@ann/pdf'],
    ['https://clawhub.ai/ann/pdf', 'clawhub https://clawhub.ai path=@ann/pdf'],
  ])('%s', (spec, first) => expect(readings(spec)[0]).toBe(first));

  test('a URL of no known shape is an index, then a file, then a repository', () => {
    expect(readings('https://example.com/docs').map((text) => text.split(' ')[0])).toEqual([
      'well-known',
      'download',
      'git',
    ]);
  });

  test('GH_HOST moves the shorthand', () => {
    vi.stubEnv('GH_HOST', 'git.example.com');
    expect(readings('o/r')).toEqual(['git https://git.example.com/o/r.git']);
    vi.unstubAllEnvs();
  });

  test('a path that exists is local, unless the spelling says GitHub', () => {
    const cwd = scratch();
    mkdirSync(join(cwd, 'o/r'), { recursive: true });
    expect(readings('o/r', cwd)).toEqual([`local ${cwd}/o/r`]);
    expect(readings('github:o/r', cwd)).toEqual([GITHUB]);
  });

  test.each(['pdf', '', 'ext::sh -c id', '--upload-pack=id', 'git:ext::id', 'ssh://-oProxyCommand=id/x', 'ftp://x/y'])(
    '%j is no source',
    (spec) => expect(() => readings(spec)).toThrow(/nor a source that skillguard knows/),
  );
});

test.each([
  ['https://ann:secret@example.com/r.git', 'https://example.com/r.git'],
  ['https://secret@example.com/r.git', 'https://example.com/r.git'],
  ['ssh://git:secret@example.com/r', 'ssh://git@example.com/r'],
  ['https://example.com/a.zip?X-Amz-Signature=secret&version=2&k=secret', 'https://example.com/a.zip?version=2'],
  ['git@example.com:o/r.git', 'git@example.com:o/r.git'],
])('%s is stored without its secret', (given, stored) => expect(withoutCredentials(given)).toBe(stored));

test.each([
  ['pdf', 'pdf'],
  ['議事録', '議事録'],
  ['My Notes: v2', 'My-Notes-v2'],
  ['../../etc/cron.d', 'etc-cron.d'],
  ['..', 'skill'],
  ['.hidden', 'hidden'],
  ['-rf', 'rf'],
  ['a\u202eb\nc', 'a-b-c'],
  ['NUL', 'skill-NUL'],
  ['x'.repeat(300), 'x'.repeat(64)],
])('the folder of %j', (name, folder) => {
  expect(folderName(name)).toBe(folder);
  expect(folderName(folder)).toBe(folder);
});
