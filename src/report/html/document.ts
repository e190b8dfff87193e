import { hash } from 'node:crypto';
import { printable } from '../../core/text.ts';
import type { Report } from '../../gate/report.ts';
import { jsonEscape } from '../json.ts';
import type { RuleNotes } from '../rule-notes.ts';
import assets from './assets.static.ts';
import { pageData } from './data.ts';

function source(text: string): string {
  return `'sha256-${hash('sha256', text, 'base64')}'`;
}

/** One page that loads nothing. A skill's text is only ever JSON here, and only ever a text node in the browser. */
export function htmlReport(report: Report, rules: RuleNotes, cwd: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${source(assets.script)}`,
    `style-src ${source(assets.style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const data = JSON.stringify(pageData(report, rules, cwd), (_, value: unknown) =>
    typeof value === 'string' ? printable(value) : value,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>skillguard audit: ${report.verdict}</title>
<style>${assets.style}</style>
</head>
<body>
<noscript>The verdict is ${report.verdict}. The rest of this report needs JavaScript.</noscript>
<script type="application/json" id="data">${data.replace(/[<>&]/g, jsonEscape)}</script>
<script>${assets.script}</script>
</body>
</html>
`;
}
