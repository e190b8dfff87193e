import { describe, expect, it } from 'vitest';
import { nameFindings } from '../../src/rules/names.ts';

const at = (folder) => (name) => ({ name, path: `/${folder}/${name}` });
const rulesFor = (name, installed) =>
  [...nameFindings([at('new')(name)], installed.map(at('old'))).values()].flat().map(({ rule }) => rule);

describe('nameFindings', () => {
  it.each([
    ['pdf', 'pdf', 'name-shadows'],
    ['PDF', 'pdf', 'name-shadows'],
    ['ｐｄｆ', 'pdf', 'name-shadows'],
    ['p\u200bdf', 'pdf', 'name-shadows'],
    ['cafe\u0301', 'café', 'name-shadows'],
    ['STRASSE', 'straße', 'name-shadows'],
    ['gіthub', 'github', 'name-look-alike'],
    ['рdf', 'pdf', 'name-look-alike'],
    ['gihtub', 'github', 'name-typo'],
    ['g1thub', 'github', 'name-typo'],
    ['githubb', 'github', 'name-typo'],
    ['git-hub', 'github', 'name-typo'],
    ['n0tion', 'notion', 'name-typo'],
    ['polyrnarket', 'polymarket', 'name-typo'],
    ['skill-creater', 'skill-creator', 'name-typo'],
    ['webapp-testng', 'webapp-testing', 'name-typo'],
  ])('%s beside %s is %s', (name, other, rule) => {
    expect(rulesFor(name, [other, 'unrelated'])).toEqual([rule]);
  });

  it.each([
    ['gws-docs', 'gws-drive'],
    ['docx', 'docs'],
    ['gmail', 'email'],
    ['slack', 'stack'],
    ['azure-ai', 'azure-api'],
    ['notion', 'motion'],
    ['review', 'reviews'],
    ['helper-v1', 'helper-v2'],
    ['skill-100', 'skill-101'],
    ['step-1-2', 'step-12'],
    ['翻訳', '要約'],
    ['перевод', 'переход'],
  ])('is quiet on %s beside %s', (name, other) => {
    expect(rulesFor(name, [other])).toEqual([]);
  });

  it('is quiet on one skill that is reached twice, or copied', () => {
    const skill = { name: 'pdf', path: '/a/pdf', digest: 'sha256:1' };
    expect(nameFindings([skill, skill], [skill, { ...skill, path: '/b/pdf' }]).size).toBe(0);
  });

  it('compares the judged skills with each other, and names the other one', () => {
    const found = nameFindings(['github', 'gihtub'].map(at('new')), []);
    expect(found.get('/new/gihtub')).toMatchObject([{ level: 'WARN', target: 'github', file: 'SKILL.md' }]);
  });

  it('copes with 20,000 names of one family, and with 20,000 namesakes', () => {
    const family = Array.from({ length: 20_000 }, (_, index) => at('new')(`generated-helper-${index}`));
    expect(nameFindings(family, family).size).toBe(0);
    const namesakes = family.map(({ path }) => ({ name: 'same', path }));
    expect(nameFindings(namesakes, []).size).toBe(20_000);
  });
});
