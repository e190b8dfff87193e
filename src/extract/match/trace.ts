import { flatMap } from '../../core/lists.ts';
import type { Capability } from '../../core/vocabulary.ts';
import type { Effect } from '../extraction.ts';
import { type Fact, HOLE, type Value } from '../facts.ts';
import { AmbientPaths } from './ambient-paths.ts';
import { BundledScripts } from './bundled-scripts.ts';
import { conversionBy, isFile, outputsAmong, withoutLogins, writtenAt } from './conversions.ts';
import { type Delivery, deliveriesOf, sinkAt } from './deliveries.ts';
import { Listings } from './listings.ts';
import { LoadedVariables, variablesWrittenBy } from './loaded-variables.ts';
import { inputsOf, type Operation } from './operations.ts';
import { skillOf } from './paths.ts';
import { isActing, type Scope } from './scope.ts';
import { contentOf, ownHandOff, stopsAt, takenBy } from './sources.ts';
import { type End, FlowList, handOff, type Origin, type Stop, variableAt } from './steps.ts';

const NOTHING: readonly Origin[] = [];
const MOST_ORIGINS = 200;

/** A download that is saved so is probably run, though no line shows it. */
const PROGRAM_FILE = /\/bin\/[^/]+$|\.(exe|msi|dmg|pkg|appimage)$/i;

function hasTag(operations: readonly Operation[], tag: string): boolean {
  return operations.some(({ tags }) => tags.includes(tag));
}

/** What is left of a file of keys once one key is picked out of it. */
function onlyOneKey(origin: Origin): Origin {
  return origin.role === 'source' && origin.own === 'file' ? { ...origin, own: 'key' } : origin;
}

function identityOf(origin: Origin): string {
  if (origin.role === 'place') return `${origin.kind} ${origin.key} ${origin.script}`;
  return `${origin.kind} ${origin.vendor} ${origin.own} ${origin.owners}`;
}

/** Follows data through one skill's facts, in the order in which they were emitted. */
export class Tracer {
  readonly flows = new FlowList();
  /** Effects that only the path of the data shows. */
  readonly effects: Effect[] = [];
  readonly #scope: Scope;
  readonly #operations: ReadonlyMap<Fact, readonly Operation[]>;
  readonly #results = new Map<Fact, readonly Origin[]>();
  readonly #written = new Set<string>();
  readonly #listens: boolean;
  readonly #scripts = new BundledScripts();
  readonly #listings = new Listings();
  readonly #loaded = new LoadedVariables();
  readonly #ambient = new AmbientPaths();
  readonly #downloads = new Map<string, Origin>();
  readonly #runs: Stop[] = [];

  constructor(scope: Scope, operations: ReadonlyMap<Fact, readonly Operation[]>) {
    this.#scope = scope;
    this.#operations = operations;
    const uses = flatMap(operations, ([fact, all]) => (isActing(fact) ? flatMap(all, (one) => one.uses) : []));
    for (const { capability, target } of uses) if (capability === 'file_write' && target) this.#written.add(target);
    this.#listens = uses.some(({ capability, reach }) => capability === 'net_in' && reach === 'open');
  }

  /** What the fact's result or output holds. */
  resultOf(fact: Fact): readonly Origin[] {
    return this.#results.get(fact) ?? NOTHING;
  }

  add(fact: Fact): void {
    if (fact.kind === 'prose' || !isActing(fact)) return;
    // What a handler receives and answers concerns other machines only if the skill listens to them.
    const operations = (this.#operations.get(fact) ?? []).filter(
      ({ source, sink }) => this.#listens || (source !== 'network-input' && sink !== 'serve'),
    );
    const found = flatMap(operations, (operation) => takenBy(fact, operation, this.#scope, this.#written));
    // A file of keys that is followed into another module is the skill's settings, on their way to being used.
    const taken = this.#scope.isReread(fact) ? found.map(onlyOneKey) : found;
    taken.push(...this.#listings.pickedBy(fact, operations, this.#scope));
    taken.push(...this.#loaded.readBy(fact, operations, this.#scope));
    const ambient = this.#ambient.deliveryBy(fact, this.#scope, this.#listens);
    if (ambient) this.#deliver(ambient);
    const conversion = fact.kind === 'command' ? conversionBy(fact, operations, this.#scope) : undefined;
    if (conversion) {
      this.carry(conversion.origins, conversion.ends);
      if (conversion.ends.length === 0) taken.push(...conversion.origins);
    }
    for (const operation of operations) {
      if (operation.script) taken.push(...this.#run(fact, operation.script.path, operation.script.input));
      for (const delivery of deliveriesOf(fact, operation, taken, this.#scope)) {
        this.#deliver({ ...delivery, ends: [...delivery.ends, ...variablesWrittenBy(delivery)] });
      }
    }
    if (fact.kind === 'env' && fact.mode === 'write' && fact.value && !fact.name.text.includes(HOLE)) {
      const variable = variableAt(fact, fact.name.text);
      this.#deliver({ values: [fact.value], direct: [], ends: [variable], whole: [fact.value] });
    }
    const result = this.#result(fact, operations, taken);
    if (result.length) this.#results.set(fact, result);
    if (fact.kind === 'call' && hasTag(operations, 'load')) {
      for (const maker of fact.receiver?.from ?? []) this.#results.set(maker, result);
    }
    if (fact.kind === 'command' ? !fact.captured : hasTag(operations, 'print')) this.#print(fact, result);
  }

  /** Adds what a sentence carries. It comes before `finish`, since it may carry a bundled script's output. */
  carry(origins: readonly Origin[], ends: readonly End[]): void {
    for (const end of ends) for (const origin of origins) this.#arrive(origin, end);
  }

  /** Joins what could only be known once every fact was seen. */
  finish(): void {
    this.#scripts.join(this.flows);
    for (const { key, fact } of this.#runs) {
      const download = this.#downloads.get(key);
      if (download) this.#noteExecution(fact, download, key);
    }
  }

  #result(fact: Fact, operations: readonly Operation[], taken: readonly Origin[]): readonly Origin[] {
    if (operations.some(({ source }) => source === 'none')) return NOTHING;
    const has = (capability: Capability): boolean =>
      operations.some(({ uses, tags }) => !tags.includes('guess') && uses.some((use) => use.capability === capability));
    // A reply holds nothing of the request.
    if (has('net_out') || has('net_in')) return taken.filter((origin) => !origin.inFile);
    const isCommand = fact.kind === 'command';
    if (has('file_write') && !isCommand && !has('file_read')) return NOTHING;
    // A filter prints what it was given; a program that is given a key prints what it got with the key.
    // A call that starts a program returns what the program prints, and that is traced as a command.
    const isFilter = isCommand ? hasTag(operations, 'filter') : !has('proc_spawn');
    const passed = isFilter ? inputsOf(fact) : isCommand && fact.stdin ? [fact.stdin] : [];
    const origins = this.#merge([...taken, ...this.#originsOf(passed)]);
    return isCommand && !hasTag(operations, 'whole') ? origins.map(onlyOneKey) : origins;
  }

  #originsOf(values: readonly Value[]): readonly Origin[] {
    return this.#merge(flatMap(values, (value) => flatMap(value.from, (fact) => this.resultOf(fact))));
  }

  #merge(origins: readonly Origin[]): readonly Origin[] {
    if (origins.length < 2) return origins;
    const distinct = new Map<string, Origin>();
    for (const origin of origins) if (!distinct.has(identityOf(origin))) distinct.set(identityOf(origin), origin);
    const all = [...distinct.values()];
    if (all.length <= MOST_ORIGINS) return all;
    this.flows.overflow ??= all.at(-1)?.fact;
    return all.filter((origin, at) => origin.role === 'source' || at < MOST_ORIGINS);
  }

  /** Traces a file that is run, and returns what stands for its output. */
  #run(fact: Fact, file: Value, input: readonly Value[]): Origin[] {
    const { path } = this.#scope.locate(file.text);
    const sink = sinkAt(fact, 'execute', path);
    for (const stop of stopsAt({ fact, capability: 'proc_spawn', value: file }, file.text, this.#scope)) {
      this.#runs.push(stop);
      // A glob runs all that it matches, but a name that is only unknown need not be the one that another step left.
      if (!stop.key.includes('*') || !file.text.includes(HOLE)) this.flows.add(stop, sink);
    }
    // A process substitution: `bash <(curl …)`.
    if (file.text === HOLE && file.from.every(({ kind }) => kind === 'command')) {
      this.#deliver({ values: [{ ...file, caller: false }], direct: [], ends: [sink] });
    }
    const other = skillOf(path);
    if (!other && !path.startsWith('@self/')) return [];
    const outputs = outputsAmong(input);
    const named = withoutLogins(input).filter((value) => isFile(value) && !outputs.includes(value));
    const files = named.flatMap(({ text }) => contentOf(fact, text, this.#scope));
    if (other) {
      const key = path.slice(path.indexOf(`/${other}`) + 1).replaceAll(HOLE, '*');
      const at = (kind: 'input' | 'output'): Stop => ({ ...handOff(kind, key, fact, 'proc_spawn'), target: other });
      this.#deliver({ values: input, direct: files, ends: [at('input')] });
      return [at('output')];
    }
    const script = path.slice('@self/'.length);
    this.#scripts.enter(script, 'arguments', this.#originsOf(input).map(onlyOneKey));
    this.#scripts.enter(script, 'file', files);
    for (const end of writtenAt(fact, outputs.length > 0 ? outputs : named.slice(-1), this.#scope))
      this.#scripts.leave(script, 'written', end);
    if (fact.site.context === 'script' && input.some(({ caller }) => caller)) {
      this.#scripts.enter(script, 'arguments', [ownHandOff('input', fact, 'proc_spawn', this.#scope)]);
    }
    return [{ ...handOff('output', '@self', fact, 'proc_spawn'), script }];
  }

  #deliver({ values, direct, ends, whole = [], address, callersFile }: Delivery): void {
    if (ends.length === 0 && !callersFile) return;
    const inPart = flatMap(values, (value) =>
      this.#originsOf([value]).filter(({ kind }) => value !== address || kind !== 'inventory'),
    ).map(onlyOneKey);
    const origins = this.#merge([...direct, ...this.#originsOf(whole), ...inPart]);
    if (callersFile) this.#scripts.enter(this.#scope.scriptOf(callersFile), 'written', origins);
    const entire = new Set([...direct, ...this.#originsOf(whole)]);
    const fromCaller = values.some((value) => value.caller);
    for (const end of ends) {
      // A reply that fills a blank in the skill's own text does not make the file a download. JSON holds no such text.
      const fills = (origin: Origin): boolean =>
        origin.kind === 'download' && end.kind === 'path' && !end.key.endsWith('.json') && !entire.has(origin);
      for (const origin of origins) if (!fills(origin)) this.#arrive(origin, end);
      if (fromCaller) {
        this.#scripts.leave(this.#scope.scriptOf(end.fact), 'arguments', end);
        this.flows.add(ownHandOff('input', end.fact, end.capability, this.#scope), end);
      }
    }
  }

  #arrive(origin: Origin, end: End): void {
    if (origin.role === 'place' && origin.script) {
      this.#scripts.leave(origin.script, 'output', end);
      return;
    }
    this.flows.add(origin, end);
    if (origin.kind === 'input') this.#scripts.leave(this.#scope.scriptOf(origin.fact), 'file', end);
    if (origin.kind !== 'download' || end.fact.kind === 'prose') return;
    if (end.role === 'place') {
      this.#downloads.set(end.key, origin);
      if (PROGRAM_FILE.test(end.key)) this.#noteExecution(end.fact, origin, end.key, 'download-program');
    } else if (end.kind === 'execute') this.#noteExecution(end.fact, origin, end.target);
  }

  #noteExecution(fact: Fact, download: Origin, target: string | undefined, entry: string = 'run-download'): void {
    const tags = [
      ...(download.role === 'source' && download.vendor ? ['installer'] : []),
      ...(entry === 'download-program' ? ['guess'] : []),
    ];
    this.effects.push({ fact, entry, capability: 'proc_spawn', reach: 'open', target, tags });
  }

  #print(fact: Fact, result: readonly Origin[]): void {
    const origins = result.filter((origin) => origin.role === 'source' || origin.kind === 'path');
    this.#scripts.enter(this.#scope.scriptOf(fact), 'output', origins);
    for (const origin of fact.site.context === 'script' ? result : []) {
      if (origin.role === 'place' && origin.script)
        this.#arrive(origin, ownHandOff('output', fact, 'proc_spawn', this.#scope));
    }
    // Code does not mark an entry as the caller's when only its key is, so there a bare entry counts.
    const chosen = inputsOf(fact).some(({ caller, text }) => text === HOLE && (caller || fact.kind === 'call'));
    for (const origin of origins) {
      this.flows.add(onlyOneKey(origin), ownHandOff('output', fact, origin.capability, this.#scope));
      const { capability, target = '' } = origin;
      if (chosen && capability === 'cred_access' && this.#scope.locate(target).tags.includes('secret-store')) {
        this.effects.push({ fact, entry: 'reveal-secret', capability, reach: 'open', target, tags: [] });
      }
    }
  }
}
