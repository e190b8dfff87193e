import type { SkillFile } from '../skill/types.ts';
import { moduleUsedBy } from './bundled-modules.ts';
import type { Fact, Reading } from './facts.ts';
import type { FileReading } from './read-code.ts';
import type { Bundle } from './readers/shell/types.ts';

/** Arms of a shell branch past this one are not read on their own. */
const LAST_ARM = 3;

/** A file that was read once, and how to read it again. */
export interface FirstReading {
  readonly file: SkillFile;
  readonly read: (reading: Reading) => unknown;
  readonly reading: FileReading;
}

/** Which view of a file a further reading takes. */
export interface View {
  /** The arm whose path a shell variable keeps, where branches set it to several. */
  readonly arm: number;
  /** Opens the skill's own modules, so that values are followed into them. */
  readonly moduleNamed?: Reading['moduleNamed'];
}

function importsOf(bundle: Bundle, facts: readonly Fact[]): SkillFile[] {
  return facts.flatMap((fact) => (fact.site.context === 'script' && moduleUsedBy(bundle, fact)) || []);
}

/** The scripts that import others of the skill and that none imports, or that only import each other. */
export function entryScripts(bundle: Bundle, readings: readonly FirstReading[]): FirstReading[] {
  const imports = new Map(readings.map(({ file, reading }) => [file, importsOf(bundle, reading.facts)]));
  const imported = new Set([...imports.values()].flat());
  const importers = readings.filter(({ file }) => imports.get(file)?.length);
  const entries = importers.filter(({ file }) => !imported.has(file));
  return entries.length > 0 ? entries : importers;
}

export function laterArms({ reading }: FirstReading): View[] {
  return Array.from({ length: Math.min(reading.arms.last, LAST_ARM) }, (_, at) => ({ arm: at + 1 }));
}
