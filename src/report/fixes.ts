import { basename, dirname } from 'node:path';
import { shellQuote } from '../core/text.ts';
import { rank } from '../core/vocabulary.ts';
import type { Report, SetReport, SkillPointer } from '../gate/report.ts';
import { gates } from './concerns.ts';

/** A command in parts, between which a line may break. */
export type Command = readonly string[];

/** The fewest skills to take out of a set, and what that closes. */
export interface Fix {
  readonly set: SetReport;
  readonly closes: string[];
  readonly skills: readonly SkillPointer[];
}

const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

/** Controls are written as escapes that the shell turns back, so the command that is shown is the one that works. */
function word(text: string): string {
  if (!UNPRINTABLE.test(text)) return shellQuote(text);
  const escapeByte = (byte: number): string =>
    /[\w ./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, '0')}`;
  return `$'${[...Buffer.from(text)].map(escapeByte).join('')}'`;
}

/** Worst first. Patterns that the same skills close share one fix. */
export function fixesOf(report: Report): Fix[] {
  const harmful = report.command === 'audit' ? report.skills : [];
  const wanted = report.sets.flatMap((set) => {
    const members = new Set(set.members);
    return [
      ...set.patterns
        .filter(gates)
        .map(({ pattern, level, fix = [] }) => ({ set, level, title: pattern, skills: fix })),
      ...harmful
        .filter(({ path }) => members.has(path))
        .flatMap(({ name, path, findings }) =>
          findings
            .filter((finding) => gates(finding) && finding.level !== 'WARN')
            .map(({ rule, level }) => ({ set, level, title: rule, skills: [{ name, path }] })),
        ),
    ];
  });
  const fixes = new Map<string, Fix>();
  for (const { set, title, skills } of wanted.sort((a, b) => rank(b.level) - rank(a.level))) {
    if (skills.length === 0) continue;
    const key = skills
      .map(({ path }) => path)
      .sort()
      .join('\0');
    const fix = fixes.get(key) ?? { set, closes: [], skills };
    if (!fix.closes.includes(title)) fix.closes.push(title);
    fixes.set(key, fix);
  }
  return [...fixes.values()];
}

/** One command for each folder that the skills are in. */
export function removeCommands({ skills }: Fix): Command[] {
  const byFolder = new Map<string, string[]>();
  for (const { path } of skills) byFolder.set(dirname(path), [...(byFolder.get(dirname(path)) ?? []), basename(path)]);
  return [...byFolder].map(([folder, names]) => {
    const place = `--dir ${word(folder)}`;
    const words = names.map(word);
    return names.some((name) => name.startsWith('-'))
      ? ['skillguard remove', place, '--', ...words]
      : ['skillguard remove', ...words, place];
  });
}

const REASON = "--reason 'why you accept it'";

export function allowCommand(ids: readonly string[]): Command {
  return ['skillguard allow', ...ids, REASON];
}

/** Accepts all that the audit shows. Undefined where `allow` has no flags for its sets. */
export function allowAllCommand({ command, sets }: Report): Command | undefined {
  const [{ agent, folders = [] } = {}] = sets;
  const [folder] = folders;
  if (command !== 'audit' || folders.length > 1) return undefined;
  const place = folder ? [`--dir ${word(folder)}`] : agent && sets.length === 1 ? [`--agent ${word(agent)}`] : [];
  return ['skillguard allow --all', ...place, REASON];
}
