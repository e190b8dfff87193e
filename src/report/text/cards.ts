import type { Location } from '../../core/label.ts';
import { plural, printable } from '../../core/text.ts';
import type { Report, RouteEvidence, RouteReport } from '../../gate/report.ts';
import { type Concern, type FindingConcern, pathsOf, type RouteConcern } from '../concerns.ts';
import type { RuleNotes } from '../rule-notes.ts';
import type { Sheet, Span } from '../sheet.ts';
import { clipStart, headOf, widthOf } from '../terminal.ts';
import { castOf, describeStep, listOf, sentence, shortPath } from '../wording.ts';

/** A numbered line of evidence, which `detail N` opens. */
export interface Exhibit extends Location {
  readonly skill: string;
  readonly path: string;
}

export interface CardOptions {
  readonly cwd: string;
  readonly verbose?: boolean | undefined;
  readonly patterns: Report['patterns'];
  readonly rules: RuleNotes;
  /** Whether a skill's name leaves in doubt which folder is meant. */
  isVague(name: string): boolean;
}

const FINDINGS_ON_A_CARD = 2;
const SUPPLIERS_NAMED = 6;

/** Draws concerns in full or in brief, and numbers their evidence. */
export class Cards {
  readonly exhibits: Exhibit[] = [];
  private readonly sheet: Sheet;
  private readonly options: CardOptions;

  constructor(sheet: Sheet, options: CardOptions) {
    this.sheet = sheet;
    this.options = options;
  }

  full(concern: Concern): void {
    this.sheet.gap();
    this.heading(concern);
    if (concern.kind === 'finding') this.findings(concern);
    else this.route(concern);
    const { waived } = concern;
    if (waived) {
      this.sheet.text(2, ['faint', `Waived${waived.expires ? ` until ${waived.expires}` : ''}: ${waived.reason}`]);
    }
    if (this.options.verbose) this.sheet.text(2, ['faint', `id ${concern.ids.join(' ')}`]);
  }

  /** Draws it in full, unless that would pass the last line. */
  fullWithin(lastLine: number, concern: Concern): boolean {
    const [lines, exhibits] = [this.sheet.lines.length, this.exhibits.length];
    this.full(concern);
    if (this.sheet.lines.length <= lastLine) return true;
    this.sheet.lines.length = lines;
    this.exhibits.length = exhibits;
    return false;
  }

  /** Two lines: the heading, and the place on each side. */
  brief(concern: Concern): void {
    this.heading(concern);
    const steps = concern.kind === 'finding' ? [exhibitOf(concern.skill, concern.findings[0])] : ends(concern.route);
    const room = Math.floor((this.sheet.screen.width - 2) / steps.length) - 7;
    const places = steps.flatMap((step, at): Span[] => {
      const folder = step.path === steps[at - 1]?.path ? '' : `${this.folderOf(step)}/`;
      return [
        ['faint', `${this.number(step)} `],
        ['place', `${clipStart(`${folder}${step.file}:${step.line}`, room)}  `],
      ];
    });
    this.sheet.row(2, ...places);
  }

  private heading(concern: Concern): void {
    const { level, title, waived } = concern;
    const cast = concern.kind === 'finding' ? concern.skill.name : castOf(concern.route);
    const routes = concern.kind === 'route' ? (concern.group?.routeCount ?? 1) : 1;
    const label: Span = waived ? ['faint', `${level} (waived)`] : [level, level];
    const more = routes > 1 ? `  1 of ${plural(routes, 'route')}` : '';
    const fits = widthOf(`${label[1]}  ${title}  ${cast}${more}`) <= this.sheet.screen.width;
    this.sheet.row(0, label, '  ', ['strong', title], `  ${cast}`, ['faint', fits ? more : '']);
  }

  private findings({ title, skill, findings }: FindingConcern): void {
    const shown = this.options.verbose ? findings : findings.slice(0, FINDINGS_ON_A_CARD);
    this.locate([skill]);
    for (const [at, finding] of shown.entries()) {
      if (finding.message !== shown[at - 1]?.message) this.sheet.text(2, sentence(finding.message));
      this.source(2, finding, `${this.number(exhibitOf(skill, finding))} `);
    }
    const left = findings.length - shown.length;
    if (left > 0) this.sheet.text(2, ['faint', `And in ${plural(left, 'more place')}.`]);
    const remedy = this.options.rules.get(title)?.remedy;
    if (remedy) this.sheet.text(2, ['faint', remedy]);
  }

  private route({ route, folded, group }: RouteConcern): void {
    const { sheet } = this;
    const names = new Map(route.evidence.map(({ path, skill }) => [path, skill]));
    this.locate(pathsOf(route).map((path) => ({ path, name: names.get(path) ?? '' })));
    const also = folded.length > 0 ? ` Includes ${listOf(folded)}.` : '';
    sheet.text(2, this.options.patterns[route.pattern]?.summary ?? '', ['faint', ` ${sentence(route.why)}${also}`]);
    for (const [step, ...sameLine] of byLine(route.evidence)) {
      const number = this.number(step);
      const indent = number.length + 3;
      const told = listOf([describeStep(step), ...sameLine.map((other) => describeStep(other).replace(/^can /, ''))]);
      sheet.text([2, indent], ['faint', `${number} `], ['strong', step.skill], ` ${told}`);
      this.source(indent, step);
    }
    if (!this.options.verbose || !group || group.routeCount < 2) return;
    for (const [capability, suppliers] of Object.entries(group.suppliers)) {
      sheet.text([2, 4], ['faint', `${capability} from ${listOf(suppliers, SUPPLIERS_NAMED)}`]);
    }
  }

  /** A long line of source goes on to a second line, since what matters is often at its end. */
  private source(indent: number, { file, line, excerpt }: Location, number: string = ''): void {
    const room = this.sheet.screen.width - indent - number.length;
    const place = clipStart(`${file}:${line}`, room - 2);
    const quoted = printable(excerpt.trim());
    const beside = room - widthOf(place) - 2;
    const head = widthOf(quoted) > beside && widthOf(quoted) <= room - 2 ? '' : wordsWithin(quoted, beside);
    this.sheet.row(indent, ['faint', number], ['place', place], head && `  ${head}`);
    if (head !== quoted) this.sheet.row(indent + number.length + 2, quoted.slice(head.length).trimStart());
  }

  private locate(skills: readonly { name: string; path: string }[]): void {
    for (const { name, path } of skills) {
      if (!this.options.isVague(name)) continue;
      this.sheet.row(2, ['faint', `in ${clipStart(shortPath(path, this.options.cwd), this.sheet.screen.width - 5)}`]);
    }
  }

  private folderOf({ skill, path }: Exhibit): string {
    return this.options.isVague(skill) ? shortPath(path, this.options.cwd) : skill;
  }

  private number(exhibit: Exhibit): string {
    return `[${this.exhibits.push(exhibit)}]`;
  }
}

function exhibitOf({ name, path }: FindingConcern['skill'], location: Location): Exhibit {
  return { ...location, skill: name, path };
}

/** As much as fits, ending at a space where one is near. */
function wordsWithin(text: string, width: number): string {
  const head = headOf(text, width);
  const space = text.lastIndexOf(' ', head.length);
  return head === text || space < head.length * 0.7 ? head : head.slice(0, space);
}

/** Steps in a row that one line of source performs are told together. */
function byLine(evidence: readonly RouteEvidence[]): [RouteEvidence, ...RouteEvidence[]][] {
  const runs: [RouteEvidence, ...RouteEvidence[]][] = [];
  for (const step of evidence) {
    const run = runs.at(-1);
    if (run && run[0].path === step.path && run[0].file === step.file && run[0].line === step.line) run.push(step);
    else runs.push([step]);
  }
  return runs;
}

/** One line of each skill, or the first and last lines of a lone skill. */
function ends({ evidence }: RouteReport): RouteEvidence[] {
  const firsts = evidence.filter((step, at) => evidence.findIndex(({ path }) => path === step.path) === at);
  const lines = byLine(evidence).map(([step]) => step);
  return firsts.length > 1 ? firsts : lines.filter((_, at) => at === 0 || at === lines.length - 1);
}
