import yaml from 'js-yaml';
import * as z from 'zod/mini';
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
});

export type Route = z.output<typeof routeSchema>;

function listOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

export function routeOf(skill: Skill, tier: Tier): Route {
  const { name, description } = skill;
  const clauses = [...description.matchAll(TRIGGER)].map(([, clause = '']) => clause.trim());
  const triggers = [...listOf(declared(skill, 'triggers')), ...listOf(declared(skill, 'when_to_use')), ...clauses];
  const endings = [...description.matchAll(/(?<![^\s(*`,])\.[a-z][a-z\d]{0,5}\b(?![/-])/g)].map(
    ([ending]) => `*${ending}`,
  );
  return {
    name,
    description,
    triggers: [...new Set(triggers)].slice(0, MOST_TRIGGERS),
    file_patterns: [...new Set([...listOf(declared(skill, 'paths')), ...endings])],
    security_level: tier,
  };
}

/** It holds no time, so the same skills give the same bytes. */
export function manifestOf(routes: readonly (readonly [folder: string, route: Route])[]): string {
  const skills = routes.map(([folder, route]) => ({ ...route, path: `${folder}/SKILL.md` }));
  return yaml.safeDump({ version: 1, total_skills: skills.length, skills }, { lineWidth: -1, noRefs: true });
}
