import { type Block, parseBlocks } from '../../../skill/markdown.ts';
import { atLine } from '../../facts.ts';
import { Comments } from './comments.ts';
import { guessLanguage, readFence } from './fences.ts';
import type { Page, Setting } from './page.ts';
import { readLine } from './prose.ts';
import { listsRisks, ordersElsewhere, REACH, type Stance, setsUp, stanceOf, warnsOf } from './wording.ts';

/** Of documents inside documents: a Markdown fence, or indented text. */
const MAX_DEPTH = 3;
const HAS_WORDS = /[\p{L}\p{N}]/u;

function once(text: string, quotes: boolean): () => Stance {
  let stance: Stance | undefined;
  return (): Stance => {
    stance ??= text === '' ? 'neutral' : stanceOf(text, quotes);
    return stance;
  };
}

class Walk {
  private readonly page: Page;
  private readonly depth: number;
  private readonly comments = new Comments();
  /** The level of the heading that put a warning on its section. */
  private warnedAt: number | undefined;
  private headingsWarn: boolean | undefined;
  private readonly text: string;
  /** What leads up to the next block. */
  private lead = '';
  /** For each depth of list, the stance of the sentence that introduces it. */
  private readonly introductions: (() => Stance)[] = [];

  constructor(page: Page, text: string, depth: number, hidden: boolean) {
    this.page = page;
    this.text = text;
    this.depth = depth;
    this.comments.open = hidden;
  }

  read(block: Block): void {
    const said = block.type === 'heading' || block.type === 'paragraph' ? this.comments.shownOf(block.text) : '';
    if (block.type === 'heading') this.enterSection(said, block.level);
    this.introductions.length = Math.min(this.introductions.length, block.listDepth);
    while (this.introductions.length < block.listDepth) {
      this.introductions.push(once(/[:：][*_]*$|\*\*$/.test(this.lead.slice(-4)) ? this.lead : '', true));
    }
    const introduced = this.introductions.at(-1)?.();
    const warned = introduced === 'forbids' || (this.warnedAt !== undefined && introduced !== 'orders');
    const setting = { stance: once(this.lead, false), warned, hidden: this.comments.open };

    if (block.type === 'fence') this.readFence(block, block.info, block.closed, setting);
    else if (block.type === 'indented') this.readIndented(block, setting);
    else this.readLines(block.text, block.line, block.type === 'heading', warned);
    // A heading's say is in `warned`; here it can only give an order.
    const leads = block.type === 'paragraph' || (block.type === 'heading' && /^\W*(?:run|execute)\b/i.test(said));
    this.lead = leads ? said.slice(-REACH) : '';
  }

  private enterSection(heading: string, level: number): void {
    this.page.heading = heading.slice(0, REACH);
    if (this.warnedAt !== undefined && (level <= this.warnedAt || setsUp(heading))) {
      this.warnedAt = undefined;
    }
    // A title names the subject of the whole document, and says nothing of any one command.
    if (this.warnedAt !== undefined || level === 1 || setsUp(heading) || !warnsOf(heading)) return;
    this.headingsWarn ??= !this.text.split('\n').some(ordersElsewhere);
    if (this.headingsWarn) this.warnedAt = level;
  }

  private readLines(text: string, first: number, heading: boolean, warned: boolean): void {
    const { page } = this;
    const lines = text.split('\n');
    const role = heading ? 'heading' : 'body';
    const risky = lines.length > 2 && text.startsWith('|') && listsRisks(lines[0] ?? '');
    let previous = '';
    for (const [at, line] of lines.entries()) {
      const { shown, hidden } = this.comments.split(line.trim());
      const number = first + at;
      if (HAS_WORDS.test(shown)) {
        readLine(page, { text: shown, number, role, previous, warned: warned || risky, hidden: false });
      }
      if (HAS_WORDS.test(hidden))
        readLine(page, { text: hidden, number, role, previous: '', warned: false, hidden: true });
      previous = shown.startsWith('|') ? '' : shown.slice(-REACH);
    }
  }

  private readFence({ text, line }: Block, info: string, closed: boolean, setting: Setting): void {
    if (info.startsWith('!') && this.page.loaded.has(line + 1)) return;
    const tag = /^[{.]*([\w+-]*)/.exec(info)?.[1]?.toLowerCase() ?? '';
    const shown = setting.stance() !== 'orders' && this.page.site.context === 'step';
    const template: Page = {
      ...this.page,
      site: { ...this.page.site, context: shown ? 'sample' : this.page.site.context },
    };
    // A fence that is never closed, or closed by the wrong mark, has swallowed the document's own text.
    const swallowed = text.search(closed ? /^```[a-z]/m : /^(?:#{2,6} |```|~~~)/m);
    const markdown = tag === 'markdown' || tag === 'md';
    if (this.depth < MAX_DEPTH && (markdown || swallowed >= 0)) {
      const code = markdown ? '' : text.slice(0, swallowed);
      if (code) this.readCode(code, tag, line + 1, setting, template);
      const page = markdown && closed ? template : this.page;
      readMarkdown(page, text.slice(code.length), line + code.split('\n').length, this.depth + 1, setting.hidden);
    } else this.readCode(text, tag, line + 1, setting, template);
  }

  private readCode(text: string, tag: string, line: number, setting: Setting, template: Page): void {
    if (readFence(this.page, text, tag, line, setting)) return;
    const { site, reading, heading } = template;
    for (const [at, content] of text.split('\n').entries()) {
      if (!HAS_WORDS.test(content)) continue;
      reading.emit({ kind: 'prose', site: atLine(site, line + at), text: content.trim(), role: 'body', heading });
    }
  }

  private readIndented({ text, line }: Block, setting: Setting): void {
    if (guessLanguage(text)) readFence(this.page, text, '', line, setting);
    else if (this.depth >= MAX_DEPTH || this.comments.open) this.readLines(text, line, false, setting.warned);
    else readMarkdown(this.page, text.replace(/^[ \t]+/gm, ''), line, this.depth + 1, false);
  }
}

/** Reads the body of a document, whose first line is `firstLine`. */
export function readMarkdown(
  page: Page,
  text: string,
  firstLine: number,
  depth: number = 0,
  hidden: boolean = false,
): void {
  const walk = new Walk(page, text, depth, hidden);
  for (const block of parseBlocks(text, firstLine)) walk.read(block);
}
