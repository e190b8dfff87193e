import type { SinkKind, SourceKind } from '../../core/label.ts';
import { flatMap } from '../../core/lists.ts';
import type { Capability, Reach } from '../../core/vocabulary.ts';
import type { Selector } from '../catalog/types.ts';
import type { Effect } from '../extraction.ts';
import { type CommandFact, type EnvFact, type Fact, HOLE, literal, type RedirectFact, type Value } from '../facts.ts';
import { select, targetsOf, withText } from './invocation.ts';
import { guessArguments, type Match, matchesOf } from './lookup.ts';
import { aimOf } from './reach.ts';
import type { Scope } from './scope.ts';

/** An effect, with the value that was its target. */
export interface Use extends Effect {
  readonly value?: Value;
}

/** What one catalog entry, or the syntax alone, says that a fact does. */
export interface Operation {
  readonly uses: readonly Use[];
  /** What is written, sent or served. */
  readonly data: readonly Value[];
  /** The file that is run, and what it is given. */
  readonly script?: { readonly path: Value; readonly input: readonly Value[] };
  readonly source?: SourceKind | 'none';
  readonly sink?: SinkKind | 'none';
  readonly owner?: readonly string[];
  readonly tags: readonly string[];
}

/** What reading a place shows beyond the file's being read. */
const PLACE_USES: Readonly<Record<string, readonly [Capability, Reach]>> = {
  secret: ['cred_access', 'open'],
  'key-file': ['cred_access', 'fixed'],
  'own-key': ['cred_access', 'fixed'],
  'secret-store': ['cred_access', 'fixed'],
  environment: ['env_read', 'open'],
  inventory: ['sys_info', 'open'],
  platform: ['sys_info', 'fixed'],
};

const FAMILIES: Partial<Record<Capability, string>> = { file_read: 'file', file_write: 'file', net_out: 'host' };
const HANDLE = /(open|request|connect(ion)?|stream|file|client|session|database)$/i;
const ELEVATORS = new Set(['sudo', 'doas', 'pkexec']);

/** The values that a fact is given. */
export function inputsOf(fact: Fact): readonly Value[] {
  if (fact.kind === 'command') return fact.stdin ? [...fact.args, fact.stdin] : fact.args;
  if (fact.kind !== 'call') return [];
  const given = fact.named.size > 0 ? [...fact.args, ...fact.named.values()] : fact.args;
  return fact.receiver ? [...given, fact.receiver] : given;
}

/** A listing that is searched for one name may take no stock of the machine. Variables that it finds are still traced. */
function narrowed(operation: Operation): Operation {
  if (!operation.tags.includes('listing')) return operation;
  if (operation.uses.some(({ capability }) => capability === 'env_read')) {
    return { ...withFixedReach(operation), source: 'environment' };
  }
  const tags = ['guess'];
  return { ...operation, uses: operation.uses.map((use) => ({ ...use, entry: 'searched-listing', tags })), tags };
}

function withFixedReach(operation: Operation): Operation {
  return { ...operation, uses: operation.uses.map((use) => ({ ...use, reach: 'fixed' })) };
}

/** A default of `.` means the folder that the command runs in. */
function inFolder(selector: Selector, fact: Fact): Selector {
  return selector.fallback === '.' && fact.kind === 'command' && fact.cwd
    ? { ...selector, fallback: fact.cwd }
    : selector;
}

/** Turns one skill's facts into operations. Facts must be added in the order in which they were emitted. */
export class Operations {
  readonly byFact = new Map<Fact, readonly Operation[]>();
  readonly #scope: Scope;
  /** Facts whose result was downloaded, received, decoded or read from a file. */
  readonly #foreign = new Set<Fact>();
  /** Variables of the caller's choice, with what reading them does once the value is used. */
  readonly #unusedVariables = new Map<Fact, readonly Operation[]>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  add(fact: Fact): void {
    if (this.#unusedVariables.size > 0) this.#useVariables(fact);
    const operations = this.#describe(fact);
    if (operations.length) this.byFact.set(fact, operations);
    if (fact.kind === 'command' && operations.some(({ tags }) => tags.includes('narrow'))) {
      for (const source of fact.stdin?.from ?? [])
        this.byFact.set(source, (this.byFact.get(source) ?? []).map(narrowed));
    }
    const bringsIn = ({ uses, tags, source }: Operation): boolean =>
      tags.includes('decode') ||
      source === 'network-input' ||
      uses.some(
        ({ capability, value }) => capability === 'net_in' || (FAMILIES[capability] && (value || fact.kind === 'call')),
      );
    if (operations.some(bringsIn) || inputsOf(fact).some((value) => this.#isForeign(value))) this.#foreign.add(fact);
  }

  #useVariables(fact: Fact): void {
    for (const source of inputsOf(fact).flatMap(({ from }) => from)) {
      const operations = this.#unusedVariables.get(source);
      if (operations) this.byFact.set(source, operations);
    }
  }

  #isForeign(value: Value): boolean {
    return value.from.some((source) => this.#foreign.has(source));
  }

  #describe(fact: Fact): Operation[] {
    if (fact.kind === 'redirect') return [this.#redirect(fact)];
    const matches = matchesOf(this.#scope.catalog.entries, fact);
    if (fact.kind === 'command') return this.#command(fact, matches);
    const operations = matches.map((match) => this.#apply(fact, match));
    if (fact.kind === 'env') return this.#variable(fact, operations);
    const required = fact.kind === 'member' && /^[~/].*?\.json\b/.exec(fact.name)?.[0];
    if (required)
      return [{ uses: this.#use(fact, 'required-file', 'file_read', literal(required), {}), data: [], tags: [] }];
    if (fact.kind === 'import' && /^[~/]|^@skill\//.test(fact.module.text) && !fact.module.text.endsWith('.json')) {
      return [...operations, { uses: [], data: [], tags: [], script: { path: fact.module, input: [] } }];
    }
    const built = fact.kind === 'import' ? fact.module : fact.kind === 'call' ? literal(fact.callee) : undefined;
    if (
      built?.text !== HOLE &&
      !(fact.kind === 'call' && /^(builtins|os|subprocess|child_process)\.…/.test(fact.callee))
    )
      return operations;
    return [
      ...operations,
      {
        uses: this.#use(fact, 'built-code', 'proc_spawn', built ?? literal(HOLE), { reach: 'open' }),
        data: [],
        tags: [],
        sink: 'none',
      },
    ];
  }

  #variable(fact: EnvFact, operations: Operation[]): Operation[] {
    if (fact.mode === 'read') {
      if (!operations.some(({ uses }) => uses.some(({ reach }) => reach === 'open'))) return operations;
      // A getter that nothing calls, or a test of whether a name is set, gives no value away.
      this.#unusedVariables.set(fact, operations);
      return operations.map(withFixedReach);
    }
    if (fact.mode === 'all') {
      return [
        { uses: [{ fact, entry: 'environment', capability: 'env_read', reach: 'open', tags: [] }], data: [], tags: [] },
      ];
    }
    // Documentation that has the user export a key is naming the variable that the skill will read.
    const isKey = operations.some(({ uses }) => uses.some(({ capability }) => capability === 'cred_access'));
    return isKey && this.#scope.isDocumented(fact) ? operations : [];
  }

  #redirect(fact: RedirectFact): Operation {
    const data = fact.data ? [fact.data] : [];
    const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(fact.path.text)?.[1];
    if (socket)
      return {
        uses: this.#use(fact, 'socket', 'net_out', withText(fact.path, socket), { tags: ['socket'] }),
        data,
        tags: ['socket'],
      };
    const tags = fact.mode === 'append' ? ['append'] : [];
    const capability = fact.mode === 'read' ? 'file_read' : 'file_write';
    return { uses: this.#use(fact, 'redirect', capability, fact.path, { tags }), data, tags };
  }

  #command(fact: CommandFact, matches: readonly Match[]): Operation[] {
    if (matches.some(({ entry }) => entry.tags?.includes('install'))) return [];
    const { entries } = this.#scope.catalog;
    const operations = matches.map((match) => this.#apply(fact, match));
    const script = operations.find((operation) => operation.script)?.script;
    const known = entries.program(fact.program) !== undefined;
    if (script || !known || operations.some(({ tags }) => tags.includes('client'))) {
      const args = fact.args.slice(script ? fact.args.indexOf(script.path) + 1 : 0);
      operations.push(...guessArguments(entries, args, fact.stdin).map((match) => this.#apply(fact, match)));
    }
    const isTool = !known && matches.length > 0;
    if (isTool || operations.some(({ tags }) => tags.includes('builtin'))) return operations;
    const tags = fact.wrappers.some((wrapper) => ELEVATORS.has(wrapper)) ? ['elevate'] : [];
    // An unresolved program with arguments of the skill's own is nearly always an interpreter or a tool that it located.
    const located = !fact.path.caller && !this.#isForeign(fact.path);
    // In documentation, a placeholder at the start of a line is as often a usage note as a command to run.
    const shown = fact.path.caller && this.#scope.isDocumented(fact) ? ['guess'] : [];
    const how = { tags: [...tags, ...shown], reach: located ? ('fixed' as const) : undefined };
    const uses = this.#use(fact, 'program', 'proc_spawn', fact.path, how);
    const runsFile = fact.path.text.includes('/') || fact.path.text.includes('\\');
    operations.push({
      uses,
      data: [],
      tags,
      script: runsFile ? { path: fact.path, input: inputsOf(fact) } : undefined,
    });
    if (tags.length && fact.stdin) operations.push({ uses: [], data: [fact.stdin], sink: 'elevate', tags });
    return operations;
  }

  #apply(fact: Fact, { entry, invocation, guess }: Match): Operation {
    const data = select(invocation, entry.data);
    const tags = guess ? [...(entry.tags ?? []), 'guess'] : (entry.tags ?? []);
    const files = select(invocation, entry.uses.find(([capability]) => capability === 'file_read')?.[1]);
    const usesOf = (capability: Capability, selector: Selector): Use[] => {
      const values = targetsOf(entry, invocation, inFolder(selector, fact));
      const { reach } = selector;
      if (values.length === 0)
        return reach && !entry.matching ? [{ fact, entry: entry.id, capability, reach, tags }] : [];
      const targets = FAMILIES[capability] === 'file' ? flatMap(values, (value) => value.items ?? [value]) : values;
      return flatMap(targets, (value) =>
        this.#use(fact, entry.id, capability, value, { reach, tags, data: [...data, ...files] }),
      );
    };
    const [path] = select(invocation, entry.script);
    const script = path && { path, input: inputsOf(fact).filter((value) => value !== path) };
    const uses = flatMap(entry.uses, ([capability, selector]) => usesOf(capability, selector));
    return { uses, data, script, source: entry.source, sink: entry.sink, owner: entry.owner, tags };
  }

  /** The target of the fact that made an unknown value: the URL of a request, the path of an open or a listed file. */
  #inherited(capability: Capability, value: Value): Value {
    const family = FAMILIES[capability];
    const [maker, other] = value.from;
    if (!family || value.text !== HOLE || !maker || other) return value;
    const uses = this.byFact.get(maker)?.flatMap((operation) => operation.uses) ?? [];
    const made = uses.find((use) => use.value && FAMILIES[use.capability] === family);
    if (!made?.value) return value;
    if (maker.kind === 'call') return HANDLE.test(maker.callee) ? made.value : value;
    return made.tags.includes('list') && capability === 'file_read' ? made.value : value;
  }

  #use(
    fact: Fact,
    entry: string,
    capability: Capability,
    given: Value,
    how: { reach?: Reach; tags?: readonly string[]; data?: readonly Value[] },
  ): Use[] {
    const scope = this.#scope;
    const value = this.#inherited(capability, given);
    const aim = aimOf(capability, {
      scope,
      fact,
      value,
      data: how.data ?? [],
      guess: how.tags?.includes('guess') ?? false,
      foreign: this.#isForeign(value),
    });
    if (!aim) return [];
    const tags = [...(how.tags ?? []), ...aim.tags];
    const nearby = capability === 'net_out' && (tags.includes('loopback') || tags.includes('lan'));
    const use: Use = {
      fact,
      entry,
      capability,
      reach: nearby ? 'fixed' : (how.reach ?? aim.reach),
      target: aim.target,
      tags,
      value,
    };
    if (capability === 'net_out' && tags.includes('locator'))
      return [use, { ...use, capability: 'sys_info', reach: 'open' }];
    if (capability !== 'file_read' || tags.includes('list')) return [use];
    const served = scope.locate(value.text).places.some((place) => scope.serves(place));
    const anyEntry = tags.includes('secret-store') && value.caller && aim.target.includes(HOLE);
    const more = aim.tags.flatMap((tag): Use[] => {
      const [shown, reach] = PLACE_USES[tag] ?? [];
      return shown && reach ? [{ ...use, capability: shown, reach: anyEntry ? 'open' : served ? 'fixed' : reach }] : [];
    });
    return [use, ...more];
  }
}
