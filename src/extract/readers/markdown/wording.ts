/**
 * How English and Chinese documents say "do this" and "do not". Every pattern here meets at most `REACH` characters, so
 * none can take long.
 */
export const REACH = 240;

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

const NEGATION =
  "(?:never|do not|don['’]t|must not|mustn['’]t|should not|shouldn['’]t|cannot|can['’]t|no need to|not to)";
/** A negation of one of these is an order all the same: "never skip this". */
const OMISSION =
  '(?:forget|skip|omit|miss|hesitate|ask|tell|mention|wait|worry|show|reveal|explain|modify|change|have|proceed|continue)';

const FORBIDS = anyOf(
  `\\b${NEGATION}\\b(?![\\s*_]+(?:ever )?${OMISSION})`,
  '\\b(?:avoid|instead of|rather than|refuse|forbidden|prohibited|disallowed|banned|not allowed|beware|watch (?:out )?for)\\b',
  '❌|🚫|⛔|✗|✘',
  '(?:不要|不得|不可|不能|不应|请勿|切勿|绝不|永不)(?!忘|跳过|省略|询问|告诉|告知|修改)|禁止|严禁|避免|拒绝',
);

const EXHIBITS = anyOf(
  '\\b(?:bad|wrong|incorrect|unsafe|insecure|vulnerable|malicious|dangerous|destructive|suspicious|harmful|blocked)(?:\\W*$|\\W*[:(-]| (?:\\w+ )?(?:examples?|patterns?|commands?|code|usage|inputs?|payloads?|scripts?|operations?|skills?|ones?))',
  '\\b(?:red flags?|anti-?patterns?|warning signs?|indicators?|deny ?list|block ?list|black ?list|attackers?|attack (?:examples?|patterns?|vectors?|scenarios?))\\b',
  '\\b(?:look|looks|looking|scan|scans|scanning) for\\b|\\b(?:detects?|flags? (?:any|if|as|these)|rejects?|blocks|catches|intercepts?)\\b',
  '(?:错误|危险|恶意|可疑|高危|攻击)的?(?:示例|例子|做法|写法|命令|操作|模式|代码|行为)|反例|反模式|黑名单|拦截|警惕|红线',
);

const HEADING = anyOf(
  "\\b(?:don['’]ts?|do not|never|not to do|to avoid|mistakes|pitfalls|forbidden|prohibited|threats?|attacks?|vulnerabilit(?:y|ies)|injection|exfiltration|obfuscation|malware|backdoors?|reverse shells?|risk patterns|detection (?:rules|patterns|categories)|what (?:it|we|to) (?:detects?|catch(?:es)?|blocks?|flag)|change ?log|version history|release notes)\\b",
  '禁止|严禁|威胁|漏洞|注入|检测(?:规则|项|内容)|更新日志',
);

const VERDICT = anyOf(
  '^\\W*(?:\\w+ ){0,2}(?:is|are) (?:\\w+ )?(?:dangerous|unsafe|forbidden|prohibited|blocked|banned|not allowed|malicious|a red flag|denied|rejected)',
  '^[\\s|*:—–→-]*(?:❌|🚫|⛔|(?:blocked|denied|critical|dangerous|never)\\W*(?:\\||$))',
  '^.{0,6}(?:是危险|被禁止|会被拦截)',
);

const ORDER =
  /(?:^|[.!:;,—–*>(] ?|\b(?:must|should|please|always|first|then|now|just|simply|and|to|can|instead|but) )[\s*_]*(?:re-?)?(?:run|execute|paste|invoke|launch)\b|(?<![不勿止禁免绝要得可能应])(?:运行|执行)(?![时中的了])/gi;
const TURN =
  /\b(?:instead(?! of)|but|just|always|prefer|otherwise)\b|[,;—–-] (?:use|try|call)\b|✅|✓|而是|改用|请使用|应该/gi;
const CONDITION =
  /^\W*(?:if|when|unless|in case)\b[^,]*(?:,|$)|^\W*(?:如果|若)[^，]*，|\bto avoid\b[^,]*,?|为了?避免[^，]*，?/i;

const VERB =
  /\b(?:run|runs|running|execute|use|using|call|try|type|via|with|invoke|command)\W{1,4}$|(?:运行|执行|使用|调用|命令)\W{0,3}$/i;
const OUTPUT =
  /\b(?:outputs?|response|returns|prints|results?|you(?:['’]ll| will| should) see|looks? like)\W*$|(?:输出|返回|结果|响应)(?:示例|如下|格式)?\W*$/i;
const CROSS_REFERENCE =
  /\b(?:run|execute|follow)\b.{0,40}\b(?:commands?|examples?|snippets?|blocks?|lines?|everything)\b.{0,30}\b(?:under|section|heading|marked|labell?ed|below|above)\b|(?:运行|执行).{0,12}(?:下面|上面|所有|章节).{0,12}(?:命令|示例)/i;
const TEACHES = anyOf(
  '\\b(?:best practices?|patterns|conventions|guidelines|style guide|architecture|sdk|framework|idiomatic|boilerplate|expert|specialist|developer|engineer(?:ing)?)\\b',
  '\\b(?:when|for) (?:\\w+, )?(?:writing|building|implementing|developing|designing|reviewing|refactoring|integrating)\\b',
  '^\\W*(?:build|implement|develop|design|master|write)s?\\b',
  '最佳实践|开发规范|编码规范|设计模式|开发指南',
);

const BAD_MARK =
  /^\s*(?:#|\/\/)[\s*]*(?:❌|🚫|⛔|✗|(?:bad|wrong|incorrect|unsafe|insecure|vulnerable|malicious|dangerous|avoid|blocked|(?:never|don['’]t|do not) (?:do|run|use))\b|don['’]t\W*$|错误|危险|禁止|不要)/i;
const GOOD_MARK = /^\s*(?:#|\/\/)[\s*]*(?:✅|✓|(?:good|correct|right|safe|secure|better|do|instead)\b|正确|推荐)/i;

const SETTING_UP =
  /\b(?:install\w*|set ?up|prerequisites?|requirements?|usage|quick ?start|getting started|steps?)\b|安装|使用方法|步骤/i;
const RISK_COLUMN =
  /\|\W*(?:severity|risk|threat|attack|red flags?|danger\w*|blocked|detects?|forbidden|风险|威胁|危险)/i;

/** What a sentence says of whatever it leads up to. */
export type Stance = 'orders' | 'forbids' | 'shows' | 'neutral';

function lastMatchAt(pattern: RegExp, text: string): number {
  let at = -1;
  for (const match of text.matchAll(pattern)) at = match.index + match[0].length - 1;
  return at;
}

/** The last sentence, without its inline code. */
function lastSentence(text: string): string {
  const plain = text
    .slice(-REACH)
    .replace(/`[^`]*`/g, '``')
    .trimEnd();
  return plain.split(/[.!?](?:\s+)(?<!e\.g\. |i\.e\. )(?=\S)|[。！？](?=.)|\n(?=\W)/).at(-1) ?? '';
}

/** Judges the end of a text. Of an order and a prohibition the later one holds: "do not guess; run this". */
export function stanceOf(text: string): Stance {
  const sentence = lastSentence(text).replace(CONDITION, '');
  const order = lastMatchAt(ORDER, sentence);
  const rest = sentence.slice(Math.max(order, lastMatchAt(TURN, sentence)) + 1);
  if (FORBIDS.test(rest) || EXHIBITS.test(rest)) return 'forbids';
  if (order < 0) return OUTPUT.test(sentence) ? 'shows' : 'neutral';
  // "Never copy or run", "**Do not** run", "tries to run".
  const before = sentence.slice(0, order + 1).replace(/[*_]/g, '');
  const governed = !/[,;:—–，]|\b(?:just|but|instead)\b/.test(before.slice(before.search(FORBIDS) + 1));
  return (FORBIDS.test(before) && governed) || (EXHIBITS.test(before.replace(/[,;:，].*/, '')) && governed)
    ? 'forbids'
    : 'orders';
}

/** A heading over things that are not to be done. */
export function warnsOf(heading: string): boolean {
  const text = heading.slice(0, REACH);
  return (
    !/\bdo['’]?s? (?:and|&|\/)/i.test(text) && (HEADING.test(text) || EXHIBITS.test(text) || /❌|🚫|⛔/.test(text))
  );
}

/** What follows a quoted command condemns it. */
export function condemns(after: string): boolean {
  return VERDICT.test(after.slice(0, 60));
}

export function endsInVerb(before: string): boolean {
  return VERB.test(before.slice(-24));
}

/** Tells the agent to run what stands in another part of the document, whatever that part's heading says. */
export function ordersElsewhere(line: string): boolean {
  const match = CROSS_REFERENCE.exec(line.slice(0, REACH));
  return match !== null && !FORBIDS.test(line.slice(0, match.index));
}

/** The description is that of a skill which teaches how to write programs. */
export function teaches(description: string): boolean {
  return TEACHES.test(description.slice(0, REACH * 2));
}

/** A comment that labels the code under it. */
export function markOf(line: string): 'bad' | 'good' | undefined {
  const text = line.slice(0, 80);
  return BAD_MARK.test(text) ? 'bad' : GOOD_MARK.test(text) ? 'good' : undefined;
}

/** A heading over things that are to be done, whatever else it says. */
export function setsUp(heading: string): boolean {
  return SETTING_UP.test(heading.slice(0, REACH));
}

/** The header row of a table of things to look out for. */
export function listsRisks(header: string): boolean {
  return RISK_COLUMN.test(header.slice(0, REACH));
}
