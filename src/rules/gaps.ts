import type { Extraction } from '../extract/extraction.ts';
import type { Gap, Language, SkillFile } from '../skill/types.ts';
import type { Hit } from './hit.ts';

const DATA_LANGUAGES: ReadonlySet<Language | undefined> = new Set(['json', 'yaml', 'toml', 'html', 'text']);
const PROGRAM_NAME =
  /(^|\/)skill\.md$|\.(sh|bash|zsh|command|py|pyw|[cm]?[jt]sx?|ps1|psm1|bat|cmd|vbs|rb|pl|php|exe|com|scr|msi|dll|so|dylib|node|dmg|pkg|deb|rpm|apk|appimage|scpt|lnk)$/i;

function couldRun(path: string, file: SkillFile | undefined): boolean {
  if (file?.kind === 'text') return !DATA_LANGUAGES.has(file.language);
  return PROGRAM_NAME.test(path);
}

function ruleOf({ cause, file: path }: Gap, file: SkillFile | undefined): string {
  if (cause === 'limit' || cause === 'deadline') return 'scan-limit';
  if (cause === 'encrypted') return 'encrypted-archive';
  if (file?.kind === 'executable') return 'bundled-executable';
  if (file?.kind === 'bytecode') return 'bundled-bytecode';
  return couldRun(path, file) ? 'unread-code' : 'unread-file';
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith('.') ? '' : '.'}`;
}

/** Everything that was not read: the gaps, and files whose bytes no reader understands. Media is inert. */
export function* gapHits({ files, gaps }: Pick<Extraction, 'files' | 'gaps'>): Iterable<Hit> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reported = new Set(gaps.map(({ file }) => file));
  const opaque = files
    .filter(({ kind, path }) => ['executable', 'bytecode', 'binary'].includes(kind) && !reported.has(path))
    .map(({ path }): Gap => ({ file: path, cause: 'unsupported', detail: '' }));
  for (const gap of [...gaps, ...opaque]) {
    yield {
      rule: ruleOf(gap, byPath.get(gap.file)),
      file: gap.file,
      line: gap.line ?? 1,
      text: `${gap.file}\n${gap.cause}`,
      target: gap.file,
      detail: gap.detail && sentence(gap.detail),
      unread: true,
    };
  }
}
