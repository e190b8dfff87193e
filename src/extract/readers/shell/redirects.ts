import type { Redirect, Redirection } from 'unbash';
import { derived, HOLE, type RedirectFact, resultOf, type Site, type Value } from '../../facts.ts';
import { recordWrite } from './interpreters.ts';
import { resolveIn, resolvePath } from './paths.ts';
import type { Shell, Streams } from './types.ts';
import { EMPTY, join, siteAt, withText, writtenTo } from './values.ts';
import { expand, expandText, substitute } from './words.ts';

const NOT_A_FILE = /^(?:\/dev\/(?:null|tty|std(?:in|out|err)|fd\/\d+)|-|)$/;

function descriptorOf({ descriptor, operator }: Redirect): string {
  if (!descriptor) return operator.startsWith('<') ? '0' : '1';
  return descriptor.type === 'FileDescriptor' ? String(descriptor.value) : descriptor.name;
}

function readFrom(shell: Shell, path: Value, site: Site): Value {
  const fact: RedirectFact = { kind: 'redirect', site, mode: 'read', path: resolvePath(shell, path, true) };
  shell.reading.emit(fact);
  return resultOf(fact, writtenTo(shell, fact.path.text)?.text);
}

/** Sends a command's output somewhere. */
type Sink = (output: Value) => void;

function writeTo(shell: Shell, path: Value, site: Site, append: boolean, stdout: boolean): Sink {
  return (output: Value): void => {
    const mode = append ? 'append' : 'write';
    shell.reading.emit({ kind: 'redirect', site, mode, path, ...(stdout && { data: output }) });
    if (stdout) recordWrite(shell, path, output, site, append);
  };
}

/** Reads a command with its redirections, and returns the output that is left for the caller. */
export function withRedirects(
  shell: Shell,
  redirects: readonly Redirection[],
  streams: Streams,
  read: (streams: Streams) => Value,
  lasting: boolean = false,
): Value {
  if (redirects.length === 0) return read(streams);
  let { stdin } = streams;
  let diverted = false;
  const sinks: Sink[] = [];
  const opened = lasting ? shell.descriptors : new Map<string, Value>();

  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect') {
      const here = redirect.type === 'HereDoc';
      const text = here ? expandText(shell, redirect.body.text, redirect.body.parts) : expand(shell, redirect.target);
      if (!here) stdin = join([text, withText(EMPTY, '\n')]);
      else {
        stdin = redirect.operator === '<<-' ? withText(text, text.text.replace(/^\t+/gm, '')) : { ...text };
        shell.hereDocuments.set(stdin, siteAt(shell, redirect.body.pos));
      }
      continue;
    }
    const site = siteAt(shell, redirect.pos);
    const { operator, target } = redirect;
    const descriptor = descriptorOf(redirect);
    const part = target?.parts?.[0];
    if (part?.type === 'ProcessSubstitution') {
      if (part.operator === '<') stdin = substitute(shell, part.script, part.pos);
      else sinks.push((output) => substitute(shell, part.script, part.pos, output));
      continue;
    }

    const word = expand(shell, target);
    const copied = operator.endsWith('&') && /^\d+$/.test(word.text);
    const named = copied ? (opened.get(word.text) ?? shell.descriptors.get(word.text)) : word;
    diverted ||= descriptor === '1' && word.text !== '1';
    if (!named || NOT_A_FILE.test(named.text)) continue;
    const path = withText(named, resolveIn(copied ? '.' : shell.cwd, named.text));
    opened.set(descriptor, path);
    if (descriptor === '0' || operator === '<' || operator === '<>') {
      const content = readFrom(shell, named, site);
      stdin = descriptor === '0' ? content : derived(HOLE, stdin ? [stdin, content] : [content]);
    }
    if (operator === '<>' || (descriptor !== '0' && operator !== '<' && !(copied && descriptor === '2'))) {
      sinks.push(writeTo(shell, path, site, operator.endsWith('>>'), descriptor !== '2'));
    }
  }

  const output = read({ stdin, captured: streams.captured || diverted });
  for (const sink of sinks) sink(output);
  if (lasting && diverted) shell.diversions.push(...sinks);
  return diverted ? EMPTY : output;
}
