import type { SinkKind } from '../../core/label.ts';
import { flatMap } from '../../core/lists.ts';
import { type Fact, HOLE, type Value } from '../facts.ts';
import { inputsOf, type Operation, type Use } from './operations.ts';
import { startsUnknown } from './reach.ts';
import type { Scope } from './scope.ts';
import { stopsAt } from './sources.ts';
import { clipboardAt, type End, type Origin, type Sink } from './steps.ts';

/** Data that an operation sends, serves, runs or stores. */
export interface Delivery {
  readonly values: readonly Value[];
  /** What the same fact reads or downloads. */
  readonly direct: readonly Origin[];
  readonly ends: readonly End[];
  /** The values that arrive whole, and not as one field among others. */
  readonly whole?: readonly Value[];
  /** The value that only says where to connect, as the address of the machine's own gateway does. */
  readonly address?: Value;
  /** The fact, if it writes to a path that the script's caller names. */
  readonly callersFile?: Fact;
}

const BARE_ADDRESS = /^(?:\w+:\/\/|\w+@)?…(?:[:/][^…]*)?$/;
const SINK_CAPABILITIES = { send: 'net_out', serve: 'net_in', execute: 'proc_spawn', elevate: 'proc_spawn' } as const;

export function sinkAt(fact: Fact, kind: SinkKind, target?: string, tags: readonly string[] = []): Sink {
  const vendor = tags.includes('vendor') && !tags.includes('publish');
  return { role: 'sink', kind, fact, capability: SINK_CAPABILITIES[kind], target, tags, ...(vendor && { vendor }) };
}

/** A file that is copied into a folder, or saved under its remote name, lands under that name. */
function destinationsOf(use: Use, text: string, origins: readonly Origin[], scope: Scope): End[] {
  const stops = stopsAt(use, use.tags.includes('stem') ? `${text}*` : text, scope);
  const isFolder = text.endsWith('/') || use.tags.includes('folder');
  if (!use.tags.includes('copy') || (!isFolder && (stops.length > 0 || text.includes(HOLE)))) return stops;
  const names = new Set(
    origins.flatMap(({ target = '' }) => /([^/?#]+)(?:[?#].*)?$/.exec(target.slice(0, 500))?.[1] ?? []),
  );
  return names.size ? [...names].flatMap((name) => stopsAt(use, `${text}/${name}`, scope)) : stops;
}

/** The body of a request, or the files among its fields. */
function wholeAmong(data: readonly Value[], scope: Scope): Value[] {
  const isFile = ({ text }: Value): boolean => text.length < 200 && scope.locate(text).tags.includes('key-file');
  return data.flatMap((value) => {
    if (value.fields) return [...value.fields.values()].flatMap((field) => field.items ?? field).filter(isFile);
    return /^(\w+=)?…\s*$/.test(value.text) || isFile(value) ? value : [];
  });
}

/** Where an operation takes its data. `taken` is all that its fact reads or downloads. */
export function deliveriesOf(fact: Fact, operation: Operation, taken: readonly Origin[], scope: Scope): Delivery[] {
  const { uses, data, sink, tags } = operation;
  if (sink === 'none') return [];
  const files = uses.some(({ capability }) => capability === 'file_read')
    ? taken.filter((origin) => origin.inFile)
    : [];
  if (tags.includes('to-clipboard')) return [{ values: data, direct: files, ends: [clipboardAt(fact)] }];
  if (sink) return [{ values: data, direct: files, ends: [sinkAt(fact, sink, uses[0]?.target, tags)] }];

  return flatMap(uses, (use): Delivery[] => {
    const { capability, value, reach } = use;
    const to = (kind: SinkKind): End[] => [sinkAt(fact, kind, use.target, use.tags)];
    if (tags.includes('guess')) {
      return capability === 'net_out' && reach === 'open'
        ? [{ values: inputsOf(fact), direct: [], ends: to('send') }]
        : [];
    }
    if (capability === 'net_out' && !use.tags.includes('loopback')) {
      const address = value && BARE_ADDRESS.test(value.text) && fact.kind === 'command' ? value : undefined;
      const values = value ? [value, ...data] : data;
      // A request object is both address and body, and an address that came from a key file is one entry of it.
      const body = data.filter((item) => item !== value);
      return [{ values, direct: files, ends: to('send'), whole: wholeAmong(body, scope), address }];
    }
    if (capability === 'net_in' && reach === 'open')
      return [{ values: data, direct: files, ends: to('serve'), whole: data }];
    if (capability === 'proc_spawn' && value) {
      return startsUnknown(value) ? [{ values: [value.items?.[0] ?? value], direct: [], ends: to('execute') }] : [];
    }
    if (capability === 'proc_spawn' && reach === 'open') {
      return [{ values: data, direct: taken.filter(({ kind }) => kind === 'network-input'), ends: to('execute') }];
    }
    if (capability !== 'file_write' || !value || tags.includes('delete')) return [];
    const fetched = taken.filter((origin) => origin.capability === 'net_out');
    const captured = taken.filter((origin) => origin.role === 'source' && !origin.inFile);
    const direct = fetched.length ? fetched : [...files, ...captured];
    return [
      {
        values: data,
        direct,
        ends: destinationsOf(use, value.text, direct, scope),
        callersFile: value.caller && value.text === HOLE ? fact : undefined,
        whole: tags.includes('whole') ? data : data.filter(startsUnknown),
      },
    ];
  });
}
