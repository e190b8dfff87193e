import yaml from 'js-yaml';
import * as z from 'zod/mini';
import { textsAt } from '../agents/values.ts';
import type { Skill } from '../skill/types.ts';
import { declared } from './declarations.ts';
import { TIERS, type Tier } from './passes/tier.ts';

export const MANIFEST = 'routing_manifest.yaml';
const MOST_TRIGGERS = 12;
const TRIGGER = /\b(?:when(?:ever)?|triggers?(?: on| include)?:?) ((?:[^.;\n]|\.\w){3,200})/gi;

/** What a router needs to choose a skill without loading it. */
export const routeSchema = z.object({
  name: z.string(),
  description: z.string(),
  triggers: z.array(z.string()),
  file_patterns: z.array(z.string()),
  security_level: z.enum(TIERS),
  path: z.string(),
});

export type Route = z.output<typeof routeSchema>;

export function routeOf(skill: Skill, tier: Tier, folder: string): Route {
  const { name, description } = skill;
  const clauses = [...description.matchAll(TRIGGER)].map(([, clause = '']) => clause.trim());
  const triggers = [...textsAt(declared(skill, 'triggers')), ...textsAt(declared(skill, 'when_to_use')), ...clauses];
  const endings = [...description.matchAll(/(?<![^\s(*`,])\.[a-z][a-z\d]{0,5}\b(?![/-])/g)].map(
    ([ending]) => `*${ending}`,
  );
  return {
    name,
    description,
    triggers: [...new Set(triggers)].slice(0, MOST_TRIGGERS),
    file_patterns: [...new Set([...textsAt(declared(skill, 'paths')), ...endings])],
    security_level: tier,
    path: `${folder}/SKILL.md`,
  };
}

/** The targets share their routes, so each is written out once. */
const entries = new WeakMap<Route, string>();

function entryOf(route: Route): string {
  const entry = entries.get(route) ?? yaml.safeDump([route], { lineWidth: -1, noRefs: true });
  entries.set(route, entry);
  return entry;
}

/** It holds no time, so the same skills give the same bytes. */
export function manifestOf(routes: readonly Route[]): string {
  return `version: 1\ntotal_skills: ${routes.length}\nskills:\n${routes.map(entryOf).join('')}`;
}
