/** An expected failure: shown as its message and next step, with exit code 2 and no stack. */
export class UserError extends Error {
  readonly hint: string | undefined;

  constructor(message: string, hint?: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'UserError';
    this.hint = hint;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or SQLite error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** What the user can do about a fault of the disk. */
export function remedyFor(error: unknown): string | undefined {
  const code = codeOf(error) ?? '';
  if (['ENOSPC', 'EDQUOT', 'SQLITE_FULL'].includes(code)) return 'Free some disk space.';
  return ['EACCES', 'EPERM', 'EROFS'].includes(code) ? 'Check the owner and permissions of that path.' : undefined;
}
