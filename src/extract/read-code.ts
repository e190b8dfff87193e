import { LIMITS } from '../skill/limits.ts';
import type { Gap, Language, SkillFile } from '../skill/types.ts';
import {
  derived,
  type Fact,
  HOLE,
  type Reader,
  type Reading,
  type Site,
  type Snippet,
  UNKNOWN,
  type Value,
} from './facts.ts';
import { ShellReader } from './readers/shell/index.ts';
import type { Arms } from './readers/shell/scope.ts';
import type { Bundle } from './readers/shell/types.ts';
import type { View } from './reread.ts';

const MODULES: Partial<Record<Language, () => Promise<{ loadReader(): Promise<Reader> }>>> = {
  python: () => import('./readers/python/index.ts'),
  javascript: () => import('./readers/javascript/index.ts'),
  typescript: () => import('./readers/javascript/index.ts'),
  powershell: () => import('./readers/powershell/index.ts'),
  'other-code': () => import('./readers/generic/index.ts'),
};

const readers = new Map<Language, Reader>();

/** Loads the reader of a language, if it has one that is loaded on demand. */
export async function loadLanguage(language: Language): Promise<void> {
  const load = MODULES[language];
  if (load && !readers.has(language)) readers.set(language, await (await load()).loadReader());
}

/** Ends the reading of a skill. */
export class Exhausted extends Error {
  override readonly cause: 'limit' | 'deadline';

  constructor(cause: 'limit' | 'deadline', detail: string) {
    super(detail);
    this.cause = cause;
  }
}

/** Collects what the readers find in one file, and passes nested code to the reader of its language. */
export class FileReading implements Reading {
  readonly facts: Fact[] = [];
  readonly gaps: Gap[] = [];
  /** Languages that were met before their reader was loaded. The file must then be read again. */
  readonly missing = new Set<Language>();
  readonly arms: Arms;
  readonly moduleNamed: Reading['moduleNamed'];
  private readonly file: SkillFile;
  private readonly bundle: Bundle;
  private readonly room: number;
  private readonly shell: ShellReader;
  private depth = 0;
  /** Set inside code whose lines are not the file's: decoded text, or a JSON string. */
  private pinnedLine: number | undefined;

  constructor(file: SkillFile, bundle: Bundle, room: number, view: View = { arm: 0 }) {
    this.arms = { chosen: view.arm, last: 0 };
    this.moduleNamed = view.moduleNamed;
    this.file = file;
    this.bundle = bundle;
    this.room = room;
    this.shell = new ShellReader(bundle, this, this.arms);
  }

  emit(fact: Fact): void {
    this.bundle.tick();
    if (this.facts.length >= this.room) throw new Exhausted('limit', 'the skill holds more than can be analysed');
    const line = this.pinnedLine;
    // In place, because values refer to the fact itself.
    if (line !== undefined && fact.site.line !== line) Object.assign(fact, { site: { ...fact.site, line } });
    this.facts.push(fact);
  }

  embed(snippet: Snippet): Value {
    const { language } = snippet.site;
    const reader = readers.get(language);
    if (language === 'shell') return this.nested(snippet.site, () => this.shell.read(snippet));
    if (reader) return this.nested(snippet.site, () => reader(snippet, this));
    if (language in MODULES) this.missing.add(language);
    return derived(HOLE, [snippet.input ?? UNKNOWN]);
  }

  run(argv: readonly Value[], site: Site, stdin?: Value): Value {
    return this.nested(site, () => this.shell.run(argv, site, stdin));
  }

  giveUp({ file, line }: Site, cause: Gap['cause'], detail: string): void {
    if (this.gaps.some((gap) => gap.cause === cause)) return;
    this.gaps.push({ file, line: this.pinnedLine ?? line, cause, detail });
  }

  private nested(site: Site, read: () => Value): Value {
    this.bundle.tick();
    if (this.depth >= LIMITS.codeDepth) {
      this.giveUp(site, 'limit', `it holds code nested more than ${LIMITS.codeDepth} deep`);
      return UNKNOWN;
    }
    const outer = this.pinnedLine;
    const inString = this.file.language === 'json' && !this.file.path.endsWith('.ipynb');
    if (site.decoded || inString) this.pinnedLine ??= site.line;
    this.depth++;
    try {
      return read();
    } finally {
      this.depth--;
      this.pinnedLine = outer;
    }
  }
}
