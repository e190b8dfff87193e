/** Text as editors and PowerShell save it: UTF-8 or marked UTF-16, with the mark dropped and bad bytes replaced. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;

/** Untrusted text as one line that a terminal shows and does not obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character: string): string =>
    character === '\t' ? ' ' : `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** One word for a POSIX shell, for commands that we print or write into a config. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A word of a command that we print. Controls become escapes that the shell turns back, so what is shown works. */
export function shownWord(text: string): string {
  if (text.search(UNPRINTABLE) < 0) return shellQuote(text);
  const escapeByte = (byte: number): string =>
    /[\w ./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, '0')}`;
  return `$'${[...Buffer.from(text)].map(escapeByte).join('')}'`;
}

export function plural(count: number, noun: string, many: string = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : many}`;
}
