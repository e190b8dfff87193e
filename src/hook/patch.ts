import { type FileEffect, textContent } from './effects.ts';

/** The changes in an `apply_patch` envelope, as Codex, Copilot and OpenCode send it. */
export function patchEffects(patch: string, locate: (path: string) => string): FileEffect[] {
  const sections: { verb: string; path: string; lines: string[] }[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path] = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): (.+)/.exec(line) ?? [];
    if (verb && path) sections.push({ verb, path: locate(path.trim()), lines: [] });
    else if (!line.startsWith('***')) sections.at(-1)?.lines.push(line);
  }
  return sections.flatMap(({ verb, path, lines }, at): FileEffect[] => {
    if (verb === 'Delete File') return [{ kind: 'remove', path }];
    if (verb === 'Add File') {
      const text = lines.flatMap((line) => (line.startsWith('+') ? `${line.slice(1)}\n` : [])).join('');
      return [{ kind: 'put', path, content: textContent(text) }];
    }
    const edit: FileEffect = { kind: 'edit', path, edit: { kind: 'hunks', lines } };
    const from = sections[at - 1]?.path;
    if (verb === 'Update File' || from === undefined) return [edit];
    return [{ kind: 'put', path, content: { kind: 'path', path: from } }, { kind: 'remove', path: from }, edit];
  });
}
