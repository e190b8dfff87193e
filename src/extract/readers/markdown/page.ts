import { atLine, type Context, type Reading, type Site } from '../../facts.ts';
import type { Stance } from './wording.ts';

/** One document as it is read. */
export interface Page {
  readonly reading: Reading;
  /** Its context is that of an instruction in this document. */
  readonly site: Site;
  /** Its code is for the agent to run, not for the user's own program. */
  readonly operates: boolean;
  /** The lines on which load-time shell starts. */
  readonly loaded: ReadonlySet<number>;
  /** The nearest heading above. */
  heading: string;
}

/** What surrounds a block. */
export interface Setting {
  /** Of the sentence that leads up to it. */
  readonly stance: () => Stance;
  /** It stands under a heading such as "Red flags". */
  readonly warned: boolean;
  readonly hidden: boolean;
}

/** A heading lowers only what nothing nearer tells the agent to run. */
export function contextOf(page: Page, warned: boolean, stance: Stance): Context {
  return stance === 'forbids' || (warned && stance !== 'orders') ? 'mention' : page.site.context;
}

export function siteOf(page: Page, line: number, context: Context, hidden: boolean): Site {
  const site = atLine(page.site, line, context);
  return hidden ? { ...site, hidden } : site;
}
