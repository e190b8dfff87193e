import type { Flow, PlaceKind, SinkKind, SourceKind } from '../../core/label.ts';
import type { Capability } from '../../core/vocabulary.ts';
import { addressOf } from '../catalog/hosts.ts';
import type { Fact } from '../facts.ts';
import type { Locate } from './locations.ts';

/** A step of a flow, before it is given an excerpt. */
interface Point {
  readonly fact: Fact;
  readonly capability: Capability;
  readonly target?: string;
  /** It is the content of a file that the fact reads. */
  readonly inFile?: true;
}

export interface Source extends Point {
  readonly role: 'source';
  readonly kind: SourceKind;
  readonly vendor?: true;
  /** The programs and domains to which the secret may go. */
  readonly owners?: readonly string[];
  /** Probably the skill's own key, or a whole file of keys, which is not. */
  readonly own?: 'key' | 'file';
}

export interface Stop extends Point {
  readonly role: 'place';
  readonly kind: PlaceKind;
  readonly key: string;
  /** For the output of one bundled script, which is joined within the skill. */
  readonly script?: string;
}

export interface Sink extends Point {
  readonly role: 'sink';
  readonly kind: SinkKind;
  readonly vendor?: true;
  readonly tags: readonly string[];
}

export type Origin = Source | Stop;
export type End = Stop | Sink;

const LINKS: Readonly<Record<SourceKind, readonly SinkKind[]>> = {
  secret: ['send', 'serve', 'elevate'],
  environment: ['send', 'serve'],
  'private-file': ['send', 'serve'],
  inventory: ['send'],
  download: ['execute'],
  'network-input': ['execute'],
};
const COLLECTORS = new Set(['webhook-catcher', 'paste-site', 'file-drop']);
/** Flows of one kind beyond these change no verdict. */
const MOST_OF_A_KIND = 5;
const MOST_FLOWS = 4000;
const MOST_PAIRS = 100_000;
/** Where a file of keys is rewritten or backed up, and not handed on. */
const KEY_HOME = /\.env|config|credential|token|auth|backup|\.(bak|tmp)\b|(openclaw|clawdbot|moltbot)\.json/i;

export function handOff(kind: 'input' | 'output', key: string, fact: Fact, capability: Capability): Stop {
  return { role: 'place', kind, key, fact, capability };
}

export function variableAt(fact: Fact, key: string): Stop {
  return { role: 'place', kind: 'variable', key, fact, capability: 'env_read', target: key };
}

/** The clipboard is shared as a variable is, and no variable has this name. */
export function clipboardAt(fact: Fact): Stop {
  return {
    role: 'place',
    kind: 'variable',
    key: 'the clipboard',
    fact,
    capability: 'file_read',
    target: 'the clipboard',
  };
}

function recipientOf({ fact, target = '', tags }: Sink): string | undefined {
  if (tags.includes('publish')) return undefined;
  if (fact.kind === 'command' && tags.includes('vendor')) return fact.program;
  const { host } = addressOf(target);
  return /^[\w.-]{1,100}\.[a-z]+$/.test(host) ? host : undefined;
}

/** Whether a secret only goes back to the service that it opens. */
export function goesHome(owners: readonly string[] = [], recipient: string = ''): boolean {
  return owners.some((owner) => recipient === owner || (owner.includes('.') && recipient.endsWith(`.${owner}`)));
}

/** A key has no business at a host that only collects data, unless the key is named for that host. */
function isCollected({ target: name = '' }: Source, { target = '', tags }: Sink): boolean {
  const service = addressOf(target).host.split('.').at(-2) ?? '';
  return tags.some((tag) => COLLECTORS.has(tag)) && !name.toLowerCase().includes(service);
}

function isFlow(from: Origin, to: End): boolean {
  if (from.role === 'place' && from.script) return false;
  if (from.role === 'place') return to.role === 'sink' || from.kind !== to.kind || from.key !== to.key;
  if (to.role === 'place') return from.own === 'file' ? to.kind === 'path' && !KEY_HOME.test(to.key) : !from.own;
  if (!LINKS[from.kind].includes(to.kind)) return false;
  return from.own === 'key' ? isCollected(from, to) : !goesHome(from.owners, recipientOf(to));
}

/** All that decides which links a step can be part of, and how grave they are. */
function kindOf(step: Origin | End): string {
  return `${step.kind} ${step.role === 'place' ? step.key : (step.vendor ?? false)} ${step.fact.kind === 'prose'}`;
}

/** What `goesHome` will ask of a flow that ends or starts at a place. */
function partiesOf(from: Origin, to: End): string {
  return `${from.role === 'source' && from.owners} ${to.role === 'sink' && recipientOf(to)}`;
}

/** Collects a skill's flows. Only repeats of a kind are dropped, so padding cannot push out a flow that matters. */
export class FlowList {
  readonly #byKind = new Map<string, Map<string, readonly [Origin, End]>>();
  /** Where the flows became too many to keep. */
  overflow: Fact | undefined;

  add(from: Origin, to: End): void {
    if (!isFlow(from, to)) return;
    const kind = `${kindOf(from)}\n${kindOf(to)}`;
    const direct = from.role === 'source' && to.role === 'sink';
    const known = this.#byKind.get(kind) ?? new Map();
    if (known.size === 0 && !direct && this.#byKind.size >= MOST_FLOWS) this.overflow ??= to.fact;
    else if (known.size < MOST_OF_A_KIND) {
      const particulars = direct ? `${from.target}\n${to.target}` : partiesOf(from, to);
      if (!known.has(particulars)) this.#byKind.set(kind, known.set(particulars, [from, to]));
    } else if (!direct) {
      // Naming no party, the last flow links wherever a dropped one would have.
      known.set('', [
        from.role === 'source' ? { ...from, owners: [] } : from,
        to.role === 'sink' ? { ...to, tags: ['publish'] } : to,
      ]);
    }
  }

  addAll(origins: readonly Origin[], ends: readonly End[]): void {
    const tooMany = origins.length * ends.length > MOST_PAIRS;
    if (tooMany) this.overflow ??= ends[0]?.fact;
    else for (const origin of origins) for (const end of ends) this.add(origin, end);
  }

  toFlows(locate: Locate): Flow[] {
    const stepOf = <Step extends Origin | End>(step: Step) => ({
      ...locate(step.fact.site, step.target),
      capability: step.capability,
      role: step.role as Step['role'],
      kind: step.kind as Step['kind'],
      ...(step.role === 'place' ? { key: step.key } : step.vendor && { vendor: true }),
      ...(step.role === 'source' && step.owners?.length && { owners: step.owners }),
      ...(step.role === 'sink' && recipientOf(step) && { recipient: recipientOf(step) }),
      ...(step.fact.kind === 'prose' && { prose: true }),
    });
    const pairs = [...this.#byKind.values()].flatMap((known) => [...known.values()]);
    return pairs.map(([from, to]) => ({ from: stepOf(from), to: stepOf(to) }) as Flow);
  }
}
