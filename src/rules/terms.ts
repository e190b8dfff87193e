/** A pattern with each `{{name}}` replaced by that term. */
export function expandTerms(source: string, terms: Readonly<Record<string, string>>): string {
  return source.replace(/\{\{([\w-]+)\}\}/g, (_, name: string): string => {
    if (!Object.hasOwn(terms, name)) throw new Error(`there is no term "${name}"`);
    return `(?:${terms[name]})`;
  });
}
