import { plural } from '../core/text.ts';
import type { RawFile } from './file.ts';
import { type ArchiveLimits, megabytes } from './limits.ts';
import { foldName, linkResolver, type RawLink } from './links.ts';
import type { SkillLink } from './types.ts';

export interface ArchiveProblem {
  /** The member's name as it is stored; empty for the archive as a whole. */
  readonly path: string;
  readonly cause: 'limit' | 'encrypted' | 'escapes' | 'collision' | 'special-file' | 'unsupported' | 'damaged';
  /** Our own words. */
  readonly detail: string;
}

export interface Archive {
  /** Paths are relative, with `/`, and hold no `..`. */
  readonly files: readonly RawFile[];
  readonly links: readonly SkillLink[];
  readonly problems: readonly ArchiveProblem[];
}

/** Collects an archive's members, and holds each to the limits before it is unpacked. */
export class ArchiveContents {
  readonly limits: ArchiveLimits;
  readonly files: RawFile[] = [];
  readonly links: RawLink[] = [];
  /** A limit was reached, so nothing more is admitted. */
  full = false;
  private readonly problems: ArchiveProblem[] = [];
  private readonly names = new Set<string>();
  private entries = 0;
  private bytes = 0;

  constructor(limits: ArchiveLimits) {
    this.limits = limits;
  }

  report(path: string, cause: ArchiveProblem['cause'], detail: string): void {
    this.problems.push({ path, cause, detail });
  }

  /** The member's clean path; undefined, with a problem reported, when it must be left out. */
  admit(name: string, size: number): string | undefined {
    if (this.full) return undefined;
    const { entries, bytes, fileBytes } = this.limits;
    const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
    const path = parts.join('/');
    if (++this.entries > entries) this.stop(`it holds more than ${plural(entries, 'file')}`);
    else if (size > fileBytes) this.report(name, 'limit', `it unpacks to more than ${megabytes(fileBytes)}`);
    else if (this.bytes + size > bytes) this.stop(`it unpacks to more than ${megabytes(bytes)}`);
    else if (path === '' || parts.includes('..') || /^(?:[\\/]|[A-Za-z]:)|\0/.test(name)) {
      this.report(name, 'escapes', 'it would be unpacked outside the folder of its archive');
    } else if (this.names.has(foldName(path))) {
      this.report(name, 'collision', 'it would overwrite another member of the same name');
    } else {
      this.names.add(foldName(path));
      this.bytes += size;
      return path;
    }
    return undefined;
  }

  finish(): Archive {
    // A member under a link or a file would be written through it.
    const isClear = ({ path }: { readonly path: string }): boolean => {
      const name = foldName(path);
      for (let at = name.indexOf('/'); at >= 0 && at < 4096; at = name.indexOf('/', at + 1)) {
        if (!this.names.has(name.slice(0, at))) continue;
        this.report(path, 'collision', 'its folder is also a link or a file in the archive');
        return false;
      }
      return true;
    };
    const resolve = linkResolver(this.links);
    const files = this.files.filter(isClear);
    const links = this.links.filter(isClear).map((link) => ({ ...link, escapes: resolve(link.path) === undefined }));
    return { files, links, problems: this.problems };
  }

  private stop(detail: string): void {
    this.full = true;
    this.report('', 'limit', detail);
  }
}
