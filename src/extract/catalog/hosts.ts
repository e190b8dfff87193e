import { append } from './multimap.ts';
import type { Host } from './types.ts';

export interface Address {
  /** Lower case, without user or port. Holds HOLE where it is not known. */
  readonly host: string;
  /** From the first `/`, or empty. */
  readonly path: string;
}

/** Splits a URL, `host:port` or `user@host:path`. */
export function addressOf(text: string): Address {
  const rest = text.trim().replace(/^[a-z…][a-z0-9+.-]{0,20}:\/\//i, '');
  const end = rest.search(/[/?#\s\\]|$/);
  const authority = rest.slice(0, end);
  const hostAndPort = authority.slice(authority.lastIndexOf('@') + 1).toLowerCase();
  const host = /^\[[^\]]*\]|^::1?$|^[^:]*/.exec(hostAndPort)?.[0] ?? '';
  return { host: host.replace(/\.$/, ''), path: rest.slice(end) };
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$|\.localhost$/.test(host);
}

function isPrivateAddress(host: string): boolean {
  return /^(0|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./.test(host);
}

/** What is known about hosts. A host covers its subdomains, and a path prefix narrows it. */
export class HostIndex {
  readonly #byHost = new Map<string, { readonly prefix: string; readonly tags: readonly string[] }[]>();

  constructor(hosts: readonly Host[]) {
    for (const { urls, tags } of hosts) {
      for (const url of urls) {
        const { host, path } = addressOf(url);
        append(this.#byHost, host, { prefix: path.toLowerCase(), tags });
      }
    }
  }

  /** The tags of a URL or host, with `loopback`, `lan` or `ip-address` for a numeric or local one. */
  tagsOf(url: string): string[] {
    const { host, path } = addressOf(url);
    if (isLoopback(host)) return ['loopback'];
    const tags: string[] = [];
    if (/^\d+(\.\d+){3}$/.test(host)) tags.push(isPrivateAddress(host) ? 'lan' : 'ip-address');
    // A server resolves `..`, so a path that holds one can leave the prefix.
    const lowered = /\/(\.|%2e){2}/i.test(path) ? '' : path.toLowerCase();
    const labels = host.split('.').slice(-8);
    for (let at = 0; at < labels.length; at++) {
      for (const known of this.#byHost.get(labels.slice(at).join('.')) ?? []) {
        if (lowered.startsWith(known.prefix)) tags.push(...known.tags);
      }
    }
    return tags;
  }
}
