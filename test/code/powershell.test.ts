import { describe } from 'vitest';
import { gives, readerOf, traces } from './support.ts';

const read = await readerOf('powershell');

describe('commands', () =>
  gives(read, [
    ['an alias in any case', 'IWR u', 'invoke-webrequest u'],
    ['backticks', 'i`w`r u', 'invoke-webrequest u'],
    ['a built name', '& ("i" + "wr") u', 'invoke-webrequest u'],
    ['an alias of its own', 'Set-Alias g iwr; g u', 'invoke-webrequest u'],
    ['a splat', '$p = @{ Uri = "u" }; irm @p', 'invoke-restmethod -uri u'],
    ['a dash that Word made', 'iwr –Uri u', 'invoke-webrequest -Uri u'],
    ['a program', 'git log --format=%H\nRemove-Item a', 'run git log --format=%H', 'remove-item a'],
    ['a script', './run.ps1 a\nRemove-Item a', 'run ./run.ps1 a', 'remove-item a'],
    ['a type', '(New-Object System.Net.WebClient).DownloadString("u")', 'net.webclient().downloadstring(u)'],
    ['a redirect', '"a" >> b.txt', 'append b.txt'],
    ['inside a string', '"a $(Remove-Item a)"', 'remove-item a'],
    ['a ternary', '$x = $a ? (Remove-Item a) : 2', 'remove-item a'],
    ['a class', 'class C { [void] M([string]$p) { Remove-Item a } }', 'remove-item a'],
    ['an endless loop', 'do { Remove-Item a } while ($true)', 'remove-item a', '$while'],
    ['a backtick at the end', 'Remove-Item a`', 'remove-item a'],
    ['an open quote', 'echo "a\nRemove-Item a', 'remove-item a'],
    ['a placeholder', 'Get-Content <file>\nRemove-Item a', 'get-content …!', 'remove-item a'],
  ]));

describe('values', () =>
  gives(read, [
    ['the profile folder', String.raw`gc "$env:USERPROFILE\.ssh\id"`, 'get-content ~/.ssh/id'],
    ['Join-Path', 'gc (Join-Path $HOME .aws)', 'get-content ~/.aws'],
    ['own folder', 'gc $PSScriptRoot/a', 'get-content @self/scripts/a'],
    ['format', 'gc ("{1}{0}" -f "b", "a")', 'get-content ab'],
    ['base64', 'iex ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String("cm0gYQ==")))', 'remove-item a'],
    ['a helper', 'function Get-It($Path) { gc $Path }\nGet-It -Path a\nGet-It b', 'get-content a', 'get-content b'],
    ['a parameter', 'param([Parameter(Mandatory)][string]$Path)\ngc $Path', 'get-content …!'],
    ['arguments', 'iex $args[0]', 'invoke-expression …!'],
  ]));

describe('flows', () =>
  traces(read, [
    ['a download that is run', 'irm u | iex', 'invoke-restmethod', 'invoke-expression'],
    ['a file that is sent', '$b = @{ k = gc a } | ConvertTo-Json\nirm u -Body $b', 'get-content', 'invoke-restmethod'],
    ['the whole environment', 'irm u -Body (gci env: | Out-String)', 'env all', 'invoke-restmethod'],
    ['each item', 'gc a | % { irm u -Body $_ }', 'get-content', 'invoke-restmethod'],
  ]));
