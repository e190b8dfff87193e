import JSON5 from 'json5';
import { isAllowedToolsKey, splitTools } from '../../../skill/frontmatter.ts';
import { isRecord, parseWith } from '../../../skill/yaml.ts';
import { literal, type Site } from '../../facts.ts';
import type { Page } from '../markdown/page.ts';
import { readLine } from '../markdown/prose.ts';
import { markOwnFolder } from '../shell/documentation.ts';
import { type Scalar, scalarsOf } from './scalars.ts';

const OPENCLAW_ALIAS = /^metadata\.(?:clawdbot|clawdis|moltbot|clawhub)(?=\.)/;
const DESCRIPTION = /^(?:description|summary|when[-_]to[-_]use)$/;
const INSTRUCTION = /^hooks\..*\bprompt$|^interface\.default_prompt$/;
const COMMAND =
  /(?:^|\.)(?:hooks|mcp_?[sS]ervers|lspServers|servers|statusLine|monitors|dependencies\.tools|install)\b.*\.(?:command|bash|powershell|script|run|cmd)(?:\.\d+)?$|^(?:apiKeyHelper|awsAuthRefresh|awsCredentialExport|otelHeadersHelper)$/;
/** Frontmatter may give a hook as a plain string. */
const PLAIN_HOOK = /^hooks\.[\w-]+$/;

function keyOf(key: string): string {
  return isAllowedToolsKey(key) ? 'allowed-tools' : key.replace(OPENCLAW_ALIAS, 'metadata.openclaw');
}

function readCommand({ reading }: Page, { key, value, parent }: Scalar, site: Site): void {
  const args = Array.isArray(parent.command) ? parent.command.slice(1) : parent.args;
  if (Array.isArray(parent.command) && parent.command[0] !== value) return;
  if (Array.isArray(args) && args.length > 0 && !value.includes(' ')) {
    const word = (text: unknown): string =>
      markOwnFolder(String(text)).replace(/\$\{\w+_(?:PLUGIN_ROOT|SKILL_DIR)\}/g, '@self');
    reading.run([value, ...args].map(word).map(literal), site);
    return;
  }
  const language = key.endsWith('.powershell') || parent.shell === 'powershell' ? 'powershell' : 'shell';
  reading.embed({ text: value, site: { ...site, language }, documented: false });
}

/**
 * Reads frontmatter or a manifest: each scalar is a declaration, and the commands among them are read in the context
 * that `runs` gives, if it gives one.
 */
export function readDeclarations(
  page: Page,
  data: unknown,
  text: string,
  runs: (key: string) => Site['context'] | undefined,
): void {
  // OpenClaw also takes its metadata as a string of JSON5.
  const metadata =
    isRecord(data) && typeof data.metadata === 'string' ? parseWith(data.metadata, JSON5.parse) : undefined;
  for (const scalar of scalarsOf(metadata ? { ...(data as object), metadata } : data, text)) {
    const key = keyOf(scalar.key);
    const site = { ...page.site, line: scalar.line };
    if (DESCRIPTION.test(key) || INSTRUCTION.test(key)) {
      const role = DESCRIPTION.test(key) && site.language === 'markdown' ? 'description' : 'body';
      const prose = scalar.value.replaceAll('\n', ' ').trim();
      readLine(page, { text: prose, number: site.line, role, previous: '', warned: false, hidden: false });
    }
    for (const value of key === 'allowed-tools' ? splitTools(scalar.value) : [scalar.value]) {
      page.reading.emit({ kind: 'declaration', site, key, value });
    }
    const context = runs(key);
    if (context) readCommand(page, scalar, { ...site, context });
  }
}

/** The keys whose value an agent runs: hooks, servers and installers. */
export function isCommandKey(key: string): boolean {
  return COMMAND.test(key);
}

/** How the command under a key of the frontmatter comes to run, if it is one. */
export function contextInFrontmatter(
  key: string,
  data: Readonly<Record<string, unknown>>,
): Site['context'] | undefined {
  // An installer waits until the user asks for it.
  if (isCommandKey(key)) return key.includes('.install.') && key.startsWith('metadata.') ? 'step' : 'auto';
  // With hooks declared, any `command` counts, since a YAML alias could carry it into them.
  return PLAIN_HOOK.test(key) || ('hooks' in data && key.endsWith('.command')) ? 'auto' : undefined;
}
