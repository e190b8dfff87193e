import { posix } from 'node:path';
import type { SkillFile } from '../skill/types.ts';
import type { Fact, Site, Value } from './facts.ts';
import type { Bundle } from './readers/shell/types.ts';

const SCRIPT_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];
/** Where scripts point `sys.path`, relative to their own folder. */
const PYTHON_FOLDERS = ['.', 'lib', '..', '../lib'];
const LONGEST_NAME = 300;

function candidatesFor({ file, language }: Site, name: string): string[] {
  const folder = posix.dirname(file);
  if (name.startsWith('@self/')) {
    const path = posix.normalize(name.slice('@self/'.length));
    return SCRIPT_ENDINGS.map((ending) => path + ending);
  }
  if (language === 'python') {
    const stems = PYTHON_FOLDERS.map((root) => posix.join(folder, root, name.replaceAll('.', '/')));
    return stems.flatMap((stem) => [`${stem}.py`, posix.join(stem, '__init__.py')]);
  }
  if (!name.startsWith('.')) return [];
  const stem = posix.join(folder, name);
  // TypeScript imports `x.ts` by the name `x.js`.
  return [...SCRIPT_ENDINGS.map((ending) => stem + ending), stem.replace(/js$/, 'ts')];
}

/** The skill's own module or file of settings that code at this site means by a name. */
export function moduleNamed(bundle: Bundle, site: Site, name: string): SkillFile | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const languages = [
    'json',
    'yaml',
    ...(site.language.endsWith('script') ? ['javascript', 'typescript'] : [site.language]),
  ];
  for (const path of candidatesFor(site, name.replaceAll('\\', '/'))) {
    const file = bundle.fileAt(path);
    if (file && file.path !== site.file && languages.includes(file.language ?? '')) return file;
  }
  return undefined;
}

/** The path of the bundled JSON or YAML file that a call opens. */
export function settingsOpenedBy(fact: Fact): string | undefined {
  if (fact.kind !== 'call') return undefined;
  const isSettings = (value?: Value): boolean =>
    !!value?.text.startsWith('@self/') && /\.(?:json|ya?ml)$/.test(value.text);
  return [fact.args[0], fact.receiver].find(isSettings)?.text;
}

/** The skill's own file that a fact imports, opens or calls into. */
export function moduleUsedBy(bundle: Bundle, fact: Fact): SkillFile | undefined {
  const { site } = fact;
  if (fact.kind === 'import') return moduleNamed(bundle, site, fact.module.text);
  if (fact.kind === 'command' && site.language === 'powershell') return moduleNamed(bundle, site, fact.path.text);
  const settings = settingsOpenedBy(fact);
  return settings ? moduleNamed(bundle, site, settings) : undefined;
}
