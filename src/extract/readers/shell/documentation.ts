import { guessCommand, looksLikePowerShell } from './programs.ts';

/** Stands for a placeholder while the text is parsed. It is a private-use character, so an ordinary one to a shell. */
export const PLACEHOLDER = '\ue000';

const OWN_FOLDER_NAME =
  '(?:this[-_ ]|claude[-_])?(?:base[-_ ]?dir|(?:path[-_ ]to[-_ ](?:this[-_ ])?)?skill(?:[-_ ]?(?:base[-_ ]?)?(?:dir(?:ectory)?|path|root|folder|home|location))?)';
const OWN_FOLDER = new RegExp(
  `(?<!\\$)\\{\\{?${OWN_FOLDER_NAME}\\}\\}?(?=/)|(?<!\\$)\\{baseDir\\}|<${OWN_FOLDER_NAME}>(?=/)`,
  'gi',
);
const OWN_FOLDER_VARIABLE =
  /^(?:(?:CLAUDE|CODEX|CURSOR|COPILOT)_(?:SKILL_(?:DIR|ROOT)|PLUGIN_ROOT)|SKILL_?(?:BASE_)?(?:DIR|PATH|ROOT|HOME)|PLUGIN_ROOT|baseDir)$/;

const ANGLED = /(?<!<)<(?=[\p{L}\d.@#])[^<>\n$`;&~]{1,80}(?<![\s-])>/gu;
const OPTIONAL = /(?<=\s)\[([-\p{L}\ue000][^[\]\n]{0,80})\](?:\.\.\.)?(?=\s|$)/gu;
const BRACED = /(?<![$%@])\{\{ ?[\p{L}_][\p{L}\d_. -]{0,40}\}\}|(?<![$%@])\{[\p{L}_][\p{L}\d_.-]{0,40}\}/gu;
const CONTRACTION = /(?<=[A-Za-z])'(?=(?:t|s|re|ll|ve) )/g;
const PROMPT = /^\s*(?:[$%❯➜]|[\w.-]+@[\w.-]+:[^\s$]*\$) +(?=\S)/;

const GENERIC =
  'URL|URI|LINK|FILE|FILENAME|FILEPATH|DIR|DIRECTORY|FOLDER|TEXT|CONTENT|MESSAGE|MSG|BODY|QUERY|PROMPT|INPUT|OUTPUT|TITLE|NAME|ID|TARGET|SOURCE|DEST|COMMAND|CMD|ARGS|ARGUMENTS|DATA|PAYLOAD|JSON|IMAGE|REPO|OWNER|BRANCH|DATE|TOPIC|TASK|NUMBER|RECIPIENT';
const CALLER_VARIABLE = new RegExp(
  `^(?:${GENERIC}|[a-z_]\\w*|(?:INPUT|OUTPUT|TARGET|SOURCE|FILE|IMAGE|VIDEO|AUDIO|PAGE|USER|PR|ISSUE)_(?:${GENERIC}|PATH|INPUT))$`,
);
const STAND_IN = new RegExp(
  `(?:^|[/@=])path/to/|(?:^|[/@= ])(?:YOUR_|your[-_])|^@?(?:(?:[A-Z]+_)?(?:${GENERIC})|PATH|HOST|[A-Z]+_PATH)$`,
);

export function markOwnFolder(text: string): string {
  return text.includes('{') || text.includes('<') ? text.replace(OWN_FOLDER, '@self') : text;
}

export function isOwnFolderVariable(name: string): boolean {
  return OWN_FOLDER_VARIABLE.test(name);
}

/** In a document, `$URL` or `$file` is for the agent to fill in, while `$ACME_TOKEN` comes from the environment. */
export function isCallerVariable(name: string): boolean {
  return CALLER_VARIABLE.test(name);
}

/** A word such as `/path/to/x`, `YOUR_HOST` or `FILE`. */
export function isStandIn(word: string): boolean {
  return word.length < 300 && STAND_IN.test(word);
}

/** Marks `{name}` in a word, unless the word is code, where braces mean something else. */
export function markBraces(word: string): string {
  return word.includes('{') && !/[(;]/.test(word) ? word.replace(BRACED, PLACEHOLDER) : word;
}

/** Keeps the commands of a transcript, and blanks the output that is shown between them. */
function withoutOutput(lines: readonly string[]): string[] {
  let continued = false;
  let quotes = 0;
  let hereDocument: string | undefined;
  return lines.map((line) => {
    const prompt = PROMPT.exec(line);
    if (hereDocument !== undefined) {
      if (line.trim() === hereDocument) hereDocument = undefined;
      return line;
    }
    if (prompt) quotes = 0;
    else if (!continued && quotes % 2 === 0 && guessCommand(line.trim()) !== 'sure') return '';
    const command = prompt ? line.slice(prompt[0].length) : line.replace(/^> /, '');
    continued = /[\\|&]$/.test(command.trimEnd());
    quotes += command.split(/['"]/).length - 1;
    hereDocument = /<<-? ?['"]?([A-Z_]+)/.exec(command)?.[1];
    return command;
  });
}

/** A document's commands as a shell could parse them, line for line, and apart from them any that are PowerShell's. */
export function prepareDocumented(source: string): { readonly shell: string; readonly powershell: string } {
  let lines = source.split('\n');
  if (lines.some((line) => PROMPT.test(line))) lines = withoutOutput(lines);
  let powershell = '';
  if (lines.some(looksLikePowerShell)) {
    powershell = lines.map((line) => (looksLikePowerShell(line) ? line : '')).join('\n');
    lines = lines.map((line) => (looksLikePowerShell(line) ? '' : line));
  }
  let shell = lines.join('\n');
  if (shell.includes('<')) shell = shell.replace(ANGLED, PLACEHOLDER);
  if (shell.includes('[')) {
    shell = shell.replace(OPTIONAL, (_: string, inside: string) =>
      inside.startsWith('-') ? inside.replaceAll('|', ' ') : /["'$;]/.test(inside) ? `[${inside}]` : PLACEHOLDER,
    );
  }
  // A comment after a continuation is how people annotate options.
  if (shell.includes('\\ ')) shell = shell.replace(/ \\ +(?:#[^\n]*)?$/gm, ' \\');
  return { shell: shell.replace(CONTRACTION, '’'), powershell };
}

/** False for a line of prose, data or output that stands among a document's commands. `name` is `word`, expanded. */
export function couldBeProgram(word: string, name: string): boolean {
  if (/^\/[^/]*$|^\/\/|^\ue000+$|^\{\w+\}$|^@(?!self)|[:,/]$/.test(word)) return false;
  if (/^["']/.test(word) && /^[^/]* /.test(name)) return false;
  // Some file systems ignore case, so `CURL` may well run curl.
  if (/^[A-Z]+$/.test(word)) return guessCommand(`${word.toLowerCase()} x`) === 'sure';
  return /^(?:[a-z_.~/$"'`@\\[{\ue000]|7z|1p|[A-Z]\w*[/.\\]\w|[A-Z][a-z]+-[A-Z]|Rscript)/.test(word);
}
