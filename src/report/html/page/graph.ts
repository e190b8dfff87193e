import type { PageData, PageRisk, PageSkill } from '../model.ts';
import { counted, svg } from './dom.ts';
import { GRADE_NAMES, type Panel, skillsOf } from './panel.ts';

// Data runs from left to right: the skills that get at it, the pattern, and the skills that send or run it.

const WIDTH = 800;
const TOP = 30;
const SKILL = { width: 196, height: 28, pitch: 36 };
const RISK = { width: 216, height: 46, pitch: 58, left: (WIDTH - 216) / 2 };
const ARROW = 9;

type Side = 'from' | 'to';

interface Edge {
  readonly risk: PageRisk;
  readonly skill: PageSkill;
  readonly side: Side;
}

function edgesOf(risk: PageRisk, skills: readonly PageSkill[]): Edge[] {
  const from = new Set(
    risk.routes.flatMap(({ steps }) => {
      const last = steps.at(-1)?.skill;
      // A skill that picks the data up only to send it belongs on the right alone.
      return steps
        .slice(0, -1)
        .filter(({ skill }, at) => risk.grade !== 'linked' || at === 0 || skill !== last)
        .map(({ skill }) => skill);
    }),
  );
  const to = new Set(risk.routes.flatMap(({ steps }) => steps.at(-1)?.skill ?? []));
  const edges = (indices: Set<number>, side: Side): Edge[] =>
    [...indices].flatMap((index) => {
      const skill = skills[index];
      return skill ? { risk, skill, side } : [];
    });
  return [...edges(from, 'from'), ...edges(to, 'to')];
}

/** Each skill sits as near as it can to the middle of its patterns, which keeps crossings few. */
function placeSkills(
  edges: readonly Edge[],
  riskY: (risk: PageRisk) => number,
  height: number,
): Map<PageSkill, number> {
  const wishes = new Map<PageSkill, number[]>();
  for (const { skill, risk } of edges) wishes.set(skill, [...(wishes.get(skill) ?? []), riskY(risk)]);
  // A link is what the eye should follow, so it gets the straight line.
  for (const { skill, risk } of edges.toReversed()) if (risk.grade === 'linked') wishes.set(skill, [riskY(risk)]);
  const order = [...wishes]
    .map(([skill, ys]) => ({ skill, y: ys.reduce((sum, y) => sum + y) / ys.length }))
    .sort((a, b) => a.y - b.y);
  let floor = TOP + SKILL.pitch / 2;
  return new Map(
    order.map(({ skill, y }, at) => {
      const placed = Math.min(Math.max(y, floor), height - (order.length - at - 0.5) * SKILL.pitch);
      floor = placed + SKILL.pitch;
      return [skill, placed];
    }),
  );
}

function toneOf({ level, waived, grade }: PageRisk): string {
  return `${waived === undefined ? level : 'INFO'} ${grade}`;
}

function drawEdge({ risk, side }: Edge, skillY: number, riskY: number): SVGElement {
  const [x1, y1, end, y2] =
    side === 'from'
      ? [SKILL.width, skillY, RISK.left, riskY]
      : [RISK.left + RISK.width, riskY, WIDTH - SKILL.width, skillY];
  const linked = risk.grade === 'linked';
  const x2 = linked ? end - ARROW : end;
  const middle = (x1 + x2) / 2;
  return svg(
    'g',
    `edge ${toneOf(risk)}`,
    {},
    svg('path', 'line', { d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}` }),
    linked && svg('path', 'arrow', { d: `M${x2} ${y2 - 6}l${ARROW} 6l-${ARROW} 6z` }),
  );
}

function drawRisk(risk: PageRisk, y: number): SVGElement {
  const level = risk.waived === undefined ? risk.level : 'waived';
  const count = risk.routeCount > 1 ? ` · ${counted(risk.routeCount, 'route')}` : '';
  const grade = risk.grade === 'open' && count ? 'open' : GRADE_NAMES[risk.grade];
  return svg(
    'g',
    `node risk ${toneOf(risk)}`,
    { transform: `translate(${RISK.left} ${y - RISK.height / 2})` },
    svg('rect', '', { width: RISK.width, height: RISK.height, rx: 8 }),
    svg('text', 'name', { x: RISK.width / 2, y: 20 }, risk.pattern),
    svg('text', 'note', { x: RISK.width / 2, y: 36 }, `${level} · ${grade}${count}`),
  );
}

function drawSkill(skill: PageSkill, side: Side, y: number): SVGElement {
  return svg(
    'g',
    'node skill',
    { transform: `translate(${side === 'from' ? 0 : WIDTH - SKILL.width} ${y - SKILL.height / 2})` },
    svg('title', '', {}, skill.path),
    svg('rect', '', { width: SKILL.width, height: SKILL.height, rx: SKILL.height / 2 }),
    svg('text', '', { x: SKILL.width / 2, y: 18.5 }, skill.label),
  );
}

export function drawGraph(data: PageData, risks: readonly PageRisk[], panel: Panel): SVGElement {
  const edges = risks.flatMap((risk) => edgesOf(risk, data.skills));
  const edgesOn = (side: Side): Edge[] => edges.filter((edge) => edge.side === side);
  const rowsOn = (side: Side): number => new Set(edgesOn(side).map(({ skill }) => skill)).size;
  const height = TOP + Math.max(risks.length * RISK.pitch, Math.max(rowsOn('from'), rowsOn('to')) * SKILL.pitch);
  const riskY = (risk: PageRisk): number => TOP + ((risks.indexOf(risk) + 0.5) * (height - TOP)) / risks.length;
  const places = { from: placeSkills(edgesOn('from'), riskY, height), to: placeSkills(edgesOn('to'), riskY, height) };

  const lines = edges
    .toSorted((a, b) => Number(a.risk.grade === 'linked') - Number(b.risk.grade === 'linked'))
    .map((edge) => ({ edge, element: drawEdge(edge, places[edge.side].get(edge.skill) ?? 0, riskY(edge.risk)) }));
  const nodes = [
    ...risks.map((risk) => ({ subject: risk, element: drawRisk(risk, riskY(risk)), open: () => panel.showRisk(risk) })),
    ...(['from', 'to'] as const).flatMap((side) =>
      [...places[side]].map(([skill, y]) => ({
        subject: skill,
        element: drawSkill(skill, side, y),
        open: () => panel.showSkill(skill),
      })),
    ),
  ];

  const trace = (subject?: PageRisk | PageSkill): void => {
    const through = (risk: PageRisk): boolean =>
      risk === subject || skillsOf(risk).some((at) => data.skills[at] === subject);
    const lit = edges.filter(({ risk }) => !subject || through(risk));
    const parts = new Set(lit.flatMap((edge) => [edge, edge.risk, edge.skill]));
    for (const { edge, element } of lines) element.classList.toggle('faded', !parts.has(edge));
    for (const node of nodes) node.element.classList.toggle('faded', !parts.has(node.subject));
  };
  for (const { subject, element, open } of nodes) {
    element.setAttribute('tabindex', '0');
    element.setAttribute('role', 'button');
    element.addEventListener('click', open);
    element.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      open();
    });
    element.addEventListener('pointerenter', () => trace(subject));
    element.addEventListener('pointerleave', () => trace());
  }
  panel.onSelect = () => {
    for (const { subject, element } of nodes) element.classList.toggle('selected', subject === panel.selected);
  };
  panel.onSelect();

  const heading = (x: number, text: string): SVGElement => svg('text', 'column', { x, y: 14 }, text);
  return svg(
    'svg',
    'graph',
    { viewBox: `-3 0 ${WIDTH + 6} ${height}`, 'aria-label': 'Routes between skills' },
    heading(SKILL.width / 2, 'Gets the data or code'),
    heading(WIDTH / 2, 'What becomes possible'),
    heading(WIDTH - SKILL.width / 2, 'Sends, serves or runs it'),
    ...[...lines, ...nodes].map(({ element }) => element),
  );
}
