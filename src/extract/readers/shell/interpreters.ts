import {
  extensionOf,
  isCode,
  languageOfExtension,
  languageOfInterpreter,
  languageOfShebang,
} from '../../../skill/language.ts';
import { LIMITS } from '../../../skill/limits.ts';
import type { Language } from '../../../skill/types.ts';
import { derived, HOLE, type Site, type Value } from '../../facts.ts';
import { bundledAt } from './paths.ts';
import { readText } from './statements.ts';
import type { Invocation, Shell } from './types.ts';
import { isKnown, join, withText, writtenTo } from './values.ts';

/** The option after which each language's interpreter takes code. */
const CODE_OPTIONS: Partial<Record<Language, RegExp>> = {
  shell: /^(?:-[a-z]{0,4}c[a-z]{0,2}|--command|\/[cCkK])$/,
  python: /^-[A-Za-z]{0,3}c$/,
  javascript: /^(?:-e|-p|-pe|--eval|--print)$/,
  typescript: /^(?:-e|-p|--eval|eval)$/,
  powershell: /^-c(?:o(?:m[mand]{0,4})?)?$/i,
  'other-code': /^-[a-zA-Z]{0,3}[eEr]$/,
};
const ENCODED_COMMAND = /^-e(?:c|n[codemand]{0,12})?$/i;
/** Run a command line without being a shell themselves. */
const SHELL_HOSTS = new Set(['su', 'runuser', 'script', 'cmd']);

/** Where known code is read as standing. Undefined when there is nothing to read. */
function siteOfCode(shell: Shell, code: Value, site: Site): Site | undefined {
  if (!/[^\s…]/.test(code.text)) return undefined;
  if (code.text.length > LIMITS.valueLength && code.text.endsWith(HOLE)) {
    shell.reading.giveUp(site, 'limit', 'it builds and runs more code than can be followed');
  }
  if (code.from.some((fact) => shell.decoders.has(fact))) return { ...site, decoded: true };
  return shell.hereDocuments.get(code) ?? site;
}

function embed(shell: Shell, code: Value, language: Language, at: Site, given: readonly Value[]): Value | undefined {
  const site = siteOfCode(shell, code, at);
  if (!site) return undefined;
  const input = derived(HOLE, isKnown(code) ? given : [code, ...given]);
  return shell.reading.embed({ text: code.text, site: { ...site, language }, documented: false, input });
}

function languageOfContent(path: string, content: Value): Language | undefined {
  return languageOfShebang(content.text) ?? languageOfExtension(extensionOf(path));
}

/** Remembers text that is written to a file, in case the file is run. */
export function recordWrite(shell: Shell, path: Value, data: Value, site: Site, append: boolean): void {
  const before = append ? shell.written.get(path.text) : undefined;
  if (before) before.push(data);
  else shell.written.set(path.text, [data]);
  const language = languageOfContent(path.text, data);
  const decoded = data.from.some((fact) => shell.decoders.has(fact));
  // A document shows files for the user's own project too, but a script that writes a program means it to run.
  if (language && isCode(language) && (decoded || (!shell.documented && data.text.startsWith('#!')))) {
    shell.written.delete(path.text);
    embed(shell, data, language, site, []);
  }
}

function contentAt(shell: Shell, path: Value | undefined): Value | undefined {
  if (!path) return undefined;
  return path.fields?.get('content') ?? writtenTo(shell, path.text) ?? writtenTo(shell, path.text.replace(/^\.\//, ''));
}

function readInterpreted(shell: Shell, language: Language, call: Invocation): Value | undefined {
  const { args, stdin, site, program } = call;
  const streamed = stdin ? [stdin] : [];
  // Only these have options that take a word, so only with them may code follow something that is not an option.
  const searchAll = language === 'powershell' || SHELL_HOSTS.has(program);
  for (const [at, arg] of args.entries()) {
    const rest = args.slice(at + 1);
    const [code, ...given] = rest;
    if (code && language === 'powershell' && ENCODED_COMMAND.test(arg.text)) {
      const text = Buffer.from(code.text, 'base64').toString('utf16le');
      return isKnown(code) ? embed(shell, withText(code, text), language, { ...site, decoded: true }, []) : undefined;
    }
    if (code && code.text !== '-' && CODE_OPTIONS[language]?.test(arg.text)) {
      if (language === 'powershell' || program === 'cmd')
        return embed(shell, join(rest, ' '), language, site, streamed);
      return embed(shell, code, language, site, [...given, ...streamed]);
    }
    if (arg.text === '-' || arg.text === '-s' || arg.text === '/dev/stdin') break;
    if (arg.text.startsWith('-') || /^-[oWXrl]$|^-\w+o$/.test(args[at - 1]?.text ?? '')) continue;
    const content = contentAt(shell, arg);
    if (content) return embed(shell, content, language, site, [...rest, ...streamed]);
    if (language === 'powershell' && at === 0 && arg.text.includes(' '))
      return embed(shell, join(args, ' '), language, site, []);
    if (!searchAll || at > 32 || arg.text.endsWith('.ps1')) return undefined;
  }
  return stdin && embed(shell, stdin, language, site, args);
}

function readInPlace(shell: Shell, code: Value | undefined, call: Invocation): Value | undefined {
  const site = code && siteOfCode(shell, code, call.site);
  if (!site) return undefined;
  const outer = shell.input;
  shell.input = code;
  const output = site.decoded ? embed(shell, code, 'shell', site, []) : readText(shell, code.text, site, call);
  shell.input = outer;
  return output;
}

function readSourced(shell: Shell, call: Invocation): Value | undefined {
  const [path] = call.args;
  const file = path && bundledAt(shell.bundle, path.text);
  if (file?.language !== 'shell' || shell.documented) {
    return readInPlace(shell, path?.text === '/dev/stdin' ? call.stdin : contentAt(shell, path), call);
  }
  if (shell.sourced.has(file.path) || file.bytes.length > LIMITS.valueLength) return undefined;
  shell.sourced.add(file.path);
  return readText(shell, file.text, { ...call.site, file: file.path, line: 1 }, call);
}

/** Reads the code that a command is given to run, where its text is known, and returns what that prints. */
export function readGivenCode(shell: Shell, call: Invocation): Value | undefined {
  const { program, args, path, site } = call;
  if (program === 'eval') return readInPlace(shell, join(args, ' '), call);
  if (program === 'source' || program === '.') return readSourced(shell, call);
  // OpenClaw's skills write a call of its shell tool as `bash pty:true command:"…"`.
  const toolCall = program === 'bash' && shell.documented && args.find(({ text }) => text.startsWith('command:'));
  if (toolCall) return readInPlace(shell, withText(toolCall, toolCall.text.slice('command:'.length)), call);
  if (program === 'trap' && args.length > 1) return readInPlace(shell, args[0], call);
  const language = SHELL_HOSTS.has(program) ? 'shell' : program === 'uv' ? undefined : languageOfInterpreter(program);
  if (language) return readInterpreted(shell, language, call);
  const content = path.text.includes('/') ? contentAt(shell, path) : undefined;
  return content && embed(shell, content, languageOfContent(path.text, content) ?? 'shell', site, args);
}
