import { CAPABILITIES, type Capability } from '../../../core/vocabulary.ts';
import type { PageData, PageSkill } from '../model.ts';
import { badge, button, html, paged } from './dom.ts';
import type { Panel } from './panel.ts';

const FIRST_ROWS = 50;

function strength(skill: PageSkill, capability: Capability): number {
  const reach = skill.capabilities[capability]?.reach;
  return reach === 'open' ? 2 : Number(reach === 'fixed');
}

function drawRow(data: PageData, skill: PageSkill, panel: Panel): HTMLElement {
  const name = button('item', () => panel.showSkill(skill), badge(skill.verdict), html('span', 'name', skill.name));
  name.title = skill.path;
  const cells = CAPABILITIES.map((capability) => {
    const reach = skill.capabilities[capability]?.reach;
    if (!reach) return html('td', '');
    const cell = button('cell', () => panel.showSkill(skill, capability), html('span', `dot ${reach}`));
    cell.title = `${skill.name} can ${data.abilities[capability][reach]}`;
    return html('td', '', cell);
  });
  return html('tr', '', html('th', '', name), ...cells);
}

/** Skills against capabilities. A click on a column brings the skills that have it to the top. */
export function drawMatrix(data: PageData, skills: readonly PageSkill[], panel: Panel): HTMLElement {
  const holder = html('div', 'scrolls');
  const sortBy = (chosen?: Capability): void => {
    const column = (capability: Capability): HTMLElement => {
      const holders = skills.filter((skill) => strength(skill, capability) > 0).length;
      const sort = (): void => sortBy(capability === chosen ? undefined : capability);
      const heading = html(
        'th',
        '',
        button('sort', sort, capability, html('span', 'quiet', holders.toLocaleString('en'))),
      );
      if (capability === chosen) heading.setAttribute('aria-sort', 'descending');
      return heading;
    };
    const head = html(
      'thead',
      '',
      html('tr', '', html('th', 'quiet', 'Verdict on its own'), ...CAPABILITIES.map(column)),
    );
    const sorted = chosen ? skills.toSorted((a, b) => strength(b, chosen) - strength(a, chosen)) : skills;
    const table = (shown: readonly PageSkill[]): HTMLElement =>
      html('table', 'matrix', head, html('tbody', '', ...shown.map((skill) => drawRow(data, skill, panel))));
    holder.replaceChildren(paged(sorted, FIRST_ROWS, table));
  };
  sortBy();
  return holder;
}
