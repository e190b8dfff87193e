import { append } from './multimap.ts';
import { type Entry, SUBJECTS, type Subject } from './types.ts';

/** The entries of one program, by its subcommand words joined with spaces. */
export interface Program {
  readonly subcommands: Map<string, Entry[]>;
  /** The flags that take a value, in any of its entries. */
  readonly options: Set<string>;
}

const NONE: readonly Entry[] = [];

/** Finds entries by hash look-ups on a name, so that the size of the catalog costs nothing per fact. */
export class EntryIndex {
  readonly #programs = new Map<string, Program>();
  readonly #named = new Map(SUBJECTS.map((subject) => [subject, new Map<string, Entry[]>()]));

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      for (const subject of SUBJECTS) {
        for (const name of entry.names[subject] ?? []) {
          if (subject === 'command') this.#addCommand(name, entry);
          else append(this.#named.get(subject) as Map<string, Entry[]>, name, entry);
        }
      }
    }
  }

  #addCommand(name: string, entry: Entry): void {
    const [first = '', ...words] = name.trim().toLowerCase().split(/\s+/);
    const program: Program = this.#programs.get(first) ?? { subcommands: new Map(), options: new Set() };
    this.#programs.set(first, program);
    append(program.subcommands, words.join(' '), entry);
    for (const option of entry.options ?? []) program.options.add(option);
  }

  /** The program `*` holds the general entries, for programs that the catalog does not know. */
  program(name: string): Program | undefined {
    return this.#programs.get(name);
  }

  exact(subject: Subject, name: string): readonly Entry[] {
    return this.#named.get(subject)?.get(name) ?? NONE;
  }

  /** The entries for a name, most specific first: exact, then `a.b.*` and `a.*`, then `*.b.c` and `*.c`. */
  matching(subject: Subject, name: string, separator: string = '.'): readonly Entry[] {
    let found = this.exact(subject, name);
    const add = (wildcard: string): void => {
      const more = this.exact(subject, wildcard);
      if (more.length > 0) found = [...found, ...more];
    };
    for (let at = name.lastIndexOf(separator); at > 0; at = name.lastIndexOf(separator, at - 1)) {
      add(`${name.slice(0, at + 1)}*`);
    }
    for (let at = name.indexOf(separator); at >= 0; at = name.indexOf(separator, at + 1)) {
      add(`*${name.slice(at)}`);
    }
    return found;
  }
}
