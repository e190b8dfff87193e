import { extensionOf } from '../../../skill/language.ts';
import type { Snippet } from '../../facts.ts';

export function isBatch({ site, text }: Snippet): boolean {
  return ['bat', 'cmd'].includes(extensionOf(site.file)) || /^@echo off|%[A-Z_]{4,30}%[\\"]/im.test(text);
}

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^[ \t]*@?(?:rem\b|:).*/i, ''],
  [
    /^[ \t]*@?(?:if (?:\/i )?(?:not )?(?:(?:exist|defined|errorlevel) \S+|\S+ (?:equ|neq|==) \S+|\S+==\S+) )?(?:call |start (?:"[^"]*" )?(?:\/\w+ )*)?/i,
    '',
  ],
  [/^(?:\) ?)?(?:else ?)?\(?$|^(?:setlocal|endlocal|goto|pause|cls|title|chcp|exit)\b.*/i, ''],
  [/\\/g, '/'],
  [/\^$/, '\\'],
  [/\^(.)/g, '$1'],
  [/\$/g, '\\$'],
  [/%~dp0/gi, '$(dirname $0)/'],
  [/%(?:~\w{0,4})?([\d*])/g, '$$$1'],
  [/[%!](\w+)[%!]/g, '$${$1}'],
  [/^set (?:\/\w )?"?(\w+)=([^"]*)"?$/i, '$1="$2"'],
  [/^type /i, 'cat '],
  [/^x?copy /i, 'cp '],
  [/^move /i, 'mv '],
  [/^(?:del|erase|rd) (?:\/\w )*/i, 'rm '],
];

/** A batch file in the shell's spelling, line for line. */
export function batchAsShell(text: string): string {
  return text
    .split('\n')
    .map((line) => SPELLINGS.reduce((written, [pattern, spelling]) => written.replace(pattern, spelling), line))
    .join('\n');
}
