const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U000([\da-fA-F]{5})|([0-7]{1,3})|(.))/gs;
const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};
const OPENING = /^([a-z]*)("""|'''|.)/is;

function unescaped(text: string, prefix: string): string {
  if (!text.includes('\\') || /r/i.test(prefix)) return text;
  return text.replace(
    ESCAPE,
    (whole: string, byte?: string, short?: string, long?: string, octal?: string, simple?: string) => {
      if (simple !== undefined) return SIMPLE_ESCAPES[simple] ?? whole;
      return String.fromCodePoint(octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? short ?? long ?? '', 16));
    },
  );
}

/** The value of a string that has no fields. Its closing quote may be missing. */
export function plainText(written: string): string {
  const [opening = '', prefix = '', quote = ''] = OPENING.exec(written) ?? [];
  return unescaped(written.slice(opening.length, written.endsWith(quote) ? -quote.length : undefined), prefix);
}

/** The value of the text between two fields of an f-string. */
export function formattedText(written: string, opening: string): string {
  return unescaped(written.replaceAll('{{', '{').replaceAll('}}', '}'), opening);
}
