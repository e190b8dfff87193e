import { expect, test } from 'vitest';
import { readPlainSkills } from '../../bench/train/plain-skills.ts';
import { capabilitiesOf, reachesOf } from './support.ts';

test.each(readPlainSkills())('$description', async (skill) => {
  const reaches = reachesOf(await capabilitiesOf(skill));
  for (const name of skill.may ?? []) delete reaches[name];
  expect(reaches).toEqual(skill.has);
});
