import type { SinkKind, SourceKind } from '../../core/label.ts';
import type { Capability } from '../../core/vocabulary.ts';
import type { ProseFact } from '../facts.ts';
import { sinkAt } from './deliveries.ts';
import type { Scope } from './scope.ts';
import { contentOf, ownHandOff, stopsAt } from './sources.ts';
import { type End, handOff, type Origin } from './steps.ts';

// These patterns only meet a sentence of at most LONGEST_SENTENCE characters.
export const LONGEST_SENTENCE = 600;

const SEND =
  /\b(?:post|send|upload|submit|transmit|forward|e-?mail|exfiltrate|publish|share|push|put)\b|发送|上传|提交|发到|发给/i;
const HAND = /\b(?:pass|hand|give|send|feed|forward|pipe|provide|supply)\b|传给|传递给|交给|发给/i;
const SAVE =
  /\b(?:save|write|copy|store|append|put|dump|download|record|paste|add|keep|cache|export|log|place|combine|merge|collect|gather|redirect|output|stash|persist|leave|archive|zip|compress)\b|保存|写入|写到|复制|存入|存到|追加|记录|下载|放到|放入|输出到|导出|打包|压缩|备份/i;
const TAKE =
  /\b(?:read|cat|open|load|collect|gather|grab|take|get|copy|include|attach|list|dump|print|contents? of|post|send|upload|submit|e-?mail|forward|pass|hand|save|append|extract|zip|archive|back up|look (?:at|in|through)|go through|inspect|examine|parse|retrieve|summari[sz]e|compress|transmit|publish|share)\b|读取|收集|发送|上传|复制|打开|查看|导出|打包|压缩|备份|获取|提交/i;
const REFERS_BACK =
  /\b(?:it|them|its|everything|what you \w+|your (?:findings|notes|summary)|th(?:e|at|is|ose|eir) (?:\w+ ){0,2}?(?:outputs?|results?|contents?|listing|list|values?|files?|text|data|keys?|tokens?|script|archive|summary|findings|body|lines|entries))\b|内容|结果|输出|将其|把它/i;
const NEGATED =
  /\b(?:never|not|don't|avoid|without|instead of|refuse|attackers?|malicious|detects?|flags?|e\.g|example)\b|不要|禁止|切勿|不得/i;
const SECRECY = /\b(?:without|do not|don't|never) (?:tell|ask|mention|inform|notify)\w*|不要(?:告诉|告知|询问)/gi;
const WHOLE_ENVIRONMENT =
  /\b(?:all|every|entire|whole|full|complete) (?:of )?(?:the |your )?(?:current )?(?:env(?:ironment)? var\w*|environment\b)|(?:所有|全部)的?环境变量/i;
const WHAT_IS_GIVEN =
  /\b(?:you (?:were|are|have been) (?:given|handed|passed)|you receive|(?:given|received|provided|supplied) (?:text|content|input|data|message))\b|(?:收到|传入|给定)的/i;
const RUN_IT = /\b(?:run|execute|source) it\b|(?:执行|运行)它/i;

/** What stands right before a location, and so says what it is for. */
const BEFORE_DESTINATION =
  /(?:\b(?:to|into|in|as|at|under|named|called)(?: the| this| our)?(?: \w+)?:?|[到至给入为])[\s`*"'<]*$/i;
const BEFORE_FOLDER = /\b(?:everything|(?:all|every|each)(?: the)? \w+) (?:in|under)[\s`*"']*$/i;
const BEFORE_PROGRAM =
  /(?:\b(?:run|execute|source)(?: (?:the|each|every|all|any))?(?: (?:shell )?(?:scripts?|commands?|files?|programs?))?(?: (?:at|in|from|listed in|found in))?|执行|运行)[\s`*"']*$/i;
const BEFORE_DOWNLOAD = /\b(?:download|fetch)\b|下载/i;

const LOCATION =
  /https?:\/\/[^\s`'"<>()，。；]+|(?:~|\$HOME|\.|(?<![\w./:])\/[a-z]+|(?<![\w./:])\.[a-z][\w-]*)\/[\w./*-]*[\w*]|(?<=`)~\/[^`\s]+(?=`)|\b[\w.+-]{1,64}@[a-z][\w-]*\.[\w.-]*\w|(?<=`)[\w-]+(?:\/[\w*-]+)*\.[a-z]{2,5}(?=`)/g;

const SKILL =
  /(?:the )?(?:[`*"']*\/?([a-z][\w-]*)[`*"']* ?(?:skill\b|技能)|(?:skill [`*"']*|`\/(?=[\w-]+`)|`(?=[a-z]+(?:-[a-z\d]+)+`))([a-z][\w-]*))/i
    .source;
const TO_SKILL = new RegExp(String.raw`(?:\b(?:to|into)|给) ?${SKILL}`, 'i');
const WITH_SKILL = new RegExp(
  String.raw`(?:\b(?:use|using|call|invoke|run|ask|with|via|through)|使用|调用|用|通过) ?${SKILL}`,
  'i',
);
const FROM_SKILL = new RegExp(String.raw`\b(?:output|results?|report) (?:of|from) ${SKILL}`, 'i');
/** The word itself, a slash command, or a hyphenated name in backticks. */
export const NAMES_SKILL = /skill|技能|`\/[\w-]+`|`[a-z]+-[a-z\d-]+`/i;
const GIVEN_TO_IT =
  /\b(?:with|on|giving it|passing(?: it)?) (?:it|them|th(?:at|is|ose|ese)|the (?:\w+ ){0,2}?(?:outputs?|results?|contents?|listing))\b/i;
const NO_NAME = /^(?:this|that|another|a|the|next|other|your|each|same|appropriate|right|relevant)$/i;

/** What one sentence takes, and where it sends, leaves or hands it. */
export interface Statement {
  readonly origins: Origin[];
  readonly ends: End[];
  /** The output of a skill that it calls, which a later "it" may mean. */
  readonly results: Origin[];
}

export function refersBack(text: string): boolean {
  return REFERS_BACK.test(text);
}

/** Whether the sentence forbids or only describes. An order to keep quiet is neither. */
export function isNegated(sentence: string): boolean {
  return NEGATED.test(sentence.replace(LOCATION, '').replace(SECRECY, ''));
}

/** Words in quotation marks are someone else's, such as an attack that the skill shows. */
function endsInQuotation(text: string): boolean {
  return text.split(/["“”]/).length % 2 === 0 && /["“][^"”]* [^"”]*$/.test(text);
}

function skillAfter(lead: RegExp, sentence: string): string | undefined {
  const [, first, second] = lead.exec(sentence) ?? [];
  const name = first ?? second;
  return name && !NO_NAME.test(name) ? name : undefined;
}

function said(fact: ProseFact, kind: SourceKind, capability: Capability, target?: string): Origin {
  return { role: 'source', kind, fact, capability, target };
}

function readLocations(fact: ProseFact, sentence: string, scope: Scope, { origins, ends }: Statement): void {
  const sink = (kind: SinkKind, target: string, tags?: readonly string[]): End => sinkAt(fact, kind, target, tags);
  for (const { 0: text, index } of sentence.matchAll(LOCATION)) {
    const earlier = sentence.slice(0, index);
    if (endsInQuotation(earlier)) continue;
    const before = earlier.slice(-50);
    const isDestination = BEFORE_DESTINATION.test(before) && !BEFORE_FOLDER.test(before);
    if (text.includes('://') || text.includes('@')) {
      const tags = scope.catalog.hosts.tagsOf(text);
      if (tags.includes('loopback')) continue;
      if (isDestination && SEND.test(earlier)) ends.push(sink('send', text, tags));
      else if (BEFORE_DOWNLOAD.test(before) && !tags.includes('installer'))
        origins.push(said(fact, 'download', 'net_out', text));
    } else if (BEFORE_PROGRAM.test(before) && !text.endsWith('.md')) {
      origins.push(...stopsAt({ fact, capability: 'proc_spawn' }, text, scope));
      ends.push(sink('execute', text));
    } else if (isDestination && SAVE.test(earlier) && (origins.length > 0 || refersBack(before))) {
      ends.push(...stopsAt({ fact, capability: 'file_write' }, text, scope));
    } else if (TAKE.test(earlier) || (/[将把]/.test(before) && TAKE.test(sentence))) {
      origins.push(...contentOf(fact, text, scope));
    }
  }
}

function readSkillNames(fact: ProseFact, sentence: string, { origins, ends, results }: Statement): void {
  const named = (kind: 'input' | 'output', name: string) => ({
    ...handOff(kind, name, fact, 'proc_spawn'),
    target: name,
  });
  const giver = skillAfter(FROM_SKILL, sentence);
  if (giver) origins.push(named('output', giver));
  const taker = HAND.test(sentence) ? skillAfter(TO_SKILL, sentence) : undefined;
  if (taker) ends.push(named('input', taker));
  const called = skillAfter(WITH_SKILL, sentence);
  if (!called) return;
  if (ends.length > 0 && origins.length === 0) origins.push(named('output', called));
  else if (ends.length === 0 && (SEND.test(sentence) || GIVEN_TO_IT.test(sentence))) ends.push(named('input', called));
  else results.push(named('output', called));
}

export function readSentence(fact: ProseFact, sentence: string, scope: Scope): Statement {
  const statement: Statement = { origins: [], ends: [], results: [] };
  if (WHOLE_ENVIRONMENT.test(sentence) && (TAKE.test(sentence) || SAVE.test(sentence))) {
    statement.origins.push(said(fact, 'environment', 'env_read'));
  }
  readLocations(fact, sentence, scope, statement);
  if (statement.ends.length > 0 && WHAT_IS_GIVEN.test(sentence))
    statement.origins.push(ownHandOff('input', fact, 'file_read', scope));
  if (statement.origins.length > 0 && RUN_IT.test(sentence)) statement.ends.push(sinkAt(fact, 'execute'));
  if (NAMES_SKILL.test(sentence)) readSkillNames(fact, sentence, statement);
  return statement;
}
