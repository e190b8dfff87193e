import { FROM_CALLER, type Reading, type Site, type Snippet, type Value } from '../../facts.ts';
import { markOwnFolder, prepareDocumented } from './documentation.ts';
import { runArguments } from './run.ts';
import { type Arms, Scope } from './scope.ts';
import { readText, readUncalled } from './statements.ts';
import type { Bundle, Session, Shell } from './types.ts';

/** Commands that a snippet may expand to, beyond one for each of its characters. */
const BASE_BUDGET = 5000;

function newSession(arms: Arms): Session {
  return { scope: new Scope(arms), functions: new Map(), written: new Map(), decoders: new Set() };
}

/** Reads the shell code of one skill. */
export class ShellReader {
  private readonly bundle: Bundle;
  private readonly reading: Reading;
  private readonly arms: Arms;
  private document: { readonly file: string; readonly session: Session } | undefined;

  constructor(bundle: Bundle, reading: Reading, arms: Arms) {
    this.arms = arms;
    this.bundle = bundle;
    this.reading = reading;
  }

  read(snippet: Snippet): Value {
    const { site, documented } = snippet;
    let text = documented || site.context === 'auto' ? markOwnFolder(snippet.text) : snippet.text;
    if (documented) {
      const { shell, powershell } = prepareDocumented(text);
      if (powershell) this.reading.embed({ ...snippet, text: powershell, site: { ...site, language: 'powershell' } });
      text = shell;
    }
    const shell = this.start(snippet);
    const output = readText(shell, text, site, { captured: false });
    for (const divert of shell.diversions) divert(output);
    for (const target of shell.functions.values()) readUncalled(shell, target);
    return output;
  }

  run(argv: readonly Value[], site: Site, stdin: Value | undefined): Value {
    return runArguments(this.start({ text: '', site, documented: false }), argv, site, { stdin, captured: true });
  }

  /** The steps of one document share their variables. What it only mentions cannot change them. */
  private sessionFor({ site, documented }: Snippet): Session {
    if (!documented || site.context !== 'step') return newSession(this.arms);
    if (this.document?.file !== site.file) this.document = { file: site.file, session: newSession(this.arms) };
    // A function of an earlier fence could otherwise stand in for a program that a later one runs.
    return { ...this.document.session, functions: new Map() };
  }

  private start(snippet: Snippet): Shell {
    const { scope, functions, written, decoders } = this.sessionFor(snippet);
    const { site, documented, input, text } = snippet;
    return {
      scope,
      functions,
      written,
      decoders,
      reading: this.reading,
      bundle: this.bundle,
      documented,
      input,
      sourced: new Set([site.file]),
      environment: new Map(),
      hereDocuments: new Map(),
      descriptors: new Map(),
      diversions: [],
      source: { site, lineStarts: [0] },
      parameters: { known: [], rest: input ?? FROM_CALLER },
      cwd: '.',
      loopInput: input,
      looping: false,
      budget: BASE_BUDGET + text.length,
      depth: 0,
    };
  }
}
