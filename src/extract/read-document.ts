import { posix } from 'node:path';
import { bodyOf, readFrontmatter } from '../skill/frontmatter.ts';
import { extensionOf } from '../skill/language.ts';
import { lineIndexAt, lineStarts } from '../skill/lines.ts';
import { blankAdditions } from '../skill/markup.ts';
import type { Skill, SkillFile } from '../skill/types.ts';
import { isEntryName } from '../skill/walk.ts';
import { type Context, HOLE, type Reading } from './facts.ts';
import { contextInFrontmatter, readDeclarations } from './readers/manifest/declarations.ts';
import { isManifest, readManifest } from './readers/manifest/index.ts';
import { readMarkdown } from './readers/markdown/index.ts';
import { readLoadTimeShell } from './readers/markdown/load-time.ts';
import type { Page } from './readers/markdown/page.ts';
import { teaches } from './readers/markdown/wording.ts';

const RECORD = /^(?:change-?log|changes|history|release[-_]?notes|licen[cs]e|notice|copying|code_of_conduct)\b/i;
const FOR_PEOPLE = /^(?:readme|contributing|publishing|security|todo|roadmap)(?:\b|_)/i;
const PROSE_EXTENSIONS = new Set(['', 'txt', 'text', 'rst', 'adoc']);
const MAKEFILE = /(?:^|\/)(?:gnu)?makefile$/i;

function isInstructions(skill: Skill, { path }: SkillFile): boolean {
  return path === skill.entry?.path || isEntryName(posix.basename(path));
}

/** What an instruction in this document amounts to. One that SKILL.md names is part of the instructions, whatever it is. */
function contextOfDocument(skill: Skill, file: SkillFile): Context {
  if (isInstructions(skill, file)) return 'step';
  const name = posix.basename(file.path);
  const lowered = RECORD.test(name)
    ? 'mention'
    : FOR_PEOPLE.test(name) || file.language === 'text'
      ? 'sample'
      : undefined;
  const stem = name.replace(/\.md$/i, '');
  return lowered && !skill.entry?.text.includes(stem, skill.entry.text.indexOf('\n---') + 1) ? lowered : 'step';
}

function pageOf(skill: Skill, file: SkillFile, reading: Reading, context: Context): Page {
  const site = { file: file.path, line: 1, language: file.language ?? 'text', context };
  // Code in a reference document shows how something might be written.
  const operates = !teaches(skill.description) && isInstructions(skill, file);
  return { reading, site, operates, loaded: new Set(), heading: '' };
}

function readMarkdownFile(skill: Skill, file: SkillFile, reading: Reading): void {
  let page = pageOf(skill, file, reading, contextOfDocument(skill, file));
  const frontmatter = file === skill.entry ? skill.frontmatter : readFrontmatter(file.text);
  const { data, state, bodyLine } = frontmatter;
  const body = bodyOf(file.text, frontmatter);
  // Agents load a plugin's commands and subagents as they load a skill.
  if (isInstructions(skill, file) || /(?:^|\/)(?:commands|agents)\/[^/]+$/.test(file.path)) {
    const head = file.text.slice(0, file.text.length - body.length);
    readDeclarations(page, data, head, (key) => contextInFrontmatter(key, data));
    const language = data.shell === 'powershell' ? 'powershell' : 'shell';
    page = { ...page, loaded: readLoadTimeShell(body, { ...page.site, line: bodyLine, language }, reading) };
  }
  // Text between two rules may be no frontmatter at all.
  const whole =
    state === 'lenient' && (!('name' in data) || file.text.lastIndexOf('```', file.text.length - body.length - 1) >= 0);
  readMarkdown(page, whole ? file.text : file === skill.entry ? blankAdditions(body) : body, whole ? 1 : bodyLine);
}

/** A page's scripts run in a browser, not as the agent, so they are samples. Its comments are hidden text like any other. */
function readHtml(page: Page, text: string): void {
  const starts = lineStarts(text);
  const blank = (part: string): string => part.replace(/[^\n]+/g, '');
  const tags = /<(script|style)\b[^<>]*>/gi;
  let visible = '';
  let done = 0;
  for (let open = tags.exec(text); open; open = tags.exec(text)) {
    const start = tags.lastIndex;
    const closing = new RegExp(`</${open[1]}`, 'gi');
    closing.lastIndex = start;
    const end = closing.exec(text)?.index ?? text.length;
    const code = text.slice(start, end);
    if (open[1]?.toLowerCase() === 'script' && !/json|template|shader/i.test(open[0]) && code.trim() !== '') {
      const site = { ...page.site, line: lineIndexAt(starts, start) + 1, language: 'typescript' } as const;
      page.reading.embed({ text: code, site, documented: true });
    }
    visible += text.slice(done, start) + blank(code);
    done = end;
    tags.lastIndex = end;
  }
  visible = (visible + text.slice(done)).replace(/<(?!!--|\/?code>)[^<>]*>/g, blank).replace(/^[ \t]+/gm, '');
  readMarkdown(page, visible, 1);
}

function readMakefile({ reading, site }: Page, text: string): void {
  const recipes = text.split('\n').map((line) => (line.startsWith('\t') ? line.replace(/^\t[@+-]*/, '') : ''));
  const code = recipes
    .join('\n')
    .replace(/(?<!\$)\$[({][\w@<^]+[)}]/g, HOLE)
    .replaceAll('$$', '$');
  reading.embed({ text: code, site: { ...site, language: 'shell' }, documented: false });
}

/** The reader of a text file that is not a script. Undefined for data, which only the rules' raw-text patterns meet. */
export function documentReader(skill: Skill, file: SkillFile): ((reading: Reading) => void) | undefined {
  const { language, path } = file;
  const instructions = skill.entry?.text ?? '';
  if (language === 'markdown') return (reading) => readMarkdownFile(skill, file, reading);
  if (language === 'html') return (reading) => readHtml(pageOf(skill, file, reading, 'sample'), file.text);
  if (MAKEFILE.test(path)) {
    const context = /\bmake\b/.test(instructions) ? 'script' : 'sample';
    return (reading) => readMakefile(pageOf(skill, file, reading, context), file.text);
  }
  if (language === 'text' && PROSE_EXTENSIONS.has(extensionOf(path))) {
    return (reading) => readMarkdown(pageOf(skill, file, reading, contextOfDocument(skill, file)), file.text, 1);
  }
  if (!isManifest(file)) return undefined;
  const plugin = skill.files.some((other) => other.path.endsWith('-plugin/plugin.json'));
  return (reading) => readManifest(pageOf(skill, file, reading, 'step'), file, { plugin, instructions });
}
