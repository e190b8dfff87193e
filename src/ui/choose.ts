import { printable } from '../core/text.ts';
import { Sheet } from '../report/sheet.ts';
import { screenOf } from '../report/terminal.ts';
import { listOf } from '../report/wording.ts';
import { withDialogue } from './dialogue.ts';
import type { View } from './frame.tsx';
import { edited, type Press } from './keys.ts';

export interface Choice<T> {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly value: T;
}

const MOST_ROWS = 12;
const ROWS_AROUND_LIST = 5;
const MOVES: Record<string, number> = { up: -1, down: 1, pageup: -MOST_ROWS, pagedown: MOST_ROWS };

class Menu<T> {
  private readonly items: readonly Choice<T>[];
  private readonly marked = new Set<Choice<T>>();
  private matches: readonly Choice<T>[];
  private filter = '';
  private cursor = 0;

  constructor(items: readonly Choice<T>[]) {
    this.items = items;
    this.matches = items;
  }

  /** The marked items, or else the one under the cursor. */
  get chosen(): Choice<T>[] {
    if (this.marked.size > 0) return this.items.filter((item) => this.marked.has(item));
    return this.matches.slice(this.cursor, this.cursor + 1);
  }

  press(press: Press): void {
    const move = MOVES[press.name];
    if (move) this.cursor = Math.max(0, Math.min(this.matches.length - 1, this.cursor + move));
    else if (press.text === ' ' || press.name === 'tab') this.toggle(this.matches.slice(this.cursor, this.cursor + 1));
    else if (press.name === 'all') this.toggle(this.matches);
    else this.narrow(edited(this.filter, press));
  }

  view(): View {
    const sheet = new Sheet(screenOf(process.stderr));
    const rows = Math.max(1, Math.min(MOST_ROWS, (process.stderr.rows || 24) - ROWS_AROUND_LIST));
    const first = Math.max(0, Math.min(this.cursor - (rows >> 1), this.matches.length - rows));
    sheet.row(0, ['strong', 'Which skills?'], ['faint', `  ${this.marked.size} of ${this.items.length} marked`]);
    for (const [offset, item] of this.matches.slice(first, first + rows).entries()) {
      const here = first + offset === this.cursor;
      const label = `${here ? '>' : ' '} [${this.marked.has(item) ? 'x' : ' '}] ${item.label}`;
      sheet.row(0, here ? ['place', label] : label, ['faint', item.hint ? `  ${item.hint.replace(/\s+/g, ' ')}` : '']);
    }
    if (this.matches.length === 0) sheet.row(2, 'No name matches.');
    sheet.row(0, ['faint', '↑↓ move · Space mark · Ctrl-A mark all · Enter go on · Esc cancel']);
    return { lines: sheet.lines, input: `Filter: ${printable(this.filter)}` };
  }

  private toggle(items: readonly Choice<T>[]): void {
    const unmark = items.every((item) => this.marked.has(item));
    for (const item of items) {
      if (unmark) this.marked.delete(item);
      else this.marked.add(item);
    }
  }

  private narrow(filter: string): void {
    if (filter === this.filter) return;
    this.filter = filter;
    this.matches = this.items.filter(({ label }) => label.toLowerCase().includes(filter.toLowerCase()));
    this.cursor = 0;
  }
}

/** Lets a person at a terminal pick some of the items. Empty when they cancel. */
export function choose<T>(items: readonly Choice<T>[]): Promise<T[]> {
  return withDialogue(async ({ keyboard, openFrame }) => {
    const menu = new Menu(items);
    const frame = openFrame(menu.view());
    for (;;) {
      const press = await keyboard.next();
      const cancelled = press.name === 'cancel' || press.name === 'escape';
      const chosen = press.name === 'enter' ? menu.chosen : [];
      if (cancelled || chosen.length > 0) {
        const sheet = new Sheet(screenOf(process.stderr));
        const labels = chosen.map(({ label }) => label);
        sheet.row(0, ['strong', 'Which skills? '], listOf(labels, 4) || 'none');
        frame.close(sheet.lines);
        return chosen.map(({ value }) => value);
      }
      menu.press(press);
      frame.draw(menu.view());
    }
  });
}
