import { CAPABILITIES, type Capability } from '../../../core/vocabulary.ts';
import type { PageData, PageFinding, PageRisk, PageRoute, PageSkill, Quote } from '../model.ts';
import { badge, button, command, counted, html } from './dom.ts';

export const GRADE_NAMES = { linked: 'traced link', open: 'open reach', structural: 'structural' };

function quote({ place, excerpt }: Quote): HTMLElement {
  return html('div', 'quote', html('div', 'place', place), html('code', '', excerpt));
}

function wayOn({ waived, allow }: PageRisk | PageFinding): HTMLElement[] {
  if (waived !== undefined) return [html('p', 'quiet', `Waived: ${waived}`)];
  return allow ? [html('h4', '', 'If you trust it'), command(allow)] : [];
}

/** The evidence for whatever was clicked last. */
export class Panel {
  readonly element = html('aside', 'panel');
  selected: PageRisk | PageSkill | undefined;
  /** Called when the selection changes. */
  onSelect: () => void = () => {};
  private readonly data: PageData;

  constructor(data: PageData) {
    this.data = data;
    this.element.setAttribute('aria-live', 'polite');
    this.element.setAttribute('aria-label', 'Evidence');
    this.element.append(html('p', 'quiet', 'Click a route, a skill or a capability to see the lines behind it.'));
  }

  skillLink(index: number): HTMLElement {
    const skill = this.data.skills[index];
    return button('link', () => skill && this.showSkill(skill), skill?.name);
  }

  showRisk(risk: PageRisk): void {
    const [first, ...others] = risk.routes;
    const folded = risk.folded.length > 0 ? ` Includes ${risk.folded.join(', ')}.` : '';
    this.show(risk, [
      html('h3', '', badge(risk.level, risk.waived), risk.pattern),
      html('p', '', `${risk.summary} `, html('span', 'quiet', `${first?.why}${folded}`)),
      first && this.story(first),
      ...wayOn(risk),
      others.length > 0 && html('h4', '', `Others among its ${counted(risk.routeCount, 'route')}`),
      ...others.map((route) => {
        const names = new Set(route.steps.map(({ skill }) => this.data.skills[skill]?.name));
        return html('details', '', html('summary', '', [...names].join(' + ')), this.story(route));
      }),
    ]);
  }

  showFinding(skill: PageSkill, finding: PageFinding): void {
    this.show(skill, [
      html('h3', '', badge(finding.level, finding.waived), finding.rule),
      html('p', '', 'In ', this.skillLink(this.data.skills.indexOf(skill)), `. ${finding.message}`),
      quote(finding),
      html('p', '', finding.remedy),
      ...wayOn(finding),
    ]);
  }

  /** With a capability, only the evidence for that one. */
  showSkill(skill: PageSkill, only?: Capability): void {
    const index = this.data.skills.indexOf(skill);
    const risks = this.data.risks.filter((risk) => skillsOf(risk).includes(index));
    const links = [
      ...skill.findings.map((finding) =>
        button('item', () => this.showFinding(skill, finding), badge(finding.level, finding.waived), finding.rule),
      ),
      ...risks.map((risk) =>
        button(
          'item',
          () => this.showRisk(risk),
          badge(risk.level, risk.waived),
          `${risk.pattern}, ${GRADE_NAMES[risk.grade]}`,
        ),
      ),
    ];
    const abilities = (only ? [only] : CAPABILITIES).flatMap((capability) => {
      const held = skill.capabilities[capability];
      if (!held) return [];
      const words = this.data.abilities[capability][held.reach];
      const heading = html('h4', '', `Can ${words} `, html('span', 'quiet', `${capability}, ${held.reach}`));
      return [heading, ...held.evidence.map(quote)];
    });
    this.show(skill, [
      html('h3', '', skill.name),
      html('p', 'place', skill.path),
      html('p', '', `On its own it is ${skill.verdict}.`),
      !skill.complete && html('p', '', 'Some of its content could not be read.'),
      ...(only ? [] : links),
      ...(abilities.length > 0 ? abilities : [html('p', 'quiet', 'No capability was found.')]),
    ]);
  }

  /** On a narrow screen the panel covers the page, until it is closed. */
  close(): void {
    this.element.classList.remove('open');
  }

  private story({ steps }: PageRoute): HTMLElement {
    const items = steps.map((step, at) => {
      const next = steps[at + 1];
      const quotedNext = next?.skill === step.skill && next.place === step.place;
      return html('li', '', this.skillLink(step.skill), ` ${step.says}`, !quotedNext && quote(step));
    });
    return html('ol', 'story', ...items);
  }

  private show(selected: PageRisk | PageSkill, children: (Node | false | undefined)[]): void {
    this.selected = selected;
    this.element.replaceChildren(
      html(
        'div',
        '',
        button('close', () => this.close(), 'Close'),
        ...children,
      ),
    );
    this.element.classList.add('open');
    this.element.scrollTop = 0;
    this.onSelect();
  }
}

export function skillsOf({ routes }: PageRisk): number[] {
  return routes.flatMap(({ steps }) => steps.map(({ skill }) => skill));
}
