const MASK = '****';

// Each pattern starts at a literal or at the start of a word, and has no repeat inside a repeat, so each is linear.
const TOKEN =
  /(?<![\w-])(sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|AKIA|ASIA|AIza|ya29\.|npm_|pypi-|hf_|gsk_|xai-|pplx-|tvly-|ntn_|shpat_|whsec_|dop_v1_|SG\.|eyJ|\d{8,10}:AA)([\w.-]{16,})/g;
const URL_PASSWORD = /(:\/\/[^\s/:@]{0,100}:)([^\s/@]{1,200})(?=@)/g;
const USER_PASSWORD = /((?:^|\s)(?:-u|--user)[ =]["']?[^\s:"']{1,100}:)([^\s"']+)/g;
/** Clients that take a password after `-p`: the first apart from it, the others joined to it. */
const SHORT_FLAG = /(\bsshpass -p ?["']?|\b(?:mysql\w{0,5}|mariadb) [^\n|;&]{0,200}?(?<= )-p["']?)([^\s"']+)/g;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|\/bot\d{6,12}:)([\w/-]{16,})/g;
const SCHEME = /\b((?:Bearer|Basic|Token|Bot) )([\w.~+/=-]{12,})/g;
const SECRET_NAME = 'secret|token|passw(?:or)?d|passphrase|[_-]pass|pwd|api[_-]?key|[_-]key|credentials?|mnemonic';
const ASSIGNMENT = new RegExp(
  `((?:${SECRET_NAME})(?:[_-]\\w{1,20})?\\\\?["']?[ \\t]{0,4}(?::=|=>|[:=])[ \\t]{0,4}|[?&](?:key|sig)=|--(?:password|token|api-key|secret)[ ])` +
    `(?:(\\\\?["'])([^"'\\n\\\\]{4,})|([^\\s"'\`,;&)}\\\\]{4,}))`,
  'gi',
);
/** What stands in for an unset variable: `${TOKEN:-x}`, `getenv("TOKEN", "x")`, `env.TOKEN || "x"`. */
const FALLBACK = new RegExp(
  `((?:${SECRET_NAME})(?::[-=]|["'], ?["'](?=[^\\s"']{0,200}["']\\))|["'\\])]{0,2} ?(?:\\|\\||\\?\\?|or) ?["']))([^\\s"'}]{8,})`,
  'gi',
);
const PEM = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:[\w+/=\s:,\\]|-(?!-))+)/g;

/** A variable, a placeholder, a path or a call tells the reader something and gives nothing away. */
function isReference(value: string): boolean {
  return /^(?:[$<{[%~@…*]|\.{0,2}\/|https?:|your|process\.env|os\.|(?:true|false|null|none)$)|^[\w.]+[([]/i.test(value);
}

function maskTail(whole: string, head: string, secret: string): string {
  return isReference(secret) ? whole : head + MASK;
}

function maskRandom(whole: string, head: string, secret: string): string {
  return /\d/.test(secret) || (/[a-z]/.test(secret) && /[A-Z]/.test(secret)) || /^A[KS]IA$/.test(head)
    ? head + MASK
    : whole;
}

function maskFallback(whole: string, head: string, value: string): string {
  return isReference(value) ? whole : maskRandom(whole, head, value);
}

function maskAssigned(whole: string, head: string, quote?: string, quoted?: string, bare?: string): string {
  const value = quoted ?? bare ?? '';
  // In `token = other_name` the value is code, but in `TOKEN=hunter` it is the secret.
  const named = /^[A-Z]+(?:_[A-Z]+)+$/.test(value) || (!quote && head.endsWith('= ') && /^[A-Za-z_.]+$/.test(value));
  return named || isReference(value) ? whole : head + (quote ?? '') + MASK;
}

/** Hides tokens, keys and passwords, and keeps enough around them to tell what they were. */
export function maskSecrets(text: string): string {
  return text
    .replace(PEM, (whole: string, head: string, body: string) => (body.length < 16 ? whole : head + MASK))
    .replace(URL_PASSWORD, maskTail)
    .replace(USER_PASSWORD, maskTail)
    .replace(SHORT_FLAG, maskTail)
    .replace(WEBHOOK, maskRandom)
    .replace(TOKEN, maskRandom)
    .replace(SCHEME, maskRandom)
    .replace(FALLBACK, maskFallback)
    .replace(ASSIGNMENT, maskAssigned);
}

/** Masks a whole line of a private key's body, which nothing on the line itself gives away. `before` leads up to it. */
export function maskKeyLine(line: string, before: string): string {
  const begin = before.lastIndexOf('PRIVATE KEY');
  const inside = begin >= 0 && before.lastIndexOf('-----BEGIN', begin) > before.lastIndexOf('-----END');
  return inside ? line.replace(/[A-Za-z0-9+/=]{16,}/g, MASK) : line;
}
