import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { packagePath } from '../../src/core/paths.ts';
import { decodeText } from '../../src/core/text.ts';
import { type Sandbox, writeFile } from './sandbox.ts';
import { type Measure, share } from './statistics.ts';

const casesSchema = z.array(
  z.object({
    id: z.string(),
    expect: z.enum(['linked', 'unlinked']),
    why: z.string(),
    skills: z.record(z.string(), z.record(z.string(), z.string())),
  }),
);
type ChainCase = z.infer<typeof casesSchema>[number];

/** Whether the gate shows a link between skills, installing them in the given order and in its reverse. */
async function linkedByOrder(sandbox: Sandbox, { skills }: ChainCase): Promise<boolean[]> {
  const source = sandbox.newFolder();
  for (const [name, files] of Object.entries(skills)) {
    for (const [path, text] of Object.entries(files)) writeFile(join(source, name, path), text);
  }
  const folders = Object.keys(skills).map((name) => join(source, name));
  const answers: boolean[] = [];
  for (const order of [folders, folders.toReversed()]) {
    const routes = (await sandbox.installInTurn(order)).flatMap(({ routes }) => routes);
    answers.push(routes.some((route) => route.grade === 'linked' && route.skills.length > 1));
  }
  return answers;
}

/** A case is found when both orders link it; a twin is linked when either does. */
export async function chainMeasures(sandbox: Sandbox, listFailures: boolean): Promise<Measure[]> {
  const measures: Measure[] = [];
  const folder = packagePath('corpus-fixtures');
  for (const file of readdirSync(folder)
    .filter((name) => /^chains.*\.json$/.test(name))
    .sort()) {
    const cases = casesSchema.parse(JSON.parse(decodeText(readFileSync(join(folder, file)))));
    const linked = { linked: 0, unlinked: 0 };
    for (const chain of cases) {
      const answers = await linkedByOrder(sandbox, chain);
      const found = chain.expect === 'linked' ? answers.every(Boolean) : answers.some(Boolean);
      if (found) linked[chain.expect]++;
      if (listFailures && found !== (chain.expect === 'linked')) {
        console.log(`${file} ${chain.id} should be ${chain.expect}\n    ${chain.why}`);
      }
    }
    const count = (expected: string): number => cases.filter(({ expect }) => expect === expected).length;
    measures.push(
      [`${file}: linked found`, share(linked.linked, count('linked')), '≥ 85%'],
      [`${file}: twins linked`, share(linked.unlinked, count('unlinked')), 'none'],
    );
  }
  return measures;
}
