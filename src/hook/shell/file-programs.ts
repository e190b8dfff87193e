import { basename, dirname, join } from 'node:path';
import { type Content, isKnown, SILENT, textContent, UNKNOWN, UNSEEN } from '../effects.ts';
import { patchEffects } from '../patch.ts';
import { readArguments } from './arguments.ts';
import type { Invocation, Machine, Program } from './machine.ts';

/** Each source with the path that it would have, by the rules that cp, mv, ln and rsync share. */
function placements({ machine, name, args }: Invocation): [source: string, path: string][] {
  const isRsync = /^(?:rsync|scp)$/.test(name);
  const valued = isRsync ? '-e -f -i -P --exclude --include --filter' : '-t --target-directory -S -m -o -g';
  const { operands, has, value } = readArguments(args, {
    valued: name === 'rsync' ? valued.replace(' -i -P', '') : valued,
  });
  const named = isRsync ? undefined : value('-t --target-directory');
  const isLone = name === 'ln' && operands.length === 1;
  const target = named ?? (isLone ? '.' : operands.at(-1));
  if (target === undefined) return [];
  const sources = named !== undefined || isLone ? operands : operands.slice(0, -1);
  const folder = machine.path(target);
  const replaces =
    has('-T --no-target-directory') || (name === 'ln' && has('-n -h') && has('-f') && !target.endsWith('/'));
  return sources.map((source) => {
    const isContents = /(?:^|\/)\.$/.test(source) || (name === 'rsync' && source.endsWith('/'));
    const isInto =
      named !== undefined ||
      sources.length > 1 ||
      machine.isFolder(folder) ||
      (name === 'rsync' && machine.isFolder(machine.path(source))) ||
      // A folder copied to a new name takes that name, slash or no slash.
      (target.endsWith('/') && (!machine.isFolder(machine.path(source)) || /skills?$/.test(folder)));
    const last = name === 'ln' ? basename(machine.path(source)) : basename(source);
    return [source, isInto && !replaces && (!isContents || name === 'ln') ? join(folder, last) : folder];
  });
}

function contentOf(machine: Machine, source: string): Content {
  const path = machine.path(source);
  return isKnown(path) && !/^[\w.@-]{2,}:|^\/dev\//.test(source) ? { kind: 'path', path } : UNSEEN;
}

function copy(call: Invocation): Content {
  const { machine, name, args } = call;
  if (name === 'install' && args.includes('-d')) return makeFolders(call);
  const isPartial = readArguments(args).has('-n --no-clobber --ignore-existing --parents');
  for (const [source, path] of placements(call)) {
    machine.change({
      kind: 'put',
      path,
      content: isPartial && machine.hasChanged(path) ? UNSEEN : contentOf(machine, source),
    });
    if (name === 'mv') machine.remove(source);
  }
  return SILENT;
}

function link(call: Invocation): Content {
  const { machine, args } = call;
  const { has } = readArguments(args);
  if (!has('-s --symbolic')) return copy(call);
  for (const [source, path] of placements(call)) {
    const target = has('-r --relative') ? machine.path(source) : source;
    machine.change(isKnown(target) ? { kind: 'link', path, target } : { kind: 'put', path, content: UNSEEN });
  }
  return SILENT;
}

function makeFolders({ machine, args }: Invocation): Content {
  for (const word of readArguments(args, { valued: '-m --mode' }).operands) machine.makeFolder(machine.path(word));
  return SILENT;
}

function remove({ machine, args }: Invocation): Content {
  for (const word of readArguments(args).operands) machine.remove(word);
  return SILENT;
}

function tee({ machine, args, input }: Invocation): Content {
  const { operands, has } = readArguments(args);
  const content = input.kind === 'text' ? textContent(input.text) : input;
  for (const word of operands)
    machine.change({ kind: has('-a --append') ? 'append' : 'put', path: machine.path(word), content });
  return input;
}

/** Follows `s/old/new/` with plain text on both sides. */
function sed({ machine, args }: Invocation): undefined {
  const inPlace = /^-[nErsz]*i|^--in-place/;
  if (!args.some((word) => inPlace.test(word))) return;
  const { operands, values, has } = readArguments(
    args.filter((word) => word !== '').map((word) => word.replace(/^(-[nErsz]*i).*/, '$1')),
    { valued: '-e --expression -f --file' },
  );
  const isNamed = has('-e --expression -f --file');
  const scripts = isNamed ? values('-e --expression -f --file') : operands.slice(0, 1);
  for (const path of operands.slice(isNamed ? 0 : 1).map((word) => machine.path(word))) {
    for (const script of scripts) {
      const [verb, old, text = '', flags, extra] = script.split(script[1] ?? '/');
      const isPlain = old && !/[\\*+?^$[({|\0]/.test(old) && !/[\\&\0]/.test(text) && !has('-n -z');
      if (verb === 's' && isPlain && (flags === '' || flags === 'g') && extra === undefined) {
        machine.change({ kind: 'edit', path, edit: { kind: 'replace', old, text, times: flags ? 'all' : 'per-line' } });
      } else machine.change({ kind: 'put', path, content: UNSEEN });
    }
  }
}

function unpack(machine: Machine, of: Content, folder: string, strip: number, isWhole: boolean): undefined {
  machine.put(folder, isWhole && Number.isInteger(strip) ? { kind: 'archive', of, strip } : UNSEEN);
}

function tar({ machine, args: [first = '', ...rest], input }: Invocation): undefined {
  const { operands, has, value } = readArguments([first.startsWith('-') ? first : `-${first}`, ...rest], {
    valued: '-f --file -C --directory --strip-components --strip --exclude --transform --xform',
  });
  const file = value('-f --file') ?? '-';
  if (has('-c --create -r -u') && file !== '-') machine.put(file, UNSEEN);
  if (!has('-x --extract --get') || has('-O --to-stdout')) return;
  const of = file === '-' ? input : contentOf(machine, file);
  const isWhole = operands.length === 0 && !has('--transform --xform -s -P --absolute-names --one-top-level');
  unpack(machine, of, value('-C --directory') ?? '.', Number(value('--strip-components --strip') ?? 0), isWhole);
}

function unzip({ machine, args }: Invocation): undefined {
  const { operands, has, value } = readArguments(args, { valued: '-d -P', greedy: '-x' });
  if (operands[0] === undefined || has('-l -t -p -v -Z -c')) return;
  unpack(machine, contentOf(machine, operands[0]), value('-d') ?? '.', 0, operands.length === 1 && !has('-j'));
}

function download({ machine, name, args }: Invocation): Content | undefined {
  const isCurl = name === 'curl';
  const sends = isCurl
    ? '-X --request -d --data --data-raw --data-binary --json -F --form -T --upload-file -K --config'
    : '--post-data --post-file --method -i --input-file';
  const output = isCurl ? '-o --output' : '-O --output-document';
  const folder = isCurl ? '--output-dir' : '-P --directory-prefix';
  const others = isCurl ? '-H -u -A -m -w -x -b -c -e --max-time --retry --connect-timeout' : '-t -T -U -o';
  const { operands, has, value, values } = readArguments(args, {
    valued: `${sends} ${output} ${folder} ${others} --header --user`,
  });
  const files = values(output);
  const base = value(folder) ?? '.';
  if (!isCurl && has('-r --recursive -m --mirror -i --input-file')) machine.put(base, UNSEEN);
  let printed: Content | undefined;
  for (const [at, url] of operands.entries()) {
    const content: Content = /^https?:\/\//i.test(url) && isKnown(url) && !has(sends) ? { kind: 'url', url } : UNSEEN;
    const isNamedByUrl = !isCurl || has('-O --remote-name --remote-name-all');
    const ownName = has('-J --content-disposition') ? UNKNOWN : basename(url.replace(/[?#].*/, ''));
    const file = files[at] ?? (isNamedByUrl ? ownName : '-');
    if (file !== '-') machine.put(has(folder) || !files[at] ? `${base}/${file}` : file, content);
    else printed = operands.length === 1 ? content : UNSEEN;
  }
  return printed;
}

function applyPatch({ machine, args, input }: Invocation): undefined {
  const patch = args[0] ?? (input.kind === 'text' ? input.text : UNKNOWN);
  if (!isKnown(patch)) machine.giveUp();
  for (const effect of patchEffects(patch, (path) => machine.path(path))) machine.change(effect);
}

/** Follows only which files a unified diff names. */
export function applyDiff({ machine, input }: Invocation, folder: string): undefined {
  const names = input.kind === 'text' ? [...input.text.matchAll(/^\+\+\+ (?:b\/)?(\S+)/gm)] : [];
  for (const [, name = ''] of names) machine.put(join(machine.path(folder), name), UNSEEN);
  if (names.length === 0) machine.put(folder, UNSEEN);
}

function patch(call: Invocation): undefined {
  const { operands, value } = readArguments(call.args, { valued: '-d --directory -p -i --input' });
  if (operands[0] !== undefined) call.machine.put(operands[0], UNSEEN);
  else applyDiff(call, value('-d --directory') ?? '.');
}

/** Programs that read, unless an option or a second operand names a file to write. */
function filter({ machine, name, args }: Invocation): undefined {
  const { operands, has, values } = readArguments(args, { valued: '-o --output' });
  const inPlace = name === 'yq' && has('-i --inplace') ? operands.slice(1) : [];
  const second = name === 'uniq' || name === 'xxd' ? operands.slice(1).slice(-1) : [];
  for (const word of [...values('-o --output'), ...inPlace, ...(operands[0]?.match(/^\d+$/) ? [] : second)])
    machine.put(word, UNSEEN);
}

/** For programs that write to a path among their words, in a way that is not followed. */
function writeSomewhere({ machine, args }: Invocation): undefined {
  for (const word of args) {
    const path = word.replace(/^(?:--?[\w-]+=|of=|-o(?=[./~]))/, '');
    if (/[/.]/.test(path) && !/^-|^if=/.test(path) && dirname(path) !== path) machine.put(path, UNSEEN);
  }
}

export const FILE_PROGRAMS: readonly (readonly [string, Program])[] = [
  ['cp mv install rsync scp', copy],
  ['ln', link],
  ['mkdir', makeFolders],
  ['rm rmdir unlink trash shred remove-item', remove],
  ['tee', tee],
  ['sed gsed', sed],
  ['tar gtar bsdtar', tar],
  ['unzip', unzip],
  ['curl wget', download],
  ['apply_patch applypatch', applyPatch],
  ['patch', patch],
  ['sort uniq xxd tree less base64 pandoc yq', filter],
  ['dd truncate sponge ed ex ditto cpio 7z 7za unrar gunzip svn hg degit tiged giget aria2c rclone', writeSomewhere],
  ['copy-item move-item set-content add-content out-file new-item expand-archive', writeSomewhere],
  ['invoke-webrequest iwr xcopy robocopy copy move mklink', writeSomewhere],
];
