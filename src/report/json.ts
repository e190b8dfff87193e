import type { Report, RouteReport } from '../gate/report.ts';

// JSON.stringify escapes only the controls below U+0020.
const RAW_CONTROL = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;

export function jsonEscape(text: string): string {
  return text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}

/** JSON that parses to the same value and is safe to print on a terminal. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(RAW_CONTROL, jsonEscape);
}

function* arrayChunks(items: Iterable<unknown>, indent: number | undefined): Generator<string> {
  let count = 0;
  for (const item of items) yield `${count++ ? ',' : '['}\n    ${safeJson(item, indent).replaceAll('\n', '\n    ')}`;
  yield count ? '\n  ]' : '[]';
}

/** The report, an array element at a time. `everyRoute` takes the place of its `routes`, one to a line. */
export function* jsonChunks(report: Report, everyRoute?: Iterable<RouteReport>): Generator<string> {
  const fields = Object.entries(report).filter(([, value]) => value !== undefined);
  for (const [at, [key, value]] of fields.entries()) {
    yield `${at ? ',' : '{'}\n  "${key}": `;
    if (key === 'routes' && everyRoute) yield* arrayChunks(everyRoute, undefined);
    else if (Array.isArray(value)) yield* arrayChunks(value, 2);
    else yield safeJson(value, 2).replaceAll('\n', '\n  ');
  }
  yield '\n}\n';
}
