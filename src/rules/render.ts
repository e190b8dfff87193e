import type { Flow } from '../core/label.ts';
import type { Fact, Value } from '../extract/facts.ts';

const FURTHEST_UPSTREAM = 100;

function texts(values: readonly Value[], separator: string): string {
  return values.map(({ text }) => text).join(separator);
}

function spell(fact: Fact): string {
  switch (fact.kind) {
    case 'command':
      return `$ ${fact.program} ${texts(fact.args, ' ')}${fact.stdin ? ` <<< ${fact.stdin.text}` : ''}`;
    case 'call': {
      const named = fact.named.size > 0 ? [...fact.named].map(([name, { text }]) => `, ${name}=${text}`).join('') : '';
      return `${fact.callee}(${texts(fact.args, ', ')}${named})${fact.receiver ? ` on ${fact.receiver.text}` : ''}`;
    }
    case 'redirect':
      return `${{ read: '<', write: '>', append: '>>' }[fact.mode]} ${fact.path.text}${fact.data ? ` <<< ${fact.data.text}` : ''}`;
    case 'env':
      return `env ${fact.mode} ${fact.name.text}${fact.value ? `=${fact.value.text}` : ''}`;
    case 'import':
      return `import ${fact.module.text}`;
    case 'member':
      return fact.name;
    case 'declaration':
      return `${fact.key}=${fact.value}`;
    case 'prose':
      return fact.text;
  }
}

/** A fact as one line for patterns to match, in the forms that docs/rules.md lists. */
export function renderFact(fact: Fact): string {
  return spell(fact).replaceAll('\n', ' ');
}

export function renderFlow({ from, to }: Flow): string {
  return [from, to]
    .map((step) => `${step.kind} ${step.role === 'place' ? step.key : (step.target ?? '')}`)
    .join(' -> ');
}

function inputsOf(fact: Fact): readonly (Value | undefined)[] {
  if (fact.kind === 'command') return [fact.path, ...fact.args, fact.stdin];
  if (fact.kind === 'call') return [fact.receiver, ...fact.args, ...fact.named.values()];
  if (fact.kind === 'redirect') return [fact.data];
  if (fact.kind === 'import') return [fact.module];
  return fact.kind === 'env' ? [fact.value] : [];
}

export function hasSources(fact: Fact): boolean {
  return inputsOf(fact).some((value) => value?.from.length);
}

/** The facts whose results this one is given as they are. */
export function sourcesOf(fact: Fact): Fact[] {
  return inputsOf(fact).flatMap((value) => value?.from.slice(0, FURTHEST_UPSTREAM) ?? []);
}

/** The facts whose results reach this one, nearest first. */
export function upstreamOf(fact: Fact): Fact[] {
  const reached = new Set([fact]);
  for (const next of reached) {
    for (const source of sourcesOf(next)) reached.add(source);
    if (reached.size > FURTHEST_UPSTREAM) break;
  }
  return [...reached].slice(1);
}
