import type { Language } from '../../../skill/types.ts';
import {
  atLine,
  derived,
  type Fact,
  HOLE,
  literal,
  type Reading,
  resultOf,
  type Site,
  type Snippet,
  UNKNOWN,
} from '../../facts.ts';
import { type Call, NO_NAMES } from './machine.ts';
import { altered, areSame, choicesOf, isKnown, joinAll, opaque, type Term, variantsOf } from './terms.ts';

type At = Call['node'];

/** A variable that draws on more facts than this has them gathered into one, which keeps accumulation linear. */
const MAX_FLOWS = 24;
const MAX_REMEMBERED = 8;

const FOLDER_VARIABLES = new Map([
  ['HOME', '~'],
  ['USERPROFILE', '~'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['TMPDIR', '/tmp'],
  ['TEMP', '/tmp'],
  ['TMP', '/tmp'],
  ['PWD', '.'],
]);

/** Turns what the evaluator meets into facts. A helper that is read again with the same values reports nothing new. */
export class Reporter {
  readonly printed: Term[] = [];
  private readonly sites: Site[] = [];
  private readonly made = new Map<At, { key: string; inputs: readonly Term[]; result: Term }[]>();
  /** The whole environment is reported only once it is used as data. */
  private readonly withheld = new Set<Fact>();
  private readonly exported = new Map<string, Term>();

  constructor(
    /** The code that is being read, which changes inside an imported file. */
    public snippet: Snippet,
    private readonly reading: Reading,
  ) {}

  site(line: number): Site {
    const { site } = this.snippet;
    if (site.decoded) return site;
    if (this.sites[line]?.file !== site.file) this.sites[line] = atLine(site, site.line + line);
    return this.sites[line];
  }

  /** One fact for each thing that the first value with choices may be. */
  call({ node, callee, receiver, args, named }: Call): Term {
    const inputs = named.size ? [...args, ...named.values()] : [...args];
    if (receiver) inputs.push(receiver);
    return this.once(node, callee, inputs, () => {
      const site = this.site(node.line);
      const emit = (on: Term | undefined, given: readonly Term[]): Term =>
        this.emit({ kind: 'call', site, callee, receiver: on, args: given, named });
      if (receiver?.choices) return opaque(choicesOf(receiver).map((one) => emit(one, args)));
      return opaque(variantsOf(args).map((one) => emit(receiver, one)));
    });
  }

  member(at: At, name: string): Term {
    return this.once(at, name, [], () => this.emit({ kind: 'member', site: this.site(at.line), name }));
  }

  imported(at: At, module: Term): void {
    this.once(at, 'import', [module], () => this.emit({ kind: 'import', site: this.site(at.line), module }));
  }

  redirect(at: At, mode: 'write' | 'append', path: Term, data: Term): void {
    this.once(at, mode, [path, data], () =>
      this.emit({ kind: 'redirect', site: this.site(at.line), mode, path, data }),
    );
  }

  readVariable(at: At, variable: Term): Term {
    const read = (name: Term): Term => {
      const fact = { kind: 'env', site: this.site(at.line), mode: 'read', name } as const;
      const folder = FOLDER_VARIABLES.get(name.text.toUpperCase());
      if (folder) return literal(folder);
      const value = this.exported.get(name.text) ?? this.emit(fact);
      // A name taken from the environment's own keys carries all of it.
      return isKnown(name) ? value : altered(opaque([value, name]), { caller: false });
    };
    return this.once(at, 'read', [variable], () => joinAll(choicesOf(variable).map(read)));
  }

  writeVariable(at: At, name: Term, value: Term): void {
    if (isKnown(name)) this.exported.set(name.text, value);
    this.once(at, 'write', [name, value], () =>
      this.emit({ kind: 'env', site: this.site(at.line), mode: 'write', name, value }),
    );
  }

  environment(at: At): Term {
    return this.once(at, 'all', [], () => {
      const fact: Fact = { kind: 'env', site: this.site(at.line), mode: 'all', name: UNKNOWN };
      this.withheld.add(fact);
      return altered(resultOf(fact), { mark: 'environment' });
    });
  }

  /** A program that is run without a shell. */
  run(at: At, argv: readonly Term[], stdin?: Term): Term {
    return this.once(at, 'run', stdin ? [...argv, stdin] : argv, () =>
      opaque(variantsOf(argv).map((words) => this.reading.run(words, this.site(at.line), stdin))),
    );
  }

  /** Code in a string. Nothing is to be read in one that is wholly unknown. */
  embed(at: At, language: Language, code: Term, stdin?: Term): Term {
    const inputs = stdin ? [code, stdin] : [code];
    const read = (one: Term): Term => {
      if (one.text === HOLE || one.text === '') return UNKNOWN;
      const site: Site = { ...this.site(at.line), language, ...(code.mark === 'decoded' && { decoded: true }) };
      return this.reading.embed({
        text: one.text,
        site,
        documented: false,
        input: opaque(stdin ? [one, stdin] : [one]),
      });
    };
    return this.once(at, language, inputs, () => opaque(choicesOf(code).map(read)));
  }

  /** Text that draws on no fact has nothing to trace. */
  print(call: Call): void {
    const text = derived(call.args.length === 1 ? (call.args[0] as Term).text : HOLE, call.args);
    this.printed.push(text);
    if (text.from.length > 0)
      this.call({ node: call.node, callee: call.callee, receiver: undefined, args: [text], named: NO_NAMES });
  }

  gather(term: Term, line: number): Term {
    if (term.from.length <= MAX_FLOWS) return term;
    const args = [opaque([term])];
    this.release(args);
    const { from } = this.emit({ kind: 'call', site: this.site(line), callee: '?.concat', args, named: NO_NAMES });
    return altered(term, { from });
  }

  release(inputs: readonly Term[]): void {
    if (this.withheld.size === 0) return;
    for (const { from } of inputs) for (const fact of from) if (this.withheld.delete(fact)) this.reading.emit(fact);
  }

  /** Reports a fact that is wholly made from the inputs, unless this place has already. */
  once(at: At, key: string, inputs: readonly Term[], make: () => Term): Term {
    const earlier = this.made.get(at);
    const found = earlier?.find((entry) => entry.key === key && areSame(entry.inputs, inputs));
    if (found) return found.result;
    this.release(inputs);
    const entry = { key, inputs, result: make() };
    if (!earlier) this.made.set(at, [entry]);
    else if (earlier.length < MAX_REMEMBERED) earlier.push(entry);
    return entry.result;
  }

  emit(fact: Fact): Term {
    this.reading.emit(fact);
    return resultOf(fact);
  }
}
