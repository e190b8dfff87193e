import { relative, resolve, sep } from 'node:path';
import { findLinks, type Link } from '../compose/links.ts';
import { type Mask, type Masks, maskOf } from '../compose/masks.ts';
import { loadPatterns, type Pattern } from '../compose/patterns.ts';
import { UserError } from '../core/errors.ts';
import type { Law } from '../gate/judgement.ts';
import { LabelSource } from '../gate/label-source.ts';
import { Member } from '../gate/member.ts';
import type { Policy } from '../policy/policy.ts';
import { Waivers } from '../policy/waivers.ts';
import { findSkills } from '../skill/find.ts';
import { IndexDatabase } from '../store/database.ts';
import { withProgress } from '../ui/progress.ts';

/** A skill under study. The masks are its own, so that an ablation can change them. */
export interface Subject extends Masks {
  readonly member: Member;
  /** Relative to the corpus, with `/`. */
  readonly path: string;
  readonly author: string;
  /** A content rule gives it WARN or worse. */
  readonly hasFinding: boolean;
}

/** Traced data within one skill or between two. */
export interface Trace {
  readonly pattern: Pattern;
  readonly owners: readonly Member[];
  readonly uses: Mask;
}

export interface Corpus {
  readonly folder: string;
  readonly law: Law;
  readonly subjects: readonly Subject[];
  readonly traces: readonly Trace[];
}

/** No policy file or waiver applies, so that a figure is the same on every machine. */
const BUILT_IN_POLICY: Policy = {
  profile: 'default',
  files: [],
  extraFiles: [],
  waivers: [],
  waiversForbiddenBy: undefined,
  notices: [],
  levelFor: (_subject, builtIn) => builtIn,
};

function traceOf({ pattern, owners, hops }: Link<Member>): Trace {
  return { pattern, owners, uses: maskOf(hops.flatMap(({ flow }) => [flow.from.capability, flow.to.capability])) };
}

function tracesAmong(members: readonly Member[], patterns: readonly Pattern[]): Trace[] {
  const traces = members.flatMap((member) => [...findLinks(patterns, [member], () => true)].map(traceOf));
  for (const link of findLinks(patterns, members, () => true)) {
    if (link.owners.length === 2) traces.push(traceOf(link));
  }
  return traces;
}

/** The first folder level at which the paths differ names the authors, as in `skills/AUTHOR/SKILL`. */
function authorDepth(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const depth = first.findIndex((folder, at) => paths.some((path) => path[at] !== folder));
  return Math.max(0, depth);
}

export async function corpusOf(folder: string, members: readonly Member[]): Promise<Corpus> {
  const patterns = await loadPatterns();
  const paths = members.map(({ path }) => relative(folder, path).split(sep));
  const depth = authorDepth(paths);
  return {
    folder,
    law: { patterns, policy: BUILT_IN_POLICY, ruleLevels: new Map(), waivers: new Waivers([], []) },
    subjects: members.map((member, at) => ({
      member,
      path: paths[at]?.join('/') ?? '',
      author: paths[at]?.[depth] ?? '',
      structural: member.summary.structural,
      open: member.summary.open,
      hasFinding: member.label.findings.some(({ level }) => level !== 'INFO'),
    })),
    traces: tracesAmong(members, patterns),
  };
}

/** Labels every skill under the folder, through the index. */
export async function readCorpus(folder: string, notify: (notice: string) => void): Promise<Corpus> {
  const { skills, notices } = findSkills([folder]);
  for (const notice of notices) notify(notice);
  if (skills.length < 2) {
    throw new UserError(
      `There ${skills.length === 0 ? 'is no skill' : 'is only one skill'} under ${folder}`,
      'A study is of pairs. Give a folder that holds two skills or more, at any depth.',
    );
  }
  const index = new IndexDatabase(notify);
  try {
    const labels = await withProgress('Reading skills', (update) => new LabelSource(index, []).ofPaths(skills, update));
    const members = skills.flatMap((path) => {
      const label = labels.get(path);
      return label ? [new Member({ path, scope: 'folder' }, label)] : [];
    });
    return await corpusOf(resolve(folder), members);
  } finally {
    index.close();
  }
}
