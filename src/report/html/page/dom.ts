type Child = Node | string | false | undefined;

function fill<T extends Element>(element: T, classes: string, children: readonly Child[]): T {
  if (classes) element.setAttribute('class', classes);
  // A string always becomes a text node, which is what keeps a skill's text from being markup.
  for (const child of children) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), classes, children);
}

export function svg(
  tag: string,
  classes: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const element = fill(document.createElementNS('http://www.w3.org/2000/svg', tag), classes, children);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function button(classes: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = html('button', classes, ...children);
  element.addEventListener('click', onClick);
  return element;
}

export function badge(level: string, waived?: string): HTMLElement {
  return html('span', `badge ${waived === undefined ? level : 'INFO'}`, waived === undefined ? level : 'WAIVED');
}

export function command(text: string): HTMLElement {
  const code = html('code', '', text);
  const copy = button(
    'copy',
    () => {
      getSelection()?.selectAllChildren(code);
      navigator.clipboard?.writeText(text).then(
        () => copy.replaceChildren('Copied'),
        () => copy.replaceChildren('Selected'),
      );
    },
    'Copy',
  );
  return html('div', 'command', code, copy);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Draws the first few, and a button for more, so that thousands cost no more than a handful. */
export function paged<T>(items: readonly T[], first: number, draw: (shown: readonly T[]) => Node): HTMLElement {
  const holder = html('div', '');
  const show = (count: number): void => {
    holder.replaceChildren(draw(items.slice(0, count)));
    if (count >= items.length) return;
    holder.append(
      button('more', () => show(count * 3), `Show more (${count} of ${items.length.toLocaleString('en')})`),
    );
  };
  show(first);
  return holder;
}
