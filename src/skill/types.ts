export type Language =
  | 'markdown'
  | 'shell'
  | 'python'
  | 'javascript'
  | 'typescript'
  | 'powershell'
  /** Ruby, Perl, PHP, batch, Go and the rest, which are read at pattern level. */
  | 'other-code'
  | 'json'
  | 'yaml'
  | 'toml'
  | 'html'
  | 'text';

/** What the bytes are, whatever the name says. `media` (images, fonts, audio, PDF) is inert. */
export type FileKind = 'text' | 'media' | 'archive' | 'executable' | 'bytecode' | 'binary';

export interface SkillFile {
  /** Relative to the skill, with `/`. A member of an archive is `a.zip!/b`. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly sha256: string;
  /** Has an execute bit. */
  readonly executable: boolean;
  readonly kind: FileKind;
  /** The format that the signature shows, such as `png`, `zip` or `elf`. */
  readonly format?: string;
  /** For text files. */
  readonly language?: Language;
  /** Decoded, without a byte-order mark, with `\n` line ends. Empty unless the kind is `text`. */
  readonly text: string;
}

export interface SkillLink {
  readonly path: string;
  readonly target: string;
  /** Resolves outside the skill. It is never followed or installed. */
  readonly escapes: boolean;
}

/** Content that was not read or analysed. A skill with any is incomplete. */
export interface Gap {
  readonly file: string;
  readonly line?: number;
  readonly cause: 'limit' | 'deadline' | 'unreadable' | 'special-file' | 'encrypted' | 'unsupported' | 'parser';
  /** Our own words. */
  readonly detail: string;
}

export interface Frontmatter {
  readonly data: Readonly<Record<string, unknown>>;
  /** `lenient`: not valid YAML, so read line by line as agents do. */
  readonly state: 'yaml' | 'lenient' | 'absent';
  /** The 1-based line of the entry file on which the body starts. */
  readonly bodyLine: number;
}

/** A folder as one immutable value. These bytes are what is scanned, hashed and installed. */
export interface Skill {
  /** The frontmatter's name, or else the folder's. */
  readonly name: string;
  readonly declaredName?: string;
  readonly description: string;
  /** Absolute: the folder, or the Markdown file of a single-file skill. */
  readonly path: string;
  /** `sha256:…` over paths, bytes, execute bits and link targets. */
  readonly digest: string;
  /** SKILL.md, in whichever spelling. Absent when it could not be read. */
  readonly entry?: SkillFile;
  readonly frontmatter: Frontmatter;
  /** The files on disk, in path order. */
  readonly files: readonly SkillFile[];
  readonly links: readonly SkillLink[];
  readonly gaps: readonly Gap[];
}
