import { UserError } from '../core/errors.ts';
import { asLanguage } from '../skill/file.ts';
import { extensionOf, isCode, languageOfExtension } from '../skill/language.ts';
import { LIMITS, megabytes } from '../skill/limits.ts';
import { linkResolver } from '../skill/links.ts';
import type { Gap, Language, Skill, SkillFile } from '../skill/types.ts';
import { moduleNamed } from './bundled-modules.ts';
import type { SkillFacts } from './extraction.ts';
import type { Context, Fact, Reading } from './facts.ts';
import { openArchives } from './read-archives.ts';
import { Exhausted, FileReading, loadLanguage } from './read-code.ts';
import { documentReader } from './read-document.ts';
import { isTestFile, type Target, targetsOf } from './read-targets.ts';
import type { Bundle } from './readers/shell/types.ts';
import { entryScripts, type FirstReading, laterArms, type View } from './reread.ts';

/** The clock is read once in this many steps. */
const TICKS = 64;

function bundleOf(skill: Skill, files: ReadonlyMap<string, SkillFile>, milliseconds: number): Bundle {
  const resolve = skill.links.length > 0 ? linkResolver(skill.links) : undefined;
  const deadline = performance.now() + milliseconds;
  let ticks = 0;
  return {
    name: skill.declaredName,
    fileAt: (path: string): SkillFile | undefined => files.get(path) ?? files.get(resolve?.(path) ?? ''),
    tick(): void {
      if (ticks++ % TICKS === 0 && performance.now() >= deadline) {
        throw new Exhausted('deadline', 'time ran out here, so it and the files after it were not analysed');
      }
    },
  };
}

function family(language: Language | undefined): Language | undefined {
  return language === 'typescript' ? 'javascript' : language;
}

/** Reads the files of one skill, each in every language that it may be run as. */
class SkillReading {
  readonly facts: Fact[] = [];
  readonly reread: Fact[] = [];
  readonly entryOf = new Map<Fact, string>();
  readonly gaps: Gap[] = [];
  readonly files: Map<string, SkillFile>;
  private readonly skill: Skill;
  private readonly bundle: Bundle;
  private readonly done = new Set<string>();
  private readonly targets: Target[] = [];
  private readonly readings: FirstReading[] = [];
  private rereadBytes = 0;
  private exhausted = false;

  constructor(skill: Skill, files: readonly SkillFile[], milliseconds: number) {
    this.skill = skill;
    this.files = new Map(files.map((file) => [file.path, file]));
    this.bundle = bundleOf(skill, this.files, milliseconds);
  }

  async readAll(): Promise<void> {
    const { entry, links } = this.skill;
    const texts = [...this.files.values()].filter((file) => file.kind === 'text' && file !== entry);
    for (const file of entry ? [entry, ...texts] : texts) {
      if (!isCode(file.language)) await this.readFile(file, documentReader(this.skill, file));
      else if (!isTestFile(file)) await this.readScript(file, 'script');
    }
    // A link is run by its own name, whatever its target is called.
    for (const { path } of links) {
      const file = this.bundle.fileAt(path);
      const language = languageOfExtension(extensionOf(path));
      if (file && isCode(language)) this.targets.push({ file, language });
    }
    for (const { file, language } of this.targets) {
      if (file.kind !== 'text' && file.kind !== 'media') continue;
      const disguised = language && family(language) !== family(file.language);
      if (disguised && !this.isDone(file.path, language)) await this.readScript(asLanguage(file, language), 'script');
      else if (isCode(file.language)) await this.readScript(file, 'script');
    }
    for (const file of texts.filter(isTestFile)) await this.readScript(file, 'test');
    for (const first of this.readings) for (const view of laterArms(first)) this.readAgain(first, view);
    for (const first of entryScripts(this.bundle, this.readings)) {
      const opened = new Set<SkillFile>();
      this.readAgain(first, {
        arm: 0,
        moduleNamed: (site, name) => this.open(moduleNamed(this.bundle, site, name), opened),
      });
    }
  }

  /** Gives the file if it is already open, or if it fits in what may still be read again. */
  private open(file: SkillFile | undefined, opened: Set<SkillFile> = new Set()): SkillFile | undefined {
    if (!file || opened.has(file)) return file;
    if (this.rereadBytes + file.bytes.length > LIMITS.rereadBytes) return undefined;
    this.rereadBytes += file.bytes.length;
    opened.add(file);
    return file;
  }

  /** Every file was already read in full, so a reading that stops early leaves no gap. */
  private readAgain({ file, read }: FirstReading, view: View): void {
    if (this.exhausted || !this.open(file)) return;
    this.keep(file, this.attempt(file, read, view), this.reread);
  }

  private keep({ path }: SkillFile, { facts }: FileReading, list: Fact[]): void {
    for (const fact of facts) {
      list.push(fact);
      if (fact.site.file !== path) this.entryOf.set(fact, path);
    }
  }

  private isDone(path: string, language: Language): boolean {
    return this.done.has(`${family(language)} ${path}`);
  }

  private async readScript(file: SkillFile, context: Context): Promise<void> {
    const { path, language = 'shell' } = file;
    if (this.isDone(path, language)) return;
    this.done.add(`${family(language)} ${path}`);
    if (this.files.get(path)?.kind === 'media') this.files.set(path, file);
    await loadLanguage(language);
    const site = { file: path, line: 1, language, context };
    await this.readFile(file, (reading) => reading.embed({ text: file.text, site, documented: false }));
  }

  private async readFile(file: SkillFile, read: ((reading: Reading) => unknown) | undefined): Promise<void> {
    if (!read || this.exhausted) return;
    if (file.bytes.length > LIMITS.parsedBytes) {
      const detail = `it is over the limit of ${megabytes(LIMITS.parsedBytes)} for a script or a document`;
      this.gaps.push({ file: file.path, cause: 'limit', detail });
      return;
    }
    let reading = this.attempt(file, read);
    while (reading.missing.size > 0 && !this.exhausted) {
      for (const language of reading.missing) await loadLanguage(language);
      reading = this.attempt(file, read);
    }
    this.keep(file, reading, this.facts);
    this.readings.push({ file, read, reading });
    for (const target of targetsOf(this.bundle, reading.facts)) this.targets.push(target);
    this.gaps.push(...reading.gaps);
  }

  /** What was found before a failure is kept. */
  private attempt(file: SkillFile, read: (reading: Reading) => unknown, view?: View): FileReading {
    const reading = new FileReading(file, this.bundle, LIMITS.facts - this.facts.length - this.reread.length, view);
    try {
      read(reading);
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.exhausted = error instanceof Exhausted;
      reading.gaps.push({ file: file.path, ...failureOf(error) });
    }
    return reading;
  }
}

function failureOf(error: unknown): Pick<Gap, 'cause' | 'detail'> {
  if (error instanceof Exhausted) return { cause: error.cause, detail: error.message };
  if (error instanceof RangeError) return { cause: 'limit', detail: 'it is nested too deeply to be analysed' };
  return { cause: 'parser', detail: 'its reader failed' };
}

/** The located facts of every file of a skill. A file that cannot be analysed becomes a gap, and the others are still read. */
export async function readFacts(skill: Skill, milliseconds: number = LIMITS.milliseconds): Promise<SkillFacts> {
  const opened = await openArchives(skill.files);
  const reading = new SkillReading(skill, opened.files, milliseconds);
  await reading.readAll();
  return {
    files: [...reading.files.values()],
    facts: reading.facts,
    reread: reading.reread,
    entryOf: reading.entryOf,
    gaps: [...skill.gaps, ...opened.gaps, ...reading.gaps],
  };
}
