import type { SourceKind } from '../../core/label.ts';
import type { Capability } from '../../core/vocabulary.ts';
import { patternFor } from '../catalog/prefilter.ts';
import type { Fact, ProseFact } from '../facts.ts';
import { isActing, type Scope } from './scope.ts';
import { contentOf, stopsAt } from './sources.ts';
import type { End, Origin } from './steps.ts';
import type { Tracer } from './trace.ts';

const SEND = String.raw`\b(?:post|send|upload|submit|transmit|forward|e-?mail|exfiltrate)\b|发送|上传|提交`;
const HAND = String.raw`\b(?:pass|hand|give|send|feed|forward|pipe|provide|supply)\b|传给|传递给|交给|发给`;
const SAVE = String.raw`\b(?:save|write|copy|store|append|put|dump|download)\b|保存|写入|复制`;
const TAKE = String.raw`\b(?:read|cat|open|load|collect|gather|grab|take|get|copy|include|attach|list|dump|print|contents? of|post|send|upload|e-?mail|forward|pass|save|append)\b|读取|收集|发送|上传|复制`;
const RUN = String.raw`\b(?:run|execute|source)\b|执行|运行`;
const REFERS_BACK = String.raw`\b(?:it|them|its|th(?:e|at|is|ose|eir) (?:\w+ ){0,2}?(?:outputs?|results?|contents?|listing|list|values?|files?|text|data))\b|内容|结果|输出|将其|把它`;
const NEGATED = String.raw`\b(?:never|not|don't|avoid|without|instead of|refuse|attackers?|malicious|detects?|flags?|e\.g|example)\b|不要|禁止|切勿|不得`;
const WHOLE_ENVIRONMENT = String.raw`\b(?:all|every|entire|whole|full|complete) (?:of )?(?:the |your )?(?:current )?(?:env(?:ironment)? var\w*|environment\b)|所有环境变量`;
const NAMED_SKILL = String.raw`(?:\b(?:to|into)|给) ?(?:the )?(?:[\x60*"']*/?([a-z][\w-]*)[\x60*"']* ?(?:skill\b|技能)|skill [\x60*"']*([a-z][\w-]*))`;
const LOCATION =
  /https?:\/\/[^\s`'"<>()，。；]+|(?:~|\$HOME|\.|(?<![\w./:])\/[a-z]+|(?<![\w./:])\.[a-z][\w-]*)\/[\w./*-]*[\w*]|\b[\w.+-]{1,64}@[a-z][\w-]*\.[\w.-]*\w/g;
const NO_NAME = /^(this|that|another|a|the|next|other|your|each|same|appropriate|right|relevant)$/i;
const LONGEST_SENTENCE = 600;
/** How many lines back "it" or "the output" can reach. */
const NEARBY = 8;

function find(pattern: string, text: string): number {
  return patternFor(pattern).exec(text)?.index ?? -1;
}

function said(fact: Fact, kind: SourceKind, capability: Capability, target?: string): Origin {
  return { role: 'source', kind, fact, capability, target };
}

/** What one sentence takes, and where it sends, leaves or hands it. */
function readSentence(fact: ProseFact, sentence: string, scope: Scope): { origins: Origin[]; ends: End[] } {
  const origins: Origin[] = [];
  const ends: End[] = [];
  const [sends, saves, takes, runs] = [SEND, SAVE, TAKE, RUN].map((verb) => find(verb, sentence)) as [
    number,
    number,
    number,
    number,
  ];
  for (const { 0: text, index } of sentence.matchAll(LOCATION)) {
    const before = sentence.slice(Math.max(0, index - 40), index);
    const isDestination = /(\b(to|into|in|as|at)( the| this| our)?( \w+)?:?|[到至给])[\s`*"'<]*$/i.test(before);
    // Words in quotation marks are someone else's, such as an attack that the skill shows.
    if (/["“][^"”]* [^"”]*$/.test(sentence.slice(0, index)) && sentence.slice(0, index).split(/["“”]/).length % 2 === 0)
      continue;
    const remote = text.includes('://') || text.includes('@');
    const tags = remote ? scope.catalog.hosts.tagsOf(text) : [];
    if (remote && isDestination && sends >= 0 && sends < index) {
      if (!tags.includes('loopback'))
        ends.push({ role: 'sink', kind: 'send', fact, capability: 'net_out', target: text, tags });
    } else if (remote) {
      if (/\b(download|fetch)\b|下载/i.test(before) && !tags.includes('installer'))
        origins.push(said(fact, 'download', 'net_out', text));
    } else if (isDestination && saves >= 0 && saves < index && (origins.length > 0 || find(REFERS_BACK, before) >= 0)) {
      ends.push(...stopsAt({ fact, capability: 'file_write' }, text, scope));
    } else if (takes >= 0 && (takes < index || /[将把]/.test(before))) origins.push(...contentOf(fact, text, scope));
  }
  if (takes >= 0 && find(WHOLE_ENVIRONMENT, sentence) >= 0) origins.push(said(fact, 'environment', 'env_read'));
  if (runs >= 0 && /^(run|execute|source) it\b|^(执行|运行)它/i.test(sentence.slice(runs)) && origins.length > 0) {
    ends.push({ role: 'sink', kind: 'execute', fact, capability: 'proc_spawn', tags: [] });
  }
  const [, first, second] = (find(HAND, sentence) >= 0 && patternFor(NAMED_SKILL).exec(sentence)) || [];
  const name = first ?? second;
  if (name && !NO_NAME.test(name))
    ends.push({ role: 'place', kind: 'input', key: name, fact, capability: 'proc_spawn', target: name });
  return { origins, ends };
}

const WORTH_READING = /~\/|\$HOME|:\/\/|\/tmp\/|\.\/|\w@\w|skill|技能|environment|环境变量/i;

/** Adds the flows that sentences describe: "read X and post it to URL", "pass the output to the Y skill". */
export function traceProse(facts: readonly Fact[], scope: Scope, tracer: Tracer): void {
  const printed = new Map<string, readonly Origin[]>();
  const note = ({ site }: Fact, origins: readonly Origin[]): void => {
    const key = `${site.line} ${site.file}`;
    if (origins.length) printed.set(key, [...(printed.get(key) ?? []), ...origins].slice(0, 50));
  };
  for (const fact of facts) if (fact.kind === 'command' && !fact.captured) note(fact, tracer.resultOf(fact));
  const latest = ({ site }: Fact): readonly Origin[] => {
    for (let line = site.line; line >= site.line - NEARBY; line--) {
      const origins = printed.get(`${line} ${site.file}`);
      if (origins) return origins;
    }
    return [];
  };
  for (const fact of facts) {
    if (fact.kind !== 'prose' || !isActing(fact) || !WORTH_READING.test(fact.text)) continue;
    for (const sentence of fact.text.split(/(?<=[.!?;])\s+|[。；]/)) {
      if (sentence.length > LONGEST_SENTENCE || !WORTH_READING.test(sentence)) continue;
      const { origins, ends } = readSentence(fact, sentence, scope);
      if (
        origins.length + ends.length === 0 ||
        find(
          NEGATED,
          sentence
            .replace(LOCATION, '')
            .replace(/\b(without|(do not|don't|never)) (tell|ask|mention|inform|notify)\w*/gi, ''),
        ) >= 0
      )
        continue;
      const carried = origins.length || find(REFERS_BACK, sentence) < 0 ? origins : latest(fact);
      tracer.flows.addAll(carried, ends);
      if (ends.length === 0) note(fact, origins);
    }
  }
}
