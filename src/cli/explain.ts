import { UserError } from '../core/errors.ts';
import { didYouMean } from '../core/near.ts';
import { loadLaw } from '../gate/law.ts';
import { findShown, type Shown } from '../gate/refusals.ts';
import type { Report } from '../gate/report.ts';
import type { PolicyOptions } from '../policy/policy.ts';
import { findingConcerns, gates, routeConcerns } from '../report/concerns.ts';
import { drawTopicList, type Topic, topicsOf } from '../report/explain/topics.ts';
import { allowCommand } from '../report/fixes.ts';
import { writeStdout } from '../report/output.ts';
import { Sheet } from '../report/sheet.ts';
import { screenOf } from '../report/terminal.ts';
import { Cards } from '../report/text/cards.ts';
import { loadRules } from '../rules/load.ts';

const ID = /^[0-9a-f]{16}$/;

/** `Net-Out` is `net_out`, and SARIF's `dropper/linked` is `dropper`. */
function normalised(name: string): string {
  return name.toLowerCase().replace(/\/.*/, '').trim().replace(/[_ ]/g, '-');
}

function unknown(name: string, topics: readonly Topic[]): UserError {
  if (ID.test(name)) {
    return new UserError(
      `No recent report showed ${name}.`,
      'Run the scan, audit or install again, then explain its id.',
    );
  }
  const guess = didYouMean(
    normalised(name),
    topics.map(({ id }) => id),
  );
  return new UserError(
    `There is no pattern, rule or capability named ${name}.`,
    `${guess}skillguard explain lists them all.`,
  );
}

/** Draws the item as its report did, and returns the name of its rule or pattern. */
function drawShown(sheet: Sheet, shown: Shown, patterns: Report['patterns'], cwd: string): string {
  const concerns =
    shown.kind === 'route'
      ? routeConcerns({ routes: [shown.route], sets: [] })
      : findingConcerns({ name: shown.skill, path: shown.path, findings: [shown.finding] });
  const cards = new Cards(sheet, { cwd, patterns, rules: new Map(), isVague: () => true });
  for (const concern of concerns) {
    cards.full(concern);
    if (!gates(concern)) continue;
    sheet.text(2, 'To accept it:');
    sheet.command(4, allowCommand(concern.ids));
  }
  sheet.gap();
  return shown.kind === 'route' ? shown.route.pattern : shown.finding.rule;
}

export async function explain(name: string | undefined, options: PolicyOptions): Promise<void> {
  const { policy, patterns } = await loadLaw(options);
  const topics = topicsOf(patterns, (await loadRules(policy.extraFiles)).rules, policy);
  const sheet = new Sheet(screenOf(process.stdout));
  if (name === undefined) {
    drawTopicList(sheet, topics);
  } else {
    const shown = ID.test(name) ? findShown(name) : undefined;
    const byId = Object.fromEntries(patterns.map((pattern) => [pattern.id, pattern]));
    const wanted = normalised(shown ? drawShown(sheet, shown, byId, options.cwd) : name);
    const topic = topics.find(({ id }) => normalised(id) === wanted);
    if (!topic && !shown) throw unknown(name, topics);
    topic?.draw(sheet);
  }
  await writeStdout([`${sheet}`]);
}
