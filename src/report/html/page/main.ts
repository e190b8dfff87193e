import { rank } from '../../../core/vocabulary.ts';
import type { PageData, PageFinding, PageFix, PageRisk, PageSkill } from '../model.ts';
import { badge, button, command, counted, html, paged } from './dom.ts';
import { drawGraph } from './graph.ts';
import { drawMatrix } from './matrix.ts';
import { Panel, skillsOf } from './panel.ts';

const FIRST_RISKS = 8;
const FIRST_ITEMS = 4;
const NAMES_IN_A_FIX = 8;

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
const panel = new Panel(data);

type Located = { readonly skill: PageSkill; readonly finding: PageFinding };

const findings: Located[] = data.skills
  .flatMap((skill) => skill.findings.map((finding) => ({ skill, finding })))
  .sort((a, b) => rank(b.finding.level) - rank(a.finding.level));

function gates({ allow }: PageRisk | PageFinding): boolean {
  return allow !== undefined;
}

function section(id: string, title: string, legend: readonly [string, string][], body: Node): HTMLElement {
  const keys = legend.map(([classes, text]) => html('span', 'key', html('span', classes), text));
  const element = html('section', '', html('div', 'title', html('h2', '', title), ...keys), body);
  element.id = id;
  return element;
}

function drawFix({ closes, movable, skills, commands, note }: PageFix): HTMLElement {
  const names = skills.slice(0, NAMES_IN_A_FIX).flatMap((index, at) => [at > 0 && ', ', panel.skillLink(index)]);
  const rest = skills.length > NAMES_IN_A_FIX && ` and ${counted(skills.length - NAMES_IN_A_FIX, 'other')}`;
  const way = movable ? ` or move ${skills.length > 1 ? 'them' : 'it'} to another project or agent.` : '.';
  return html(
    'div',
    'fix',
    html('p', '', 'To close ', html('b', '', closes), ', remove ', ...names, rest, way),
    commands.length > 0 && command(commands.join('\n')),
    note && html('p', 'quiet', note),
  );
}

function drawFinding({ skill, finding }: Located): HTMLElement {
  const where = html('span', 'cut', `${skill.name} `, html('span', 'place', finding.place));
  return button(
    'item',
    () => panel.showFinding(skill, finding),
    badge(finding.level, finding.waived),
    html('b', '', finding.rule),
    where,
  );
}

function list<T>(items: readonly T[], draw: (item: T) => HTMLElement): HTMLElement {
  return paged(items, FIRST_ITEMS, (shown) => html('div', '', ...shown.map(draw)));
}

/** Patterns take turns for a place, so that a hundred links of one kind do not hide the others. */
function drawRoutes(risks: readonly PageRisk[]): HTMLElement {
  const turns = new Map<string, number>();
  const queue = risks
    .map((risk, at) => {
      const kind = `${risk.pattern} ${risk.grade}`;
      const turn = (turns.get(kind) ?? 0) + 1;
      turns.set(kind, turn);
      return { risk, at, turn: gates(risk) ? turn : risks.length + turn };
    })
    .sort((a, b) => a.turn - b.turn);
  return paged(queue, FIRST_RISKS, (shown) => {
    const worstFirst = shown.toSorted((a, b) => a.at - b.at).map(({ risk }) => risk);
    return html('div', 'scrolls', drawGraph(data, worstFirst, panel));
  });
}

function drawSections(query: string, everything: boolean): HTMLElement[] {
  const named = (...texts: string[]): boolean => texts.some((text) => text.toLowerCase().includes(query));
  const skillMatches = data.skills.map(({ name, path }) => named(name, path));
  const anyMatches = (indices: readonly number[]): boolean => indices.some((index) => skillMatches[index]);
  const risks = data.risks.filter(
    (risk) => (everything || gates(risk)) && (named(risk.pattern) || anyMatches(skillsOf(risk))),
  );
  const found = findings.filter(
    ({ skill, finding }) => (everything || gates(finding)) && named(finding.rule, skill.name, skill.path),
  );
  const fixes = data.fixes.filter((fix) => named(fix.closes) || anyMatches(fix.skills));
  const skills = data.skills.filter((_, index) => skillMatches[index]);
  const none = (text: string): HTMLElement => html('p', 'quiet', query ? 'Nothing matches the filter.' : text);
  return [
    section(
      'routes',
      'Routes',
      [
        ['stroke linked', 'data is traced'],
        ['stroke open', 'open reach'],
        ['stroke structural', 'structural'],
      ],
      risks.length > 0 ? drawRoutes(risks) : none(everything ? 'These skills complete no pattern.' : 'No route gates.'),
    ),
    fixes.length > 0 && section('fixes', 'The smallest fix', [], list(fixes, drawFix)),
    found.length > 0 && section('findings', 'Findings', [], list(found, drawFinding)),
    section(
      'skills',
      'Skills and capabilities',
      [
        ['dot open', 'open: any target'],
        ['dot fixed', 'fixed: its own targets'],
      ],
      skills.length > 0 ? drawMatrix(data, skills, panel) : none('No skill is installed.'),
    ),
    data.remarks.length > 0 &&
      section(
        'notices',
        'Notices',
        [],
        list(data.remarks, (remark) => html('p', '', remark)),
      ),
  ].filter((element) => element !== false);
}

function drawHeader(): HTMLElement {
  const gating = data.risks.filter(gates);
  const linked = gating.filter(({ grade }) => grade === 'linked').length;
  const facts = [
    counted(linked, 'traced link'),
    counted(gating.length - linked, 'other pattern'),
    counted(findings.filter(({ finding }) => gates(finding)).length, 'finding'),
    `${data.waived.toLocaleString('en')} waived`,
    `${data.profile} profile`,
  ];
  const words = html(
    'div',
    '',
    html('h1', '', data.subject),
    html('p', 'quiet', `skillguard audit · ${facts.join(' · ')}`),
  );
  return html('header', '', html('div', `verdict ${data.verdict}`, data.verdict), words);
}

const filter = Object.assign(html('input', ''), {
  type: 'search',
  placeholder: 'Filter by skill, pattern or rule',
  ariaLabel: 'Filter',
});
const everything = Object.assign(html('input', ''), { type: 'checkbox', checked: data.verdict === 'PASS' });
const content = html('div', '');
const redraw = (): void =>
  content.replaceChildren(...drawSections(filter.value.trim().toLowerCase(), everything.checked));
filter.addEventListener('input', redraw);
everything.addEventListener('change', redraw);

const tools = html('div', 'tools', filter, html('label', '', everything, 'Show what does not gate'));
document.body.append(drawHeader(), html('div', 'columns', html('main', '', tools, content), panel.element));
redraw();

const [worstRisk] = data.risks.filter(gates);
const [worstFinding] = findings.filter(({ finding }) => gates(finding));
if (worstRisk?.level === data.verdict) panel.showRisk(worstRisk);
else if (worstFinding) panel.showFinding(worstFinding.skill, worstFinding.finding);
panel.close();
