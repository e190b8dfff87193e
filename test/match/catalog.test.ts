import { describe, expect, test } from 'vitest';
import { listDataFiles, readDataFile } from '../../src/core/data-file.ts';
import { packagePath } from '../../src/core/paths.ts';
import { writtenEntries } from '../../src/extract/catalog/read.ts';
import { extractFiles } from './support.ts';

const FILES = {
  shell: 'run.sh',
  python: 'run.py',
  javascript: 'run.js',
  powershell: 'run.ps1',
  'other-code': 'run.rb',
};

async function effectsOf(entry, code) {
  const file = entry.file ?? FILES[entry.language] ?? (entry.declaration || entry.tool ? 'SKILL.md' : 'run.sh');
  return (await extractFiles({ [file]: `${code}\n` })).effects;
}

const HAS_USE = /^(file_|net_|proc_|cred_|env_|sys_)/;

for (const file of listDataFiles(packagePath('capabilities')).map(readDataFile)) {
  if (file.kind !== 'capabilities') continue;
  describe(file.path.slice(packagePath().length + 1), () => {
    // An entry with no capability only shapes flows, which flows.test.ts covers.
    const entries = writtenEntries(file).filter((entry) => Object.keys(entry).some((key) => HAS_USE.test(key)));
    test.each(entries.map((entry) => [entry.id, entry]))('%s', async (_, entry) => {
      expect(entry.examples).not.toEqual([]);
      expect(entry.misses).not.toEqual([]);
      for (const example of entry.examples) {
        const [code, labels = ''] = [example].flat();
        const effects = await effectsOf(entry, code);
        expect(
          effects.map((effect) => effect.entry),
          code,
        ).toContain(entry.id);
        for (const label of labels.split(' ').filter(Boolean)) {
          const [capability] = label.split(':');
          const reaches = effects.filter((effect) => effect.capability === capability).map((effect) => effect.reach);
          expect(`${capability}:${reaches.includes('open') ? 'open' : reaches[0]}`, code).toBe(label);
        }
      }
      for (const code of entry.misses) {
        expect(
          (await effectsOf(entry, code)).map((effect) => effect.entry),
          code,
        ).not.toContain(entry.id);
      }
    });
  });
}
