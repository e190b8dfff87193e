import { isUtf8 } from 'node:buffer';
import type { Skill } from '../../skill/types.ts';
import { spotOfKey } from '../declarations.ts';
import { type Diagnostic, diagnostic } from '../diagnostic.ts';
import { type Head, LONGEST_DESCRIPTION } from '../head.ts';
import { type SkillIr, spotInBody } from '../ir.ts';

/** What stops a skill from being carried over whole. */
export function checkFiles({ entry, links, gaps }: Skill): Diagnostic[] {
  const faults = [
    ...gaps.map(({ file, line = 1, detail }) =>
      diagnostic('refusal', 'unread-content', { file, line }, `It cannot be checked or copied: ${detail}.`),
    ),
    ...links
      .filter(({ escapes }) => escapes)
      .map(({ path }) =>
        diagnostic(
          'refusal',
          'escaping-link',
          { file: path, line: 1 },
          'The link leaves the skill. Put the file itself here.',
        ),
      ),
  ];
  if (!entry) return faults;
  const { path: file, text, bytes } = entry;
  const damaged = isUtf8(bytes) ? -1 : text.indexOf('\ufffd');
  if (damaged >= 0) {
    const line = text.slice(0, damaged).split('\n').length;
    faults.push(
      diagnostic('error', 'encoding', { file, line }, 'This is not UTF-8, so text would be lost. Save it as UTF-8.'),
    );
  }
  if (text.trim() === '')
    faults.push(diagnostic('error', 'empty-skill', { file, line: 1 }, 'The file is empty. Write the skill first.'));
  return faults;
}

export function checkStructure(ir: SkillIr, head: Head): Diagnostic[] {
  const { skill, leftOpen } = ir;
  const diagnostics: Diagnostic[] = [];
  const warn = (code: string, key: string, message: string): void => {
    diagnostics.push(diagnostic('warning', code, spotOfKey(skill, key), message));
  };
  if (skill.frontmatter.state === 'lenient') {
    warn('invalid-yaml', '', 'The frontmatter is not plain, valid YAML, so its faulty entries are written anew.');
  }
  if (!skill.declaredName) warn('missing-name', 'name', `There is no name, so it is called ${head.name}.`);
  else if (skill.declaredName !== head.name) {
    warn(
      'invalid-name',
      'name',
      `A name is up to 64 lower-case letters, digits and hyphens, so it becomes ${head.name}.`,
    );
  }
  if (!skill.description) {
    warn(
      'missing-description',
      'description',
      'There is no description, so one is taken from the text. Write your own.',
    );
  } else if (skill.description.length > LONGEST_DESCRIPTION) {
    warn(
      'long-description',
      'description',
      'The description is over 1,024 characters, so its end moves to another key.',
    );
  }
  if (/<\/?[a-z][^<>]{0,80}>/i.test(skill.description)) {
    warn(
      'tag-in-description',
      'description',
      "The description holds a tag, which can confuse an agent's list of skills.",
    );
  }
  if (ir.body.length === 0) warn('no-instructions', '', 'There is no text below the frontmatter.');
  if (leftOpen !== undefined) {
    const message =
      'A fence, comment or load-time command that starts here is not closed, so no markup is put after it.';
    diagnostics.push(diagnostic('warning', 'unclosed-block', spotInBody(ir, leftOpen), message));
  }
  return diagnostics;
}
