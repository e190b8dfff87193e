const MEGABYTE = 1024 * 1024;

/** Limits on a whole source, which may hold many skills. Each skill has its own, lower ones. */
export const SOURCE_LIMITS = {
  milliseconds: 300_000,
  /** Received for one repository. */
  repositoryBytes: 1024 * MEGABYTE,
  repositoryEntries: 500_000,
  /** Received for one URL, or read from one local archive. */
  downloadBytes: 128 * MEGABYTE,
  archiveEntries: 50_000,
  /** Unpacked from one archive, or read from a repository for one skill. */
  unpackedBytes: 256 * MEGABYTE,
  indexBytes: 8 * MEGABYTE,
} as const;
