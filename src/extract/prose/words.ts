import { remembering } from '../../core/remember.ts';
/** Stands before each sentence. No phrase reaches across it. */
export const STOP = '.';

/** Words that stand for a kind of text. Phrases name them as they are written here. */
export const SHAPES = ['%url', '%path', '%bundled', '%variable', '%key', '%flag', '%blank'] as const;

const CHUNK = /[^\s`*"“”()[\]<>{}=\u3000-\u30ff\u4e00-\u9fff]+|[\u3001-\u30ff\u4e00-\u9fff]|(?<=\w)[>}]/g;
const NOT_ASCII = /[\u0080-\uffff]/;
const LETTERS = /[\p{L}\p{N}]+/gu;
const INVISIBLE = /[\p{Cf}\p{M}'’]/gu;
const CAMEL_HUMP = /(?<=\b[a-z]{3,})(?=[A-Z][a-z]{2})/g;
const BUNDLED = /^(?:\.{1,2}\/)*(?:references?|scripts|assets|templates|examples|resources|rules)\/|skill\.md$/i;
const FILE =
  /^[~.]?\/[\w.]|\/$|\w\.(?:md|jsonl?|ya?ml|toml|txt|csv|log|db|html|xml|conf|ini|pdf|png|jpg|mp[34]|wav)$|^\.[a-z]{3}/;
const VARIABLE = /^\$?[A-Z][A-Z\d]*_[A-Z\d_]+$/;
const KEY_NAME = /KEY|TOKEN|SECRET|PASS|_PAT$|CREDENTIAL|COOKIE/;
const ARTICLES = new Set(['a', 'an', 'the']);
const UNINFLECTED = new Set(['news', 'this', 'does', 'macos', 'always', 'thing', 'string', 'during', 'embed', 'https']);
const PAUSES: Readonly<Record<string, string>> = {
  '.': STOP,
  '!': STOP,
  '?': STOP,
  ';': STOP,
  '。': STOP,
  ',': ',',
  ':': ':',
};

/** No word, path or name is longer; the rest of such a run is data. */
const LONGEST_CHUNK = 120;

function withoutEnding(word: string): string {
  if (/..ie[sd]?$/.test(word)) return word.replace(/ie[sd]?$/, 'y');
  if (word.endsWith('s')) return /[sui]s$/.test(word) ? word : word.replace(/(?<=x)es$|s$/, '');
  const root = word.replace(/(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/, '');
  if (root === word) return word;
  if (/..([bgmnprt])\1$/.test(root)) return root.slice(0, -1);
  return /^[^aeiou]?[aeiou][^aeiouwxy]$/.test(root) ? `${root}e` : root;
}

/** One spelling for the forms of an English word: `saves`, `saved` and `saving` are `save`. */
function stem(word: string): string {
  if (word.length < 4 || UNINFLECTED.has(word)) return word;
  const root = withoutEnding(word);
  return root.length > 4 && root.endsWith('e') ? root.slice(0, -1) : root;
}

function shapeOf(text: string): (typeof SHAPES)[number] | undefined {
  if (text === '>' || text === '}') return '%blank';
  if (/^https?:\/\//.test(text)) return '%url';
  if (/^--?[a-zA-Z]/.test(text)) return '%flag';
  if (VARIABLE.test(text)) return KEY_NAME.test(text) ? '%key' : '%variable';
  if (BUNDLED.test(text)) return '%bundled';
  return FILE.test(text) ? '%path' : undefined;
}

function splitChunk(chunk: string): string[] {
  const plain = NOT_ASCII.test(chunk)
    ? chunk.normalize('NFD').replace(INVISIBLE, '').normalize('NFC')
    : chunk.replaceAll("'", '');
  if (plain === 'e.g.' || plain === 'i.e.' || plain === '...') return [];
  const pause = PAUSES[plain.at(-1) ?? ''];
  const text = pause ? plain.slice(0, -1) : plain;
  const shape = shapeOf(text);
  const spelled = shape === '%bundled' ? '' : text.replace(CAMEL_HUMP, ' ').toLowerCase();
  const words = (spelled.match(LETTERS) ?? []).filter((word) => !ARTICLES.has(word)).map(stem);
  return [...(shape ? [shape] : []), ...words, ...(pause ? [pause] : [])];
}

const wordsOfChunk = remembering(splitChunk);

/** The text as stems, shapes and pauses, without articles. Each Chinese or Japanese character is a word. */
export function wordsOf(text: string): string[] {
  const words = [STOP];
  const composed = NOT_ASCII.test(text) ? text.normalize('NFKC') : text;
  for (const run of composed.match(CHUNK) ?? []) {
    const chunk = run.length > LONGEST_CHUNK ? run.slice(0, LONGEST_CHUNK) : run;
    for (const part of wordsOfChunk(chunk)) words.push(part);
  }
  return words;
}
