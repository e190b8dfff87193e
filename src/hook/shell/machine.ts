import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { realPath } from '../../core/paths.ts';
import { type Content, type Effect, type FileEffect, isFileEffect, isKnown, UNKNOWN, UNSEEN } from '../effects.ts';
import { holds, isInSkill, isWatchedPath, mentionsGate, mentionsSkills, overlap } from '../watch.ts';

/** What a subshell copies and cannot change for its parent. */
export interface Scope {
  cwd: string;
  variables: Map<string, string>;
}

/** One program with its expanded words. */
export interface Invocation {
  readonly machine: Machine;
  readonly name: string;
  readonly args: readonly string[];
  readonly input: Content;
  /** Follows a command that this one starts. */
  run(words: readonly string[], input?: Content): Content;
  /** Follows shell source in the present scope. */
  interpret(source: string): Content;
}

/** Notes what a program would do, and returns what it would print when that is known. */
export type Program = (call: Invocation) => Content | undefined;

/** What a command line has done so far, had it been run. Nothing is run. */
export class Machine {
  readonly effects: Effect[] = [];
  scope: Scope;
  /** The command line, and any script that it runs. */
  text: string;
  #branches = 0;
  readonly #startedIn: string;
  readonly #folders = new Set<string>();

  constructor(text: string, cwd: string) {
    this.text = text;
    this.#startedIn = cwd;
    this.scope = { cwd, variables: new Map() };
  }

  variable(name: string): string | undefined {
    return name === 'PWD' ? this.scope.cwd : (this.scope.variables.get(name) ?? process.env[name]);
  }

  assign(name: string, value: string): void {
    if (name === 'SKILLGUARD_HOME') this.effects.push({ kind: 'approval' });
    this.scope.variables.set(name, value);
  }

  inSubshell<T>(work: () => T): T {
    const outer = this.scope;
    this.scope = { cwd: outer.cwd, variables: new Map(outer.variables) };
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }

  /** Follows commands that may or may not run. Whatever they set is unknown afterwards. */
  inBranch(work: () => void): void {
    this.#branches++;
    const after = this.inSubshell((): Scope => {
      work();
      return this.scope;
    });
    this.#branches--;
    if (after.cwd !== this.scope.cwd) this.scope.cwd = UNKNOWN;
    for (const [name, value] of after.variables) {
      if (this.scope.variables.get(name) !== value) this.scope.variables.set(name, UNKNOWN);
    }
  }

  /** The absolute path that a word names, through links that this command line makes. */
  path(word: string): string {
    const whole = isAbsolute(word) || word.startsWith(UNKNOWN) ? word : `${this.scope.cwd}/${word}`;
    if (!isKnown(whole)) return whole;
    // The system resolves `..` after following a link, not by dropping a name.
    const [start = '', ...steps] = whole.split(/\/\.\.(?=\/|$)/);
    const through = (path: string): string => this.#throughLinks(resolve(path));
    return steps.reduce((path, step) => through(join(dirname(realPath(path)), step)), through(start || '/'));
  }

  makeFolder(path: string): void {
    for (let folder = path; !this.#folders.has(folder); folder = dirname(folder)) this.#folders.add(folder);
  }

  isFolder(path: string): boolean {
    const last = this.#fileEffects().findLast((effect) => effect.path === path);
    if (last?.kind === 'put' && last.content.kind === 'path') {
      return !holds(path, last.content.path) && (this.#folders.has(path) || isFolderOnDisk(last.content.path));
    }
    if (last?.kind === 'remove') return this.#folders.has(path);
    return this.#folders.has(path) || isFolderOnDisk(path);
  }

  /** Whether an earlier part of the command line changes what is at or under a path. */
  hasChanged(path: string): boolean {
    return this.#fileEffects().some((effect) => overlap(effect.path, path));
  }

  /** Something that cannot be followed matters only where the command line shows an interest in skills or in us. */
  giveUp(text: string = this.text): void {
    if (mentionsGate(text)) this.effects.push({ kind: 'approval' });
    else if (mentionsSkills(text, this.#startedIn)) this.effects.push({ kind: 'unseen' });
  }

  put(word: string, content: Content): void {
    this.change({ kind: 'put', path: this.path(word), content });
  }

  remove(word: string): void {
    const path = this.path(word);
    for (const folder of this.#folders) if (holds(path, folder)) this.#folders.delete(folder);
    this.change({ kind: 'remove', path });
  }

  change(effect: FileEffect): void {
    const { path } = effect;
    if (path.startsWith('/dev/')) return;
    if (!isKnown(path)) {
      this.#changeSomewhere(effect);
      return;
    }
    const content = 'content' in effect ? effect.content : undefined;
    if (content?.kind === 'text' && /^[ \t]*(?:export +|set .*)?SKILLGUARD_HOME[= ]/m.test(content.text)) {
      this.effects.push({ kind: 'approval' });
    }
    if (content?.kind === 'repository' || content?.kind === 'archive') this.makeFolder(path);
    // A branch that may not run must not cover up what came before it.
    const covers = this.#fileEffects().some((earlier) => earlier.kind !== 'remove' && overlap(earlier.path, path));
    this.effects.push(this.#branches > 0 && covers ? { kind: 'put', path, content: UNSEEN } : effect);
  }

  #changeSomewhere(effect: FileEffect): void {
    const spelt = resolve('/', effect.path.replaceAll(UNKNOWN, '_'));
    if (effect.kind === 'remove') {
      if (mentionsGate(`${this.text} ${spelt}`)) this.effects.push({ kind: 'approval' });
      return;
    }
    const source = effect.kind === 'put' && effect.content.kind === 'path' ? effect.content.path : undefined;
    const carriesSkill = source !== undefined && existsSync(join(source, 'SKILL.md'));
    if (
      carriesSkill ||
      isWatchedPath(spelt, this.#startedIn) ||
      (effect.path.startsWith(UNKNOWN) && isInSkill(spelt))
    ) {
      this.effects.push({ kind: 'unseen' });
    } else if (effect.path.startsWith(UNKNOWN) || /\0\/skills\b|\/\.\w*\0/.test(effect.path)) this.giveUp();
  }

  #fileEffects(): FileEffect[] {
    return this.effects.filter(isFileEffect);
  }

  #throughLinks(path: string): string {
    const link = this.#fileEffects().findLast((effect) => holds(effect.path, path));
    return link?.kind === 'link' ? join(resolve(dirname(link.path), link.target), path.slice(link.path.length)) : path;
  }
}

function isFolderOnDisk(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
