import { basename, join } from 'node:path';
import { openclaw } from '../../agents/known/openclaw.ts';
import { rootsOf, setsOf } from '../../agents/sets.ts';
import { at, textAt } from '../../agents/values.ts';
import { UserError } from '../../core/errors.ts';
import { realPath } from '../../core/paths.ts';
import { readSkill } from '../../skill/read.ts';
import { clawhubRegistry } from '../../sources/hosts.ts';
import { originOf } from '../../sources/origin.ts';
import { holds } from '../watch.ts';
import type { Arrivals } from './arrival.ts';
import { addPlugin } from './installed.ts';

/** A staging folder has a new name each time, so a waiver is tied to what was asked for. */
function originIn(payload: unknown, path: string): string {
  const slug = textAt(payload, 'origin', 'slug');
  const spec = textAt(payload, 'origin', 'spec') ?? textAt(payload, 'request', 'requestedSpecifier');
  if (slug) {
    const owner = textAt(payload, 'origin', 'ownerHandle');
    const location = textAt(payload, 'origin', 'registry') ?? clawhubRegistry();
    return originOf({ kind: 'clawhub', location, path: owner ? `@${owner}/${slug}` : slug });
  }
  return spec && at(payload, 'source', 'network') === true ? originOf({ kind: 'git', location: spec }) : realPath(path);
}

/** What a request of OpenClaw's install policy would bring in. */
export function addStaged(payload: unknown, cwd: string, arrivals: Arrivals): void {
  const path = textAt(payload, 'sourcePath');
  if (at(payload, 'protocolVersion') !== 1 || !path) throw new UserError('This is no install request of version 1.');
  if (textAt(payload, 'targetType') === 'plugin') {
    // A single script, or a package's metadata, holds no skill. The unpacked package has a request of its own.
    if (textAt(payload, 'sourcePathKind') === 'file') return;
    addPlugin({ kind: 'plugin', agent: openclaw.id, source: realPath(path) }, cwd, arrivals);
    return;
  }
  const skill = readSkill(path);
  // The request does not say which workspace is meant, or whether all are.
  const sets = setsOf(openclaw, cwd);
  const home = sets.flatMap(rootsOf).find((root) => holds(root.path, realPath(path)))?.path;
  // For a skill's dependency installers, the skill is in its place already.
  const isInPlace = home !== undefined && at(payload, 'skill', 'installSpec') !== undefined;
  const root = isInPlace ? home : realPath(join(sets[0]?.project ?? cwd, 'skills'));
  const destination = isInPlace ? realPath(path) : join(root, basename(textAt(payload, 'targetName') || path));
  arrivals.skills.push({ skill, origin: originIn(payload, path), destination, target: { root, sets } });
}
