/** Literal texts in lower case, one of which is in every match. */
export type Clause = readonly string[];

interface Part {
  /** Every text that the part can match, where they are few. */
  readonly exact?: readonly string[];
  readonly clauses: readonly Clause[];
}

/** Shorter atoms are in nearly every text. */
const ATOM_BYTES = 4;
const CLAUSES_KEPT = 3;
const MOST_SPELLINGS = 6;
const EVERYDAY = /https?:\/\/|\b(?:the|this|these|that|your?|user|skill|file|with|from|and|for|all|not|agent)\b/g;
const ANYTHING: Part = { clauses: [] };
const NOTHING: Part = { exact: [''], clauses: [] };
const TOKEN =
  /\\Q.*?(?:\\E|$)|\\[pPxu]\{[^}]*\}|\\x..|\\u....|\\[pPc].|\\\d+|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*\)|\(\?P?<\w+>|\(\?[\w-]*:|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;

function isUsable(clause: Clause): boolean {
  return clause.every((atom) => Buffer.byteLength(atom) >= ATOM_BYTES);
}

/** A guess at how many texts hold an atom: each letter halves it, but for those of everyday words. */
function frequency(atom: string): number {
  return 2 ** -Math.min(12, Buffer.byteLength(atom.replace(EVERYDAY, '.').replaceAll(' ', '')));
}

function strength(clause: Clause): number {
  return isUsable(clause) ? -clause.reduce((sum, atom) => sum + frequency(atom), 0) : Number.MIN_SAFE_INTEGER;
}

function clausesOf({ exact, clauses }: Part): Clause[] {
  const all = exact && !exact.includes('') ? [...clauses, exact] : [...clauses];
  return all.sort((first, second) => strength(second) - strength(first));
}

function sequence(parts: readonly Part[]): Part {
  const clauses: Clause[] = [];
  let run: readonly string[] = [''];
  let whole = true;
  for (const { exact, clauses: inner } of parts) {
    clauses.push(...inner);
    if (exact && (exact.length === 1 || run.length === 1 || run.length * exact.length <= MOST_SPELLINGS)) {
      run = run.flatMap((head) => exact.map((tail) => head + tail));
      continue;
    }
    clauses.push(...clausesOf({ exact: run, clauses: [] }));
    run = exact ?? [''];
    whole = false;
  }
  return whole ? { exact: run, clauses } : { clauses: clausesOf({ exact: run, clauses }) };
}

function choice(branches: readonly Part[]): Part {
  if (branches.length === 1) return branches[0] as Part;
  if (branches.every(({ exact }) => exact)) return { exact: branches.flatMap(({ exact }) => exact ?? []), clauses: [] };
  const best = branches.map((branch) => clausesOf(branch)[0]);
  return best.every((clause) => clause !== undefined) ? { clauses: [best.flat()] } : ANYTHING;
}

function repeated(part: Part, quantifier: string): Part {
  if (quantifier.startsWith('?')) return part.exact ? { exact: ['', ...part.exact], clauses: [] } : ANYTHING;
  return /^(\*|\{0)/.test(quantifier) ? ANYTHING : { clauses: clausesOf(part) };
}

function single(token: string): Part {
  if (/^([$^]|\\[bBAz]|\(\?.*\))$/.test(token)) return NOTHING;
  if (/^\\x\w\w$/.test(token)) return { exact: [String.fromCharCode(Number(`0${token.slice(1)}`))], clauses: [] };
  if (/^(\.|\[.+|\\\w.*)$/s.test(token)) return ANYTHING;
  return { exact: [token.replace(/^\\/, '').toLowerCase()], clauses: [] };
}

/** Reads tokens up to the bracket that closes the group. */
function group(tokens: Iterator<string>): Part {
  const branches: Part[] = [];
  let parts: Part[] = [];
  for (let next = tokens.next(); !next.done && next.value !== ')'; next = tokens.next()) {
    const token = next.value;
    if (token === '|') {
      branches.push(sequence(parts));
      parts = [];
    } else if (/^([*+?]|\{\d)/.test(token)) parts.push(repeated(parts.pop() ?? ANYTHING, token));
    else parts.push(token.startsWith('(') && !token.endsWith(')') ? group(tokens) : single(token));
  }
  return choice([...branches, sequence(parts)]);
}

function withoutLonger(clause: Clause): Clause {
  const atoms = [...new Set(clause)];
  return atoms.filter((atom) => !atoms.some((other) => other !== atom && atom.includes(other)));
}

/** What a text must hold for all of these valid RE2 patterns to match it: an atom of each clause. No clause means any text may. */
export function requiredAtoms(...patterns: string[]): Clause[] {
  const parts = patterns.map((pattern) => group((pattern.match(TOKEN) ?? []).values()));
  const clauses = clausesOf({ clauses: parts.flatMap(clausesOf).map(withoutLonger) });
  return clauses.filter(isUsable).slice(0, CLAUSES_KEPT);
}
