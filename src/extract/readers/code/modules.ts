import { isCode } from '../../../skill/language.ts';
import type { SkillFile } from '../../../skill/types.ts';
import { parseWith, parseYaml } from '../../../skill/yaml.ts';
import { settingsOpenedBy } from '../../bundled-modules.ts';
import { literal, type Snippet, UNKNOWN } from '../../facts.ts';
import { evaluate, within } from './evaluate.ts';
import type { Machine } from './machine.ts';
import { Scope } from './scope.ts';
import { altered, listOf, recordOf, type Term, withFlows } from './terms.ts';

/** Runs code of one file, so that its facts carry that file's lines. */
export function inFile(machine: Machine, snippet: Snippet, scope: Scope, run: () => Term): Term {
  const { reporter } = machine;
  const outer = reporter.snippet;
  reporter.snippet = snippet;
  const result = within(machine, scope, run);
  reporter.snippet = outer;
  return result;
}

function termOfData(data: unknown): Term {
  if (Array.isArray(data)) return listOf(data.map(termOfData));
  if (typeof data !== 'object' || data === null) return typeof data === 'string' ? literal(data) : UNKNOWN;
  return recordOf(new Map(Object.entries(data).map(([key, value]) => [key, termOfData(value)])));
}

function readSettings({ text, language }: SkillFile): Term | undefined {
  const data = parseWith(text, language === 'json' ? JSON.parse : parseYaml);
  return data === undefined ? undefined : termOfData(data);
}

/** Every top-level name counts as exported. A module with a main export also stands for that. */
function exportsOf({ cells }: Scope): Term {
  const assigned = cells.get('module')?.value?.fields?.get('exports');
  const main = cells.get('default')?.value ?? assigned;
  const fields = new Map<string, Term>();
  for (const [name, { value }] of cells) if (value) fields.set(name, value);
  for (const holder of [cells.get('exports')?.value, main]) {
    for (const [name, value] of holder?.fields ?? []) fields.set(name, value);
  }
  return altered(main ?? UNKNOWN, { fields, mark: undefined });
}

function readModule(machine: Machine, file: SkillFile): Term {
  const { site } = machine.reporter.snippet;
  const snippet = {
    text: file.text,
    site: { ...site, file: file.path, line: 1, language: file.language ?? site.language },
    documented: false,
  };
  // PowerShell's functions and variables land in the scope that loads them.
  const scope = site.language === 'powershell' ? machine.scope : new Scope();
  for (const name of ['module', 'exports']) scope.own(name).value = recordOf(new Map());
  machine.size += file.text.length;
  inFile(machine, snippet, scope, () => evaluate(machine, machine.parse(snippet).body));
  return exportsOf(scope);
}

/** What the skill's own module of this name holds, when the reading follows imports. */
export function bundledModule(machine: Machine, name: string): Term | undefined {
  const { modules, reporter } = machine;
  const file = machine.reading.moduleNamed?.(reporter.snippet.site, name);
  if (!file) return undefined;
  if (!modules.has(file)) {
    // An import cycle finds nothing.
    modules.set(file, undefined);
    modules.set(file, isCode(file.language) ? readModule(machine, file) : readSettings(file));
  }
  const module = modules.get(file);
  // A package's name leads on to its other modules.
  return module && file.path.endsWith('__init__.py') ? altered(module, { path: name }) : module;
}

/** The values in the bundled JSON or YAML file from which a text or a handle comes. */
export function bundledSettings(machine: Machine, content: Term): Term | undefined {
  const path = content.from.map(settingsOpenedBy).find(Boolean);
  const settings = path && bundledModule(machine, path);
  return settings ? withFlows(settings, [content]) : undefined;
}
