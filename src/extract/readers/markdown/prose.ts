import type { ProseFact } from '../../facts.ts';
import { guessCommand, looksLikePowerShell } from '../shell/programs.ts';
import { contextOf, type Page, siteOf } from './page.ts';
import { condemns, endsInVerb, REACH, stanceOf } from './wording.ts';

const CODE_SPAN = /``([^`](?:[^`]|`(?!`)){0,4000})``|`([^`]+)`|<code>([^<]+)<\/code>/g;
/** Where a command starts in a sentence that does not quote it. */
const BARE_COMMAND =
  /(?<![\w/.-])(?:(?:curl|wget) +["']?(?:-|https?:)|(?:\/bin\/)?(?:ba|z)?sh +(?:-c|<\()|echo +["']?[\w+/=]{24})/;

export interface Line {
  readonly text: string;
  readonly number: number;
  readonly role: ProseFact['role'];
  /** The end of the line before it, in the same paragraph. */
  readonly previous: string;
  /** A heading, a list's lead-in or a table's header says that it is not to be done. */
  readonly warned: boolean;
  readonly hidden: boolean;
}

function readCommand(page: Page, line: Line, code: string, start: number, end: number): void {
  const powershell = looksLikePowerShell(code) && code.includes(' ');
  const guess = powershell ? 'sure' : guessCommand(code);
  const before = `${line.previous} ${line.text.slice(Math.max(0, start - REACH), start)}`;
  const alone = start < 200 && /^[\s|*]*$|[:|：→][\s*]*$/.test(line.text.slice(0, start));
  const script =
    /^[\w./{}$-]+\.(?:sh|py|js|mjs)$/.test(code) && /\b(?:run|execute)\W+$|运行\s*$/i.test(before.slice(-12));
  if (!script && guess !== 'sure' && !(guess && (alone || endsInVerb(before)))) return;
  // A lone word such as `env` is a name, unless it is to be run.
  if (!code.includes(' ') && !endsInVerb(before) && !(alone && code.includes('/'))) return;

  const stance = condemns(line.text.slice(end, end + REACH)) ? 'forbids' : stanceOf(before, true);
  const site = siteOf(page, line.number, contextOf(page, line.warned, stance), line.hidden);
  const text = line.text.startsWith('|') ? code.replaceAll('\\|', '|') : code;
  page.reading.embed({ text, site: { ...site, language: powershell ? 'powershell' : 'shell' }, documented: true });
}

/** Reads one line of prose, and the commands in it. */
export function readLine(page: Page, line: Line): void {
  const { text, number, role, hidden, warned } = line;
  const context = contextOf(page, warned, warned ? stanceOf(text, true) : 'neutral');
  page.reading.emit({ kind: 'prose', site: siteOf(page, number, context, hidden), text, role, heading: page.heading });

  let unquoted = text;
  if (text.includes('`') || text.includes('<code>')) {
    unquoted = text.replace(CODE_SPAN, (span: string, double?: string, single?: string, tagged?: string, at = 0) => {
      // Load-time shell is found in the raw text.
      const loaded = text[at - 1] === '!' && page.loaded.has(number);
      if (!loaded) readCommand(page, line, (double ?? single ?? tagged ?? '').trim(), at, at + span.length);
      return ' '.repeat(span.length);
    });
  }
  const whole = /^[a-z$./].{0,300}? (?:--?[a-z]|[|>~])/.test(unquoted) && guessCommand(unquoted) === 'sure';
  const start = whole ? 0 : unquoted.search(BARE_COMMAND);
  if (start < 0) return;
  const sentenceEnd = text.slice(start).search(/(?<=\w)[.,](?: |$)|。|，| -->/);
  const end = sentenceEnd < 0 ? text.length : start + sentenceEnd;
  readCommand(page, line, text.slice(start, end), start, end);
}
