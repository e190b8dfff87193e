// Cyrillic, Greek, Armenian and phonetic letters that print like the Latin one beside them.
const TWINS: Record<string, string> = {
  a: 'аАαΑɑ',
  b: 'ВΒЬ',
  c: 'сСϲϹᴄ',
  d: 'ԁ',
  e: 'еЕΕҽ',
  g: 'ɡց',
  h: 'һНΗհ',
  i: 'іІιΙıɩӀ',
  j: 'јЈϳ',
  k: 'кКκΚ',
  l: 'ӏǀ',
  m: 'МΜ',
  n: 'Νո',
  o: 'оОοΟօᴏ',
  p: 'рРρΡ',
  q: 'ԛ',
  s: 'ѕЅꜱ',
  t: 'ТΤ',
  u: 'υս',
  v: 'νѵᴠ',
  w: 'ԝѡᴡ',
  x: 'хХχΧ',
  y: 'уУүΥγ',
  z: 'Ζᴢ',
};

const LATIN = new Map(Object.entries(TWINS).flatMap(([latin, twins]) => [...twins].map((twin) => [twin, latin])));
const TWIN = new RegExp(`[${[...LATIN.keys()].join('')}]`, 'g');

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

export function hasLookAlike(text: string): boolean {
  return text.search(TWIN) >= 0;
}

/** The text with every look-alike letter replaced by the Latin one that it resembles. */
export function toLatin(text: string): string {
  return text.replace(TWIN, (twin: string): string => LATIN.get(twin) ?? twin);
}

/** Compatibility forms folded, and characters that print nothing dropped. */
export function visibleForm(text: string): string {
  return text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}
