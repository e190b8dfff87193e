import type { Skill } from '../../skill/types.ts';
import type { Catalog } from '../catalog/load.ts';
import type { Place } from '../catalog/types.ts';
import type { SkillFacts } from '../extraction.ts';
import { type Fact, HOLE } from '../facts.ts';
import { normalise, type OwnFiles, ownedPath } from './paths.ts';

/** Whether the skill does what the fact describes, and does not only say it. */
export function isActing({ site: { context } }: Fact): boolean {
  return context === 'script' || context === 'step' || context === 'auto';
}

export interface Located {
  readonly path: string;
  readonly places: readonly Place[];
  readonly tags: readonly string[];
}

/** One skill and the catalog: what every part of the matcher consults. */
export class Scope {
  readonly catalog: Catalog;
  readonly own: OwnFiles;
  readonly #entries: SkillFacts['entryOf'];
  readonly #reread: ReadonlySet<Fact>;
  readonly #documents: ReadonlySet<string>;
  readonly #nameWords: ReadonlySet<string>;
  readonly #located = new Map<string, Located>();

  constructor(skill: Skill, { files, entryOf, reread }: SkillFacts, catalog: Catalog) {
    const paths = new Set(files.map((file) => file.path));
    this.catalog = catalog;
    this.#reread = new Set(reread);
    this.#entries = entryOf;
    // Labels are cached by digest, so the folder's name must play no part.
    this.own = { name: skill.declaredName, paths };
    this.#nameWords = new Set(skill.declaredName?.toLowerCase().split(/[^a-z0-9]+/));
    this.#documents = new Set(files.filter((file) => file.language === 'markdown').map((file) => file.path));
  }

  /** Written in documentation, where a literal is often only an example. */
  isDocumented({ site }: Fact): boolean {
    return site.context !== 'auto' && this.#documents.has(site.file);
  }

  isReread(fact: Fact): boolean {
    return this.#reread.has(fact);
  }

  /** The file whose arguments and output are the fact's: its own, or the script that imports it. */
  scriptOf(fact: Fact): string {
    return this.#entries.get(fact) ?? fact.site.file;
  }

  /** Whether the skill is named for the program or service that owns the place. */
  serves(place: Place): boolean {
    return place.owner?.some((word) => this.#nameWords.has(word)) ?? false;
  }

  locate(text: string): Located {
    let located = this.#located.get(text);
    if (!located) {
      const path = ownedPath(normalise(text), this.own);
      const places = this.catalog.places.at(
        path
          .replace(/^…(?=\/\.)/, '~')
          .replace(/^…\//, './')
          .replaceAll(HOLE, '*'),
      );
      const tags = places.flatMap((place) => place.tags);
      const own = tags.filter((tag) => tag === 'key-file' || tag === 'own-key' || tag === 'secret-store');
      located = path.startsWith('@self')
        ? { path, places: [], tags: own }
        : { path, places, tags: path.startsWith('@skill/') ? [...tags, 'agent-skills'] : tags };
      this.#located.set(text, located);
    }
    return located;
  }
}
