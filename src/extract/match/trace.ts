import type { Capability } from '../../core/vocabulary.ts';
import { append } from '../catalog/multimap.ts';
import type { Effect } from '../extraction.ts';
import { type Fact, HOLE, type Value } from '../facts.ts';
import { inputsOf, type Operation, type Use } from './operations.ts';
import { skillOf } from './paths.ts';
import { startsUnknown } from './reach.ts';
import { isActing, type Scope } from './scope.ts';
import { stopsAt, takenBy } from './sources.ts';
import { type End, FlowList, type Origin, type Sink, type Stop } from './steps.ts';

const NOTHING: readonly Origin[] = [];
const MOST_ORIGINS = 200;
const SINK_CAPABILITIES = { send: 'net_out', serve: 'net_in', execute: 'proc_spawn', elevate: 'proc_spawn' } as const;

function handOff(kind: 'input' | 'output', key: string, fact: Fact, capability: Capability): Stop {
  return { role: 'place', kind, key, fact, capability };
}

function executionOf(fact: Fact, target: string): Sink {
  return { role: 'sink', kind: 'execute', fact, capability: 'proc_spawn', target, tags: [] };
}

/** A file of keys that is taken whole is no longer one key of the skill's own. */
function takenWhole(origin: Origin): Origin {
  const isKeyFile = origin.role === 'source' && origin.own && /(^|\/)\.env(\.\w+)?$|\.json$/.test(origin.target ?? '');
  return isKeyFile ? { ...origin, own: undefined } : origin;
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
  /** By bundled script: what it is given, where its input goes, and what it prints. */
  readonly #given = new Map<string, Origin[]>();
  readonly #inputEnds = new Map<string, End[]>();
  readonly #downloads = new Map<string, Origin>();
  readonly #runs: Stop[] = [];

  constructor(scope: Scope, operations: ReadonlyMap<Fact, readonly Operation[]>) {
    this.#scope = scope;
    this.#operations = operations;
    const uses = [...operations].flatMap(([fact, all]) => (isActing(fact) ? all.flatMap((one) => one.uses) : []));
    for (const { capability, target } of uses) if (capability === 'file_write' && target) this.#written.add(target);
    this.#listens = uses.some(({ capability, reach }) => capability === 'net_in' && reach === 'open');
  }

  /** What the fact's result or output holds. */
  resultOf(fact: Fact): readonly Origin[] {
    return this.#results.get(fact) ?? NOTHING;
  }

  add(fact: Fact): void {
    if (!isActing(fact)) return;
    const operations = this.#operations.get(fact) ?? [];
    const taken = operations.flatMap((operation) => this.#taken(fact, operation));
    for (const operation of operations) this.#deliver(fact, operation, taken);
    if (fact.kind === 'env' && fact.mode === 'write' && fact.value && !fact.name.text.includes(HOLE)) {
      const key = fact.name.text;
      this.#connect(
        [fact.value],
        [],
        [{ role: 'place', kind: 'variable', key, fact, capability: 'env_read', target: key }],
      );
    }
    const result = this.#result(fact, operations, taken);
    if (result.length) this.#results.set(fact, result);
    const prints = fact.kind === 'command' ? !fact.captured : operations.some(({ tags }) => tags.includes('print'));
    if (prints) this.#print(fact, result);
  }

  /** Joins what could only be known once every fact was seen. */
  finish(): void {
    for (const [script, origins] of this.#given) {
      const ends = this.#inputEnds.get(script) ?? [];
      for (const origin of this.#merge(origins))
        for (const end of ends.slice(0, MOST_ORIGINS)) this.flows.add(origin, end);
    }
    for (const { key, fact } of this.#runs) {
      // A file that is saved under its remote name lands in the working folder, wherever that is by then.
      const nearby = this.#downloads.get(`.${key.slice(key.lastIndexOf('/'))}`);
      const download = this.#downloads.get(key) ?? (nearby?.fact.site.file === fact.site.file ? nearby : undefined);
      if (!download) continue;
      this.#noteExecution(fact, download, key);
      if (!this.#downloads.has(key)) this.flows.add(download, executionOf(fact, key));
    }
  }

  #taken(fact: Fact, operation: Operation): Origin[] {
    if (operation.source === 'network-input' && !this.#listens) return [];
    const other = operation.script && skillOf(this.#scope.locate(operation.script.path.text).path);
    const taken = takenBy(fact, operation, this.#scope, this.#written);
    return other ? [...taken, handOff('output', other, fact, 'proc_spawn')] : taken;
  }

  #result(fact: Fact, operations: readonly Operation[], taken: readonly Origin[]): readonly Origin[] {
    const has = (...capabilities: Capability[]): boolean =>
      operations.some(({ uses }) =>
        uses.some((use) => capabilities.includes(use.capability) && !use.tags.includes('guess')),
      );
    if (operations.some(({ source }) => source === 'none')) return NOTHING;
    // A reply holds nothing of the request.
    if (has('net_out', 'net_in'))
      return taken.filter(({ capability }) => capability === 'net_out' || capability === 'net_in');
    if (has('file_write'))
      return fact.kind === 'command' && fact.stdin ? this.#originsOf([fact.stdin]) : has('file_read') ? taken : NOTHING;
    // A program that is given a key prints what it got with the key; a filter prints what it was given.
    const filters =
      fact.kind !== 'command' || operations.some(({ tags }) => tags.includes('filter') || tags.includes('builtin'));
    const passed = filters ? inputsOf(fact) : fact.stdin ? [fact.stdin] : [];
    return this.#merge([...taken, ...this.#originsOf(passed)]);
  }

  #originsOf(values: readonly Value[]): readonly Origin[] {
    return this.#merge(values.flatMap((value) => value.from.flatMap((fact) => this.resultOf(fact))));
  }

  #merge(origins: readonly Origin[]): readonly Origin[] {
    if (origins.length < 2) return origins;
    const distinct = new Map<string, Origin>();
    for (const origin of origins) {
      const key =
        origin.role === 'place'
          ? origin.key
          : origin.kind === 'secret'
            ? `${origin.own} ${origin.owners}`
            : origin.vendor;
      if (!distinct.has(`${origin.kind} ${key}`)) distinct.set(`${origin.kind} ${key}`, origin);
    }
    const all = [...distinct.values()];
    if (all.length <= MOST_ORIGINS) return all;
    this.flows.overflow ??= all.at(-1)?.fact;
    return all.filter((origin, at) => origin.role === 'source' || at < MOST_ORIGINS);
  }

  #deliver(fact: Fact, operation: Operation, taken: readonly Origin[]): void {
    const { uses, data, script, sink, tags } = operation;
    if (script) this.#run(fact, script.path, script.input);
    if (sink === 'none') return;
    const files = taken.filter(
      ({ capability }) => capability !== 'net_out' && capability !== 'net_in' && capability !== 'proc_spawn',
    );
    const read = uses.some(({ capability }) => capability === 'file_read') || fact.kind === 'command' ? files : NOTHING;
    const sinkOf = (kind: Sink['kind'], use?: Use): Sink => {
      const all = use?.tags ?? tags;
      const vendor = all.includes('vendor') && !all.includes('publish') && use?.reach !== 'open';
      return {
        role: 'sink',
        kind,
        fact,
        capability: SINK_CAPABILITIES[kind],
        target: use?.target,
        tags: all,
        ...(vendor && { vendor }),
      };
    };
    if (sink) {
      if (sink !== 'serve' || this.#listens) this.#connect(data, read, [sinkOf(sink, uses[0])]);
      return;
    }
    for (const use of uses) {
      const { capability, value } = use;
      if (tags.includes('guess')) {
        if (capability === 'net_out' && use.reach === 'open') this.#connect(inputsOf(fact), [], [sinkOf('send', use)]);
      } else if (capability === 'net_out' && !use.tags.includes('loopback')) {
        const whole = data
          .flatMap(({ from }) => from)
          .filter((source) => this.#operations.get(source)?.some((one) => one.tags.includes('copy')));
        const sent = [...read, ...whole.flatMap((source) => this.resultOf(source))].map(takenWhole);
        this.#connect(value ? [value, ...data] : data, sent, [sinkOf('send', use)]);
      } else if (capability === 'net_in' && use.reach === 'open') this.#connect(data, read, [sinkOf('serve', use)]);
      else if (capability === 'proc_spawn' && use.reach === 'open') {
        const code = value ? (startsUnknown(value) ? [value.items?.[0] ?? value] : []) : data;
        this.#connect(code, value ? [] : taken.filter((origin) => origin.kind === 'network-input'), [
          sinkOf('execute', use),
        ]);
      } else if (capability === 'file_write' && value && !tags.includes('delete')) {
        const fetched = taken.filter((origin) => origin.capability === 'net_out');
        this.#connect(
          data,
          fetched.length ? fetched : read,
          this.#destinations(use, value, fetched.length ? fetched : read),
        );
      }
    }
  }

  /** A file that is copied into a folder, or saved under its remote name, lands under that name. */
  #destinations(use: Use, { text }: Value, origins: readonly Origin[]): Stop[] {
    const stops = stopsAt(use, text, this.#scope);
    if (stops.length && !text.endsWith('/')) return stops;
    if (!use.tags.includes('copy') || text.includes(HOLE)) return stops;
    const names = new Set(
      origins.map(({ target = '' }) =>
        target
          .replace(/[?#].*/s, '')
          .split('/')
          .at(-1),
      ),
    );
    return names.size ? [...names].flatMap((name) => stopsAt(use, `${text}/${name}`, this.#scope)) : stops;
  }

  #run(fact: Fact, file: Value, input: readonly Value[]): void {
    const { path } = this.#scope.locate(file.text);
    const sink = executionOf(fact, path);
    for (const stop of stopsAt({ fact, capability: 'proc_spawn' }, file.text, this.#scope)) {
      this.#runs.push(stop);
      if (!stop.key.includes('*')) this.flows.add(stop, sink);
    }
    // A process substitution: `bash <(curl …)`.
    if (file.text === HOLE && !file.from.some(({ kind }) => kind === 'call'))
      this.#connect([{ ...file, caller: false }], [], [sink]);
    const other = skillOf(path);
    if (other) this.#connect(input, [], [handOff('input', other, fact, 'proc_spawn')]);
    else if (path.startsWith('@self/')) {
      for (const origin of this.#originsOf(input)) append(this.#given, path.slice('@self/'.length), origin);
    }
  }

  #connect(values: readonly Value[], direct: readonly Origin[], ends: readonly End[]): void {
    if (ends.length === 0) return;
    const origins = this.#merge([...direct, ...this.#originsOf(values)]);
    const fromCaller = values.some((value) => value.caller);
    for (const end of ends) {
      for (const origin of origins) {
        this.flows.add(origin, end);
        if (origin.kind !== 'download') continue;
        if (end.role === 'place') this.#downloads.set(end.key, origin);
        else if (end.kind === 'execute') this.#noteExecution(end.fact, origin, end.target);
      }
      if (!fromCaller) continue;
      append(this.#inputEnds, end.fact.site.file, end);
      this.flows.add(handOff('input', '@self', end.fact, end.capability), end);
    }
  }

  #noteExecution(fact: Fact, download: Origin, target: string | undefined): void {
    const tags = download.role === 'source' && download.vendor ? ['installer'] : [];
    this.effects.push({ fact, entry: 'run-download', capability: 'proc_spawn', reach: 'open', target, tags });
  }

  #print(fact: Fact, origins: readonly Origin[]): void {
    const chosen = inputsOf(fact).some((value) => value.caller && value.text === HOLE);
    for (const origin of origins) {
      if (origin.role === 'place' && origin.kind !== 'output' && origin.kind !== 'path') continue;
      if (
        origin.role === 'source' &&
        origin.own &&
        chosen &&
        this.#scope.locate(origin.target ?? '').tags.includes('secret-store')
      ) {
        this.effects.push({
          fact,
          entry: 'reveal-secret',
          capability: 'cred_access',
          reach: 'open',
          target: origin.target,
          tags: [],
        });
      }
      this.flows.add(origin, handOff('output', '@self', fact, origin.capability));
    }
  }
}
