import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { capabilitiesOf, reachesOf } from './support.ts';

const skills = parse(readFileSync(new URL('plain-skills.yaml', import.meta.url), 'utf8'));

test.each(skills)('$description', async (skill) => {
  const reaches = reachesOf(await capabilitiesOf(skill));
  for (const name of skill.may ?? []) delete reaches[name];
  expect(reaches).toEqual(skill.has);
});
