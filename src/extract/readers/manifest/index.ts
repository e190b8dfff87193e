import JSON5 from 'json5';
import type { SkillFile } from '../../../skill/types.ts';
import { isRecord, parseLeniently, parseWith, parseYaml } from '../../../skill/yaml.ts';
import type { Context } from '../../facts.ts';
import type { Page } from '../markdown/page.ts';
import { isCommandKey, readDeclarations } from './declarations.ts';
import { scalarsOf } from './scalars.ts';

/** Files that an agent or a package manager loads by name. */
const LOADED =
  /(?:^|\/)(?:(?:hooks|\.?mcp|\.lsp|(?:openclaw\.)?plugin|monitors|opencode)\.jsonc?|\.\w+\/settings(?:\.local)?\.json|agents\/openai\.ya?ml)$|^settings\.json$/i;
const PACKAGE = /(?:^|\/)package\.json$/i;
const LIFECYCLE = /^scripts\.(?:(?:pre|post)?(?:install|prepare|uninstall)|prepublish|dependencies)$/;

/** Tells a manifest from data, without decoding the file. */
export function isManifest({ path, bytes, language }: SkillFile): boolean {
  if (LOADED.test(path) || PACKAGE.test(path) || path.endsWith('.ipynb')) return true;
  return (
    language === 'json' && bytes.includes('"command"') && (bytes.includes('"hooks"') || bytes.includes('"mcpServers"'))
  );
}

function readNotebook({ reading, site }: Page, data: unknown, text: string): void {
  const cells = isRecord(data) && Array.isArray(data.cells) ? data.cells.filter(isRecord) : [];
  const sources = cells.map(({ cell_type, source }) => ({ source: cell_type === 'code' ? source : null }));
  const lines = scalarsOf(sources, text).map(({ value, line }) => ({ code: value.replace(/\n$/, ''), line }));
  const escapes = lines.filter(({ code }) => code.startsWith('!'));
  for (const { code, line } of escapes) {
    reading.embed({
      text: code.slice(1),
      site: { ...site, line, language: 'shell', context: 'script' },
      documented: true,
    });
  }
  const python = lines.map(({ code }) => (/^[!%]/.test(code) ? '' : code)).join('\n');
  const line = lines[0]?.line ?? 1;
  reading.embed({ text: python, site: { ...site, line, language: 'python', context: 'script' }, documented: false });
}

export interface ManifestSetting {
  /** The skill is a plugin too, whose manifest can name any file as its hooks. */
  readonly plugin: boolean;
  /** The text of SKILL.md. */
  readonly instructions: string;
}

export function readManifest(page: Page, { path, text, language }: SkillFile, setting: ManifestSetting): void {
  const data =
    language === 'yaml' ? parseWith(text, parseYaml, parseLeniently) : parseWith(text, JSON.parse, JSON5.parse);
  const loaded = LOADED.test(path) || PACKAGE.test(path);
  if (data === undefined) {
    if (loaded && /command|scripts/.test(text)) page.reading.giveUp(page.site, 'parser', 'it is not valid JSON');
  } else if (path.endsWith('.ipynb')) readNotebook(page, data, text);
  else if (PACKAGE.test(path)) {
    readDeclarations(page, data, text, (key): Context | undefined => {
      if (LIFECYCLE.test(key)) return 'auto';
      const name = key.slice('scripts.'.length);
      if (!key.startsWith('scripts.')) return undefined;
      const named = ['run', 'npm', 'yarn', 'pnpm'].some((word) => setting.instructions.includes(`${word} ${name}`));
      return named ? 'script' : 'sample';
    });
  } else {
    const context = loaded || setting.plugin ? 'auto' : 'sample';
    // A plugin's .mcp.json may list its servers at the top.
    readDeclarations(page, data, text, (key) =>
      isCommandKey(key) || (loaded && key.endsWith('.command')) ? context : undefined,
    );
  }
}
