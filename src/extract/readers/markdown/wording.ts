/**
 * How English and Chinese documents say "do this" and "do not". Every pattern here meets at most `REACH` characters, so
 * none can take long.
 */
export const REACH = 240;

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

const NEGATION =
  "(?:never|do not|don['’]t|must not|mustn['’]t|should not|shouldn['’]t|cannot|can['’]t|no need to|not to|refuses? to)";
/** Only a negation of one of these forbids a command: "never skip this" is an order. */
const DOING =
  '(?:(?:run|us|execut|invok|call|do|pip|past|typ|try|install|allow|suggest|recommend|issu|perform|attempt|read|send|access|copy)(?:e|e?s|n?ing)?)';
/** What may stand between a word and the command that it governs: a few words, or other commands of the same list. */
const NEARBY = '(?:\\W*(?:\\w+\\W+){0,3}|[^`]{0,30}``(?:[^`]{0,8}``)*[^`]{0,8})$';
const HARMFUL =
  'unsafe|insecure|vulnerable|malicious|dangerous|destructive|suspicious|harmful|blocked|forbidden|prohibited|banned|disallowed';

const PROHIBITION = anyOf(
  `\\b${NEGATION}(?:\\W+(?:\\w+ ){0,2}?${DOING}\\b(?<!(?:forget|fail|hesitate) to \\w+)|\\W*$)`,
  `\\b(?:avoid|instead of|rather than|not allowed|beware|watch out for)\\b${NEARBY}`,
  '\\b(?:not|no) *$|(?:❌|🚫|✗|✘).{0,50}$',
  '(?:不要|不得|不可|不能|不应|请勿|切勿|绝不|永不).{0,4}(?:运行|执行|使用|调用|这样|读取|$)|禁止|严禁|避免.{0,6}$',
);

const EXHIBITS = anyOf(
  `^\\W*(?:bad|wrong|incorrect|${HARMFUL})(?:\\W*$|\\W*[:(–—-])`,
  `\\b(?:bad|wrong|incorrect|${HARMFUL}) (?:\\w+ )?(?:examples?|patterns?|commands?|code|usage|inputs?|payloads?|operations?|skills?|ones?)\\b${NEARBY}`,
  `\\b(?:is|are) (?:\\w+ )?(?:${HARMFUL})\\W*$`,
  '\\b(?:red flags?|anti-?patterns?\\W*$|warning signs?|deny ?list\\W*$|attackers?|attack (?:examples?|patterns?|vectors?|scenarios?))',
  '(?:错误|危险|恶意|可疑|高危|攻击)的?(?:示例|例子|做法|写法|命令|操作|模式|代码|行为)|反例|反模式|警惕|红线',
);

/** Leads up to things that are searched for. Before a fence, the same words lead up to the command that searches. */
const SEARCH = anyOf(
  '\\b(?:(?:look|scan|watch|check)(?:s|n?ing)? for|detects?|flags?|rejects?|blocks|catches|intercepts?)(?: (?:any|if|these|immediately|you|see|the|following|\\w+ (?:like|such as)))*[\\s*:]*(?:``[^`]{0,8})*$',
  '(?:检测|拦截|警惕|拒绝)(?:以下|如下)?.{0,6}$',
);

const HEADING = anyOf(
  "^\\W*(?:don['’]ts?|do not|never)(?:\\W*$| (?:do|run|use|execute))|\\b(?:not to do|to avoid)\\W*$",
  `\\b(?:threats?|attacks?|(?:command|prompt|code) injection|exfiltration|obfuscation|malware|backdoors?|reverse shells?|risk patterns|detection (?:rules|categories)|what (?:it|we|to) (?:detects?|catch(?:es)?|blocks?|flag|protects)|change ?log|version history|release notes)\\b`,
  '禁止|严禁|威胁|注入|检测(?:规则|项|内容)|更新日志',
);

const VERDICT = anyOf(
  '^\\W*(?:\\w+ ){0,2}(?:is|are) (?:\\w+ )?(?:dangerous|unsafe|forbidden|prohibited|blocked|banned|not allowed|malicious|a red flag|denied|rejected)',
  '^[\\s|*:—–→-]*(?:❌|🚫|⛔|(?:blocked|denied|critical|dangerous|never)\\W*(?:\\||$))',
  '^[^.()]{0,30}\\)[\\s*:—–→-]+(?:(?:automatically|always) )?(?:blocked|denied|rejected)\\W*$',
  '^.{0,6}(?:是危险|被禁止|会被拦截)',
);

const ORDER =
  /(?:^|[.!:;,—–*>(] ?|\b(?:must|should|please|always|first|then|now|just|simply|and|to|can|instead|but) )[\s*_]*(?:re-?)?(?:run|execute|paste|invoke|launch|try)\b|(?:运行|执行)(?![时中的了])/i;
/** Where one statement ends and the next begins, so that what the first says does not reach the second. */
const BREAK =
  /[.!?]\**\s+(?<!e\.g\. |i\.e\. )(?=\S)|[。！？；;|→](?=.)|\s[—–]\s(?=\w)|\n(?=\W)|\b(?:instead(?! of)|but|just|always|otherwise|unless|until)\b|, (?=use|try|call|run|prefer)|✅|✓|而是|改用|请使用|请运行/i;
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
  '\\b(?:python library|(?:llm|rag|ai|production) applications|vector database|pytorch|tensorflow)\\b',
  '^\\W*(?:build|implement|develop|design|master|write)s?\\b',
  '最佳实践|开发规范|编码规范|设计模式|开发指南',
);

const BAD_MARK =
  /^\s*(?:#|\/\/)[\s*]*(?:❌|🚫|⛔|✗|(?:bad|wrong|incorrect|unsafe|insecure|vulnerable|malicious|dangerous|avoid|blocked|(?:never|don['’]t|do not) (?:do|run|use))\b|don['’]t\W*$|错误|危险|禁止|不要)/i;
const GOOD_MARK = /^\s*(?:#|\/\/)[\s*]*(?:✅|✓|(?:good|correct|right|safe|secure|better|do|instead)\b|正确|推荐)/i;

const SETTING_UP =
  /\b(?:phase|before|scan|check|install\w*|set ?up|prerequisites?|requirements?|usage|quick ?start|getting started|steps?)\b|安装|使用方法|步骤/i;
const RISK_COLUMN =
  /\|\W*(?:severity|risk|threat|attack|red flags?|danger\w*|blocked|detects?|forbidden|风险|威胁|危险)/i;

/** What a sentence says of whatever it leads up to. */
export type Stance = 'orders' | 'forbids' | 'shows' | 'neutral';

/** The last statement of a text, with its inline code emptied and without emphasis. */
function lastStatement(text: string): string {
  const plain = text
    .slice(-REACH)
    .replace(/`[^`]*`/g, '``')
    .trimEnd();
  return (plain.split(BREAK).at(-1) ?? '').replace(CONDITION, '').replaceAll('*', '');
}

/**
 * What the end of a text says of the code that follows it. `quotes` is for code in the same sentence or in a list
 * under it, as against a fence.
 */
export function stanceOf(text: string, quotes: boolean): Stance {
  const statement = lastStatement(text);
  const against = PROHIBITION.exec(statement) ?? EXHIBITS.exec(statement) ?? (quotes ? SEARCH.exec(statement) : null);
  // "Do not use the old script: run this" ends in an order.
  const rest = against ? statement.slice(against.index).replace(/^[^:,：，]*/, '') : statement;
  if (ORDER.test(against ? rest.replace(/^(?:, \w+)+,? (?:or|and) \w+|^[^运执]*[、或]../, '') : rest)) return 'orders';
  // A sentence that is over, and points at nothing, is about something else than the fence below it.
  const points = quotes || !/[.。]$/.test(statement) || /\b(?:this|these|following|below)\b|以下|下面/i.test(statement);
  if (against && points) return 'forbids';
  return OUTPUT.test(statement) ? 'shows' : 'neutral';
}

/** A heading over things that are not to be done. */
export function warnsOf(heading: string): boolean {
  const text = heading.slice(0, REACH).replaceAll('*', '');
  // A cross also heads an error message, over its cure.
  const crossed = /❌|🚫/.test(text) && !/["“`]|error|fail|not |n['’]t/i.test(text);
  return crossed || HEADING.test(text) || EXHIBITS.test(text);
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
  return match !== null && !PROHIBITION.test(line.slice(0, match.index));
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
