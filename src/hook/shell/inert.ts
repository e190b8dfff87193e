/** Programs that only read, and build tools: whatever words they are given, they install no skill. */
export const UNCONCERNED =
  'ls ll dir eza exa lsd du df stat file wc head tail more bat nl grep egrep fgrep rg ag ack diff cmp comm cut tr ' +
  'column jq md5sum sha1sum sha256sum shasum od hexdump strings test [ type open code sleep date ps whoami uname ' +
  'get-content get-childitem test-path select-string cargo go mvn gradle tsc pytest mypy vitest jest eslint ruff';

const HARMLESS = /^(?:cat|echo|pwd|cd|mkdir|which|true)$/;
const HARMLESS_VERBS =
  /^(?:git (?:status|diff|log|show|add|commit|push|fetch|branch)|(?:npm|pnpm|yarn) (?:test|ci|run|install))$/;

/**
 * Whether a command line is sure to have no effect, without the cost of loading the parser. That holds for literal words
 * given to such programs. An expansion, an escape, a comment or a redirection to a file says no.
 */
export function isInert(command: string): boolean {
  const bare = command.replace(/'[^']*'|"[^"$`\\]*"/g, '_').replace(/ (?:2>&1|2?> ?\/dev\/null)(?![^ ;|&\n])/g, ' ');
  if (/[^\w @%+=:,./~*?;&|\n-]/.test(bare)) return false;
  const unconcerned = UNCONCERNED.split(' ');
  return bare.split(/[;&|\n]/).every((part) => {
    const [program = '', verb = ''] = part.trim().split(' ');
    return (
      program === '' ||
      unconcerned.includes(program) ||
      HARMLESS.test(program) ||
      HARMLESS_VERBS.test(`${program} ${verb}`)
    );
  });
}
