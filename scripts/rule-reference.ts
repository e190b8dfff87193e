// Prints docs/rules.md from the rules and patterns themselves: npx tsx scripts/rule-reference.ts > docs/rules.md
import { loadPatterns, type Pattern } from '../src/compose/patterns.ts';
import { loadRules } from '../src/rules/load.ts';
import type { Rule } from '../src/rules/schema.ts';

const INTRODUCTION = `# Rules and patterns

A **rule** reports something in one skill's content. A **pattern** is a combination of capabilities that a set of skills
should not hold. \`skillguard explain ID\` gives the remedy and examples. This page is generated from \`patterns/\`:

\`\`\`sh
npx tsx scripts/rule-reference.ts > docs/rules.md
\`\`\`

A rule's level is the one that it usually gives. These hold for all of them:

- A finding that rests on prose alone stops at DANGER. BLOCK is for code that has no honest use.
- Sample code is one level lower. What a skill only quotes, forbids or warns of is INFO.
- So are words in a fence that the visible text around it, its heading or the title presents as an attack.
- Bundled scripts and tests are judged by what they do. No comment, ignore file or frontmatter key changes that.
- Repeats are merged. A rule lists at most six findings for a skill, worst first, and the last stands for the rest.
- A download that is run, and a secret that is traced to the network, are linked routes of the patterns below.

Rules for prose match known wordings and pairs of ideas, so a harmful instruction in new words often passes.
To change a level or waive a finding, see [policy.md](policy.md).
[skillx-rules.md](skillx-rules.md) maps skillx's rules to these.`;

const WRITING = `## Writing a rule

Name the file under \`catalogs\` in your policy.

\`\`\`yaml
kind: rules
rules:
  - id: production-database
    level: DANGER
    summary: Skills may not connect to the production database.
    message: This connects to the production database.
    remedy: Use the read replica.
    match:
      - on: code
        pattern: '^\\$ psql .*prod\\.example'
    examples: [{ run.sh: psql -h prod.example }]
    nearMisses: [{ run.sh: psql -h replica.example }]
\`\`\`

A rule reports when any entry of \`match\` does. Patterns are RE2 and ignore case. \`{{name}}\` stands for a pattern under
\`terms\`, in your file or in \`patterns/rules/\`. In code, \`…\` is a part whose value is not known.

| \`on\` | The text that \`pattern\` meets |
|---|---|
| \`prose\` | A sentence of a Markdown, text or YAML file, or one that a script prints; normalised, with wrapped lines joined |
| \`hidden\` | A line of a comment or link definition |
| \`code\` | \`$ program args <<< stdin\`, \`module.call(args, name=value) on receiver\`, \`>> path <<< data\`, \`env read NAME\` or \`import module\`, with aliases and constants resolved |
| \`declaration\` | \`key.path=value\`, from frontmatter or a manifest |
| \`effect\` | The path, URL or variable that a capability is used on |
| \`flow\` | \`kind target -> kind target\`, such as \`download https://a.example/x -> path /tmp/x\` |
| \`text\` | A raw line of any text file |
| \`file\` | \`path format\` |

| Condition | Holds when |
|---|---|
| \`pattern\` | any of these patterns matches |
| \`and\`, \`unless\` | the same text matches all of these; does not match this |
| \`near\`, \`unlessNear\` | the same, within five lines; \`unlessNear\` does not see comments or frontmatter |
| \`elsewhere\`, \`unlessElsewhere\` | the file matches all of these; does not match this |
| \`file\` | the file's path matches |
| \`code\`, \`unlessCode\` | the code behind an effect matches; does not |
| \`from\`, \`given\` | code whose result flows into this code matches: by any path; directly |
| \`capability\`, \`tags\`, \`unlessTags\` | an effect has one of these capabilities; all of these tags; none of these |
| \`kind\` | a file is \`text\`, \`media\`, \`archive\`, \`executable\`, \`bytecode\` or \`binary\` |
| \`context\` | it stands in a \`script\`, \`step\`, \`auto\` (runs unasked), \`test\`, \`sample\` or \`mention\` |
| \`only\` | it was \`hidden\`, or \`decoded\` from base64 or the like |

\`level\` gives an entry a level of its own, and \`stepLevel\` one for commands in the documentation.
\`wording: prohibition\` is for a phrase that itself forbids something, so
that forbidding does not lower it, and \`wording: any\` turns all lowering off.`;

function describePatterns(patterns: readonly Pattern[]): string {
  const rows = patterns.map(({ id, capabilities, severity, summary, links }) => {
    const linked = links.map(({ from, to }) => `${from} → ${to}`).join(', ');
    return `| \`${id}\` | ${capabilities.join(', ')} | ${severity} | ${summary} | ${linked} |`;
  });
  return [
    '## Patterns\n',
    'The SkillReact paper names six of these and gives the conjunctions of three. The rest, and all severities, are our own.',
    '[verdicts.md](verdicts.md) says which level a route gets.\n',
    '| Pattern | Capabilities | Severity | What it makes possible | Linked by |\n|---|---|---|---|---|',
    ...rows,
  ].join('\n');
}

function describeRules(rules: readonly Rule[]): string[] {
  return [...new Set(rules.map(({ group }) => group))].map((title) => {
    const members = rules.filter(({ group }) => group === title);
    const rows = members.map(({ id, level, summary }) => `| <a id="${id}"></a>\`${id}\` | ${level} | ${summary} |`);
    return [`## ${title}\n`, '| Rule | Level | Reports |\n|---|---|---|', ...rows].join('\n');
  });
}

const [{ rules }, patterns] = await Promise.all([loadRules(), loadPatterns()]);
console.log([INTRODUCTION, ...describeRules(rules), describePatterns(patterns), WRITING].join('\n\n'));
