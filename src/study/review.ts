import { UserError } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { Sheet } from '../report/sheet.ts';
import { screenOf } from '../report/terminal.ts';
import { withDialogue } from '../ui/dialogue.ts';
import type { View } from '../ui/frame.tsx';
import { edited, type Press } from '../ui/keys.ts';
import { canAsk } from '../ui/terminal.ts';
import type { Study } from './folder.ts';
import { describeUnit, INSTRUCTIONS } from './rubric.ts';
import type { Rating, Unit } from './schema.ts';
import type { RatingVerdict } from './vocabulary.ts';

const VERDICT_KEYS: Record<string, RatingVerdict> = { v: 'VALID', f: 'FALSE_POSITIVE', b: 'BENIGN_BY_CONTEXT' };
/** The heading, the two lines of keys, and one spare: Ink clears the terminal for a frame that fills it. */
const ROWS_AROUND_PAGE = 4;
/** A paragraph a line, so that it wraps at the terminal's width. */
const RUBRIC_LINES = INSTRUCTIONS.replace(/(?<=\S)\n(?=\w)/g, ' ').split('\n');

/** One person's way through the sample. Each rating is saved as it is given. */
class Review {
  finished = false;
  readonly rated: Map<string, Rating>;
  readonly #study: Study;
  readonly #rater: string;
  readonly #modelRatings: readonly Rating[];
  #at: number;
  #scroll = 0;
  #showsRubric = false;
  /** A verdict that waits for its reason. */
  #draft: { verdict: RatingVerdict; rationale: string } | undefined;

  constructor(study: Study, rater: string, showModels: boolean) {
    this.#study = study;
    this.#rater = rater;
    this.rated = study.ratingsBy(rater, 'person');
    this.#modelRatings = showModels ? study.ratings().filter(({ kind }) => kind === 'model') : [];
    this.#at = this.#nextUnrated(0) ?? 0;
  }

  press(press: Press): void {
    if (press.name === 'cancel') this.finished = true;
    else if (!this.#draft) this.#browse(press.text?.toLowerCase() ?? press.name);
    else if (press.name === 'escape') this.#draft = undefined;
    else if (press.name === 'enter') this.#save(this.#draft.verdict, this.#draft.rationale.trim());
    else this.#draft.rationale = edited(this.#draft.rationale, press);
  }

  view(): View {
    const { units } = this.#study.sample;
    const page = this.#page();
    this.#scroll = Math.max(0, Math.min(this.#scroll, page.length - this.#rows));
    const shown = page.slice(this.#scroll, this.#scroll + this.#rows);
    const own = this.rated.get(this.#unit.id);
    const sheet = new Sheet(screenOf(process.stderr));
    sheet.row(
      0,
      ['strong', `Unit ${this.#at + 1} of ${units.length}`],
      [
        'faint',
        `  ${this.rated.size} rated · lines ${this.#scroll + 1}-${this.#scroll + shown.length} of ${page.length}`,
      ],
      own ? ['place', `  you said ${own.verdict}`] : '',
    );
    sheet.lines.push(...shown);
    if (this.#draft) {
      sheet.row(0, ['strong', this.#draft.verdict], ['faint', '  Enter save · Esc go back']);
      return { lines: sheet.lines, input: `Why (optional): ${printable(this.#draft.rationale)}` };
    }
    sheet.row(0, ['strong', 'v valid · f false positive · b benign by context']);
    sheet.row(0, ['faint', '↑↓ Space scroll · ←→ other units · ? rubric · q quit']);
    return { lines: sheet.lines };
  }

  get #unit(): Unit {
    return this.#study.sample.units[this.#at] as Unit;
  }

  get #rows(): number {
    return Math.max(1, (process.stderr.rows || 24) - ROWS_AROUND_PAGE);
  }

  #page(): string[] {
    const sheet = new Sheet(screenOf(process.stderr));
    const lines = this.#showsRubric ? RUBRIC_LINES : describeUnit(this.#unit, this.#study.sample).slice(2);
    for (const { unit, rater, verdict, rationale = '' } of this.#modelRatings) {
      if (unit === this.#unit.id) sheet.text([0, 2], ['place', `${rater}: ${verdict}`], ` ${rationale}`);
    }
    for (const line of lines) {
      if (line.startsWith('#')) sheet.text(0, ['strong', line.replace(/^#+ /, '')]);
      else if (line.startsWith('    ')) sheet.text([0, 7], line.slice(4));
      else sheet.text(0, line);
    }
    return sheet.lines;
  }

  #browse(key: string): void {
    const rows = this.#rows;
    const scroll = { up: -1, down: 1, pageup: -rows, pagedown: rows, ' ': rows }[key];
    const verdict = VERDICT_KEYS[key];
    if (scroll) this.#scroll += scroll;
    else if (verdict) this.#draft = { verdict, rationale: this.rated.get(this.#unit.id)?.rationale ?? '' };
    else if (key === 'left' || key === 'right') this.#show(this.#at + (key === 'left' ? -1 : 1), false);
    else if (key === '?') this.#show(this.#at, !this.#showsRubric);
    else if (key === 'q') this.finished = true;
  }

  #show(at: number, rubric: boolean): void {
    this.#at = Math.max(0, Math.min(this.#study.sample.units.length - 1, at));
    this.#showsRubric = rubric;
    this.#scroll = 0;
  }

  #nextUnrated(from: number): number | undefined {
    const unrated = this.#study.sample.units.flatMap(({ id }, at) => (this.rated.has(id) ? [] : [at]));
    return unrated.find((at) => at >= from) ?? unrated[0];
  }

  #save(verdict: RatingVerdict, rationale: string): void {
    const rating: Rating = {
      unit: this.#unit.id,
      rater: this.#rater,
      kind: 'person',
      verdict,
      misfired: [],
      rationale,
    };
    this.#study.saveRating(rating);
    this.rated.set(rating.unit, rating);
    this.#draft = undefined;
    const next = this.#nextUnrated(this.#at);
    if (next === undefined) this.finished = true;
    else this.#show(next, false);
  }
}

/** Lets a person rate, from the first unit that they have not. Returns how many they have rated in all. */
export function review(study: Study, rater: string, showModels: boolean): Promise<number> {
  if (!canAsk()) {
    throw new UserError('A review needs a terminal.', 'Without one, use `study export` and `study import`.');
  }
  const session = new Review(study, rater, showModels);
  return withDialogue(async ({ keyboard, openFrame }) => {
    const frame = openFrame(session.view());
    try {
      while (!session.finished) {
        session.press(await keyboard.next());
        frame.draw(session.view());
      }
    } finally {
      frame.close([]);
    }
    return session.rated.size;
  });
}
