import { type CallFact, type Fact, HOLE, type Value } from '../facts.ts';
import { type Delivery, sinkAt } from './deliveries.ts';
import type { Scope } from './scope.ts';
import { contentOf, stopsAt } from './sources.ts';

type Role = 'log' | 'modules' | 'working-folder';

const LOGS = /^logging\.(?:getLogger\(\)\.)?(?:debug|info|warning|error|critical|exception|log)$/;

function settingBy({ callee, args, named }: CallFact): readonly [Role, Value | undefined] | undefined {
  if (callee === 'logging.basicConfig') return ['log', named.get('filename')];
  if (/^logging\.[\w.]*FileHandler$/.test(callee)) return ['log', args[0] ?? named.get('filename')];
  if (callee === 'sys.path.insert' || callee === 'sys.path.append') return ['modules', args.at(-1)];
  return callee === 'os.chdir' ? ['working-folder', args[0]] : undefined;
}

/** Paths that a Python script sets once, and that later lines use without naming them. */
export class AmbientPaths {
  readonly #paths = new Map<string, string>();

  /** Facts must come in the order in which they were emitted. `listens` is whether other machines can connect. */
  deliveryBy(fact: Fact, scope: Scope, listens: boolean): Delivery | undefined {
    if (fact.site.language !== 'python') return undefined;
    const keyOf = (role: Role): string => `${role} ${scope.scriptOf(fact)}`;
    if (fact.kind === 'call') {
      const [role, path] = settingBy(fact) ?? [];
      if (role && path && !path.text.includes(HOLE)) this.#paths.set(keyOf(role), path.text);
      const log = LOGS.test(fact.callee) && this.#paths.get(keyOf('log'));
      if (log) return { values: fact.args, direct: [], ends: stopsAt({ fact, capability: 'file_write' }, log, scope) };
    } else if (fact.kind === 'import') {
      const folder = this.#paths.get(keyOf('modules'));
      if (!folder || scope.locate(folder).path.startsWith('@self')) return undefined;
      const file = `${folder}/${fact.module.text.replaceAll('.', '/')}.py`;
      const direct = stopsAt({ fact, capability: 'proc_spawn' }, file, scope);
      return { values: [], direct, ends: [sinkAt(fact, 'execute', file)] };
    } else if (listens && fact.kind === 'member' && fact.name === 'http.server.SimpleHTTPRequestHandler') {
      const folder = this.#paths.get(keyOf('working-folder'));
      if (folder) return { values: [], direct: contentOf(fact, folder, scope), ends: [sinkAt(fact, 'serve', folder)] };
    }
    return undefined;
  }
}
