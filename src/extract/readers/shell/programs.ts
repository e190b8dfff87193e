import { languageOfInterpreter, programName } from '../../../skill/language.ts';

/** Common enough that a line which starts with one is a command, though nothing else marks it as one. */
const COMMON = new Set(
  `apt apt-get aws az base64 brew bunx cargo cat cd chmod chown codex cp crontab curl dd defaults df dig docker du echo
  eval exec export ffmpeg find gcloud gh git gpg grep gzip head hostname ifconfig jq kill killall kubectl launchctl ln ls
  lsof mkdir mkfifo mv nc ncat netstat nohup npm npx op open openssl ping pip pipx pkill pnpm printenv printf ps psql rg rm
  rsync scp security sed sftp socat source sqlite3 ssh sudo systemctl tail tar tee terraform tmux touch uname unzip uvx
  wget whoami xargs xattr xxd yarn zip env claude openclaw clawdbot mcporter pbcopy pbpaste screencapture`.split(/\s+/),
);

/** Also English words, so they need an argument that prose would not have. */
const WORDS = new Set('cat defaults echo exec export find head kill open security source tail touch zip'.split(' '));
/** Start a sentence or a line of another language, never a command. */
const NOT_PROGRAMS = new Set(
  'a an the no not you we it is are this that and or to of in on with from import await const return should'.split(' '),
);
const ALONE = new Set('printenv env whoami ifconfig netstat uname pbpaste'.split(' '));

const PROGRAM = /^(?:[a-z][\w.+-]*|(?:\.{0,2}\/|~\/|"?\$|[{<][\w -]+[>}]\/|[\w.-]+\/)\S*)$/;
const POWERSHELL =
  /^(?:\$\w+ = |\(|& )?(?:(?:Get|Set|New|Invoke|Start|Stop|Remove|Add|Import|Export|Install|Copy|Move|Test|Write|Expand|Register)-[A-Z]\w+|(?:irm|iwr|iex)[ (])|^\$env:\w/;

export function looksLikePowerShell(line: string): boolean {
  return POWERSHELL.test(line);
}

/** `sure` is for a well-known program or a script, and `likely` for anything else in the shape of a command line. */
export function guessCommand(line: string): 'sure' | 'likely' | undefined {
  const text = line.slice(0, 400).replace(/^\$ +/, '');
  if (/^(?:export +)?[A-Z_][A-Z\d_]*=["']?(?:\$\(|`)/.test(text)) return 'sure';
  const words = text.split(/\s+/);
  while (words.length > 1 && /^[A-Z_][A-Z\d_]*=/.test(words[0] ?? '')) words.shift();
  const [first = '', second] = words;
  if (!PROGRAM.test(first) || NOT_PROGRAMS.has(first) || first.startsWith('//')) return undefined;
  if (second === undefined) {
    return ALONE.has(first) || /^(?:\.\/|[{$~]).*\.(?:sh|py|js|mjs|ts)$/.test(first) ? 'sure' : undefined;
  }
  if (/^(?:[=:({—–→]|[-+*/|]=?$|->|=>)/.test(second) && !/^\|/.test(second)) return undefined;

  const program = programName(first);
  const shellish = /\s--?[A-Za-z]|\s[|>]|&&|\s[<"'$~]|\s\.{0,2}\//.test(text);
  if (COMMON.has(program) || languageOfInterpreter(program)) {
    return shellish || !WORDS.has(program) || /[/.=]/.test(second) ? 'sure' : 'likely';
  }
  if (/\.(?:sh|py|js|mjs|ts|ps1)"?$/.test(first)) return /^[#(←]/.test(second) ? undefined : 'sure';
  if (/\|\s*(?:sudo )?(?:ba|z)?sh\b/.test(text)) return 'sure';
  // `/review this` is a command to the agent, and `src/a.c is…` a file.
  if (/^\/[^/]*$/.test(first) || /^[\w-]+\//.test(first) || first.endsWith('/')) return undefined;
  return shellish || (words.length <= 4 && /^[a-z][a-z:-]*$/.test(second)) ? 'likely' : undefined;
}
