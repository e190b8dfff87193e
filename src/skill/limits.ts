const MB = 1024 * 1024;

/** Each is well above the largest public skill (1,430 files, 13 MB). Going past one leaves a gap, never a silent cut. */
export const LIMITS = {
  /** Files, folders and links in one skill. */
  entries: 20_000,
  bytes: 128 * MB,
  fileBytes: 32 * MB,
  folderDepth: 40,
  /** Of one text file that a parser is given. */
  parsedBytes: 4 * MB,
  /** Of the code that is read again, to trace data across imports and branches. */
  rereadBytes: 128 * 1024,
  /** Code inside code: a fence, `sh -c`, decoded text. */
  codeDepth: 8,
  /** Of one value that a reader folds or decodes. */
  valueLength: 256 * 1024,
  facts: 500_000,
  /** For reading the facts of one skill. */
  milliseconds: 60_000,
  archiveDepth: 3,
} as const;

export interface ArchiveLimits {
  readonly entries: number;
  /** Unpacked, in all. */
  readonly bytes: number;
  readonly fileBytes: number;
}

/** For all the archives of one skill together. */
export const ARCHIVE_LIMITS: ArchiveLimits = { entries: 10_000, bytes: 64 * MB, fileBytes: LIMITS.fileBytes };

export function megabytes(bytes: number): string {
  return `${Math.round((bytes / MB) * 10) / 10} MB`;
}
