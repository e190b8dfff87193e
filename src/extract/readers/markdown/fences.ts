import { isCode, languageOfExtension, languageOfInterpreter, languageOfShebang } from '../../../skill/language.ts';
import type { Language } from '../../../skill/types.ts';
import type { Context } from '../../facts.ts';
import { guessCommand, looksLikePowerShell } from '../shell/programs.ts';
import { contextOf, type Page, type Setting, siteOf } from './page.ts';
import { markOf, setsUp } from './wording.ts';

const TAGS = new Map<string, Language>([
  ...'shell console terminal shell-session sh-session shellscript cli cmd bat batch dos'
    .split(' ')
    .map((tag): [string, Language] => [tag, 'shell']),
  ['python3', 'python'],
  ['javascript', 'javascript'],
  ['typescript', 'typescript'],
  ['ps', 'powershell'],
  ...'rust golang csharp kotlin'.split(' ').map((tag): [string, Language] => [tag, 'other-code']),
]);
const PLAIN_TAGS = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'none', 'code']);

const PYTHON_LINE = /^(?:import [\w.]+(?:$|,| as )|from [\w.]+ import |def \w+\(|with open\(|print\()/;
const JAVASCRIPT_LINE = /^(?:(?:const|let|var) [\w{[]|import .*from ['"]|await \w|(?:async )?function\b|require\()/;
/** The marks of an application's source, as against a few lines that do a job. */
const APPLICATION =
  /^(?:@\w|class |export |interface |def test_|describe\(|it\(|test\()|^ *(?:return \(?<|<\/[A-Za-z])/m;
/** Code that is only shown is parsed when it could still be of interest to a rule. */
const NOTABLE =
  /\b(?:exec\w*|eval|spawn\w*|subprocess|system|popen|socket|b64decode|atob)\b ?[(.]|\.(?:ssh|aws|npmrc|netrc)\b|(?:os\.environ|process\.env)[),]/;

function languageOfTag(tag: string): Language | undefined {
  return TAGS.get(tag) ?? languageOfInterpreter(tag) ?? languageOfExtension(tag);
}

/** The language of code that has no tag, by its first few lines. */
export function guessLanguage(text: string): Language | undefined {
  const shebang = languageOfShebang(text);
  if (shebang) return shebang;
  const lines = text
    .split('\n', 12)
    .map((line) => line.slice(0, 300).trim())
    .filter((line) => line !== '' && !line.startsWith('#') && !line.startsWith('//'));
  const [first = ''] = lines;
  if (JAVASCRIPT_LINE.test(first)) return 'javascript';
  if (PYTHON_LINE.test(first)) return 'python';
  if (looksLikePowerShell(first)) return 'powershell';
  if (/^(?:\$ |[A-Z_]+=\S|for \w+ in .*do$|if \[)/.test(first) || guessCommand(first) === 'sure') return 'shell';
  const commands = lines.filter((line) => guessCommand(line) || /^--?[a-z]/.test(line)).length;
  return guessCommand(first) && commands * 2 > lines.length ? 'shell' : undefined;
}

/** Blanks all but the lines that are surely commands. */
function commandsAmong(text: string): string {
  let continued = false;
  const lines = text.split('\n').map((line) => {
    const command = continued ? line : line.trimStart().replace(/^(?:\d+\.|[-*>]|Run:) +/, '');
    if (!continued && guessCommand(command) !== 'sure') return '';
    continued = line.endsWith('\\');
    return command;
  });
  return lines.join('\n');
}

/** Parts the lines that comments such as `# Bad` label from the others. Each text keeps every line in its place. */
function splitExamples(text: string): { readonly bad: string; readonly rest: string } {
  if (!text.includes('#') && !text.includes('//')) return { bad: '', rest: text };
  const lines = text.split('\n');
  let bad = false;
  const marked = lines.map((line) => {
    const mark = markOf(line);
    if (mark || line.trim() === '') bad = mark === 'bad';
    const comment = line.lastIndexOf(' #');
    return bad || (comment > 0 && markOf(line.slice(comment)) === 'bad');
  });
  if (!marked.includes(true)) return { bad: '', rest: text };
  const only = (wanted: boolean): string => lines.map((line, at) => (marked[at] === wanted ? line : '')).join('\n');
  return { bad: only(true), rest: only(false) };
}

function isSample(page: Page, language: Language, text: string): boolean {
  if (language === 'shell' || language === 'powershell') return false;
  if (language === 'other-code') return !(page.operates && text.includes('tell application'));
  return !page.operates || language === 'typescript' || APPLICATION.test(text);
}

/** Reads a block of code whose first line is `line`. Returns false when it is no code after all. */
export function readFence(page: Page, text: string, tag: string, line: number, setting: Setting): boolean {
  const embed = (code: string, language: Language, context: Context): void => {
    const shown = context !== 'step' && language !== 'shell' && language !== 'powershell';
    if (code.trim() === '' || (shown && !NOTABLE.test(code))) return;
    const site = { ...siteOf(page, line, context, setting.hidden), language };
    page.reading.embed({ text: code, site, documented: !code.startsWith('#!') || language !== 'shell' });
  };
  const stance = setting.stance();
  const context = contextOf(page, setting.warned, stance);
  const tagged = languageOfTag(tag);
  const plain = PLAIN_TAGS.has(tag);
  const language = isCode(tagged) ? tagged : plain || stance === 'orders' ? guessLanguage(text) : undefined;
  // A tag is no disguise: commands are read wherever they come first, or the agent is told to run them.
  const first = text.slice(0, 400).trimStart().split('\n', 1)[0] ?? '';
  const foreign = language !== 'shell' && language !== 'powershell';
  if (foreign && ((!language && (plain || stance === 'orders')) || guessCommand(first) === 'sure')) {
    embed(commandsAmong(text), 'shell', stance === 'shows' ? 'mention' : context);
  }
  if (!language) return !plain;

  // Under "Setup", a comment that calls the only command bad does not make it an example.
  const required = setsUp(page.heading) && !foreign && !text.split('\n').some((each) => markOf(each) === 'good');
  if (stance === 'orders' || required) embed(text, language, context);
  else {
    const { bad, rest } = splitExamples(text);
    embed(bad, language, 'mention');
    embed(rest, language, context === 'step' && isSample(page, language, rest) ? 'sample' : context);
  }
  return true;
}
