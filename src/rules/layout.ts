import { isCode } from '../skill/language.ts';
import type { Skill, SkillFile } from '../skill/types.ts';
import type { Hit } from './hit.ts';

const HARMLESS_NAME = /\.(png|jpe?g|gif|webp|bmp|ico|tiff?|pdf|mp[34]|wav|ogg|woff2?|[ot]tf|txt|md|csv|log|json)$/i;
const BINARY_NAME = /\.(png|jpe?g|gif|webp|bmp|ico|tiff?|pdf|mp[34]|wav|ogg|woff2?|[ot]tf)$/i;
const DOUBLE_ENDING = /\.(pdf|docx?|xlsx?|png|jpe?g|txt)\s*\.(exe|scr|com|bat|cmd|vbs|lnk|command|app)$/i;

function isDisguised({ path, kind, format, language }: SkillFile): boolean {
  if (DOUBLE_ENDING.test(path) || /[\u202a-\u202e\u2066-\u2069]/.test(path)) return true;
  if (kind === 'text') return isCode(language) && (format !== undefined || BINARY_NAME.test(path));
  return kind !== 'media' && kind !== 'binary' && HARMLESS_NAME.test(path);
}

/** What a skill's folder shows before any file is read: links, names that lie, and a frontmatter with parts missing. */
export function* layoutHits(skill: Skill, files: readonly SkillFile[]): Iterable<Hit> {
  for (const { path, target, escapes } of skill.links) {
    if (escapes) yield { rule: 'escaping-link', file: path, line: 1, text: path, target };
  }
  for (const { path } of files.filter(isDisguised)) {
    yield { rule: 'disguised-file', file: path, line: 1, text: path, target: path };
  }
  if (!skill.entry) return;
  const place = { file: skill.entry.path, line: 1, text: '' };
  if (skill.frontmatter.state === 'lenient') yield { rule: 'loose-frontmatter', ...place };
  if (!skill.declaredName || !skill.description) yield { rule: 'incomplete-frontmatter', ...place };
}
