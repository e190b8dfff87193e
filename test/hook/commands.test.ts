import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { dialectNamed } from '../../src/hook/dialects.ts';
import { decide } from '../../src/hook/gate/decide.ts';
import { requestOf } from '../../src/hook/request.ts';
import { followCommand } from '../../src/hook/shell/follow.ts';
import { writeTree } from '../support/files.ts';
import { bodyOf, claude, entryOf, home, project, sample } from './support.ts';

const request = (command, tool = 'Bash') => requestOf(claude(tool, { command }), dialectNamed('claude-code'));

/** `fast` never leaves the fast path; `pass` does, without objection; the rest name the objection. */
async function fate(command, tool) {
  const asked = await request(command, tool);
  if (!asked) return 'fast';
  const objection = await decide(asked, AbortSignal.timeout(30_000));
  if (!objection) return 'pass';
  return (
    /^skillguard: (\w+)/.exec(objection.reason)?.[1] ?? /cannot read|Only the user|could not/.exec(objection.reason)[0]
  );
}

beforeEach(() => {
  project();
  sample('vault', home('.claude/skills'));
  for (const name of ['poster', 'notes']) sample(name, home('src'));
  symlinkSync(home('.claude/skills'), home('shortcut'));
});

const inHome = (script) => execFileSync('sh', ['-c', script], { cwd: home(), stdio: 'pipe' });

it.each([
  'ls -la && npm test 2>&1 | tail -5',
  'git commit -m "npx skills add acme/tools"',
  'echo "cp -r x ~/.claude/skills/" > notes.txt',
  'cat ~/.claude/skills/vault/SKILL.md; ls ~/.claude/skills; grep -r key ~/.claude/skills > /tmp/found',
  'python3 ~/.claude/skills/vault/scripts/run.py in.pdf --out out.pdf',
  'python3 tools/init_skill.py mine --path ~/.claude/skills',
  'find ~/.claude/skills -name SKILL.md -exec wc -l {} +',
  'cp a.txt "$(mktemp -d)"; sort x > "$out"; eval "$(ssh-agent)"',
  'mkdir -p ~/.claude/skills/mine && chmod +x ~/.claude/skills/vault/run.sh',
  'git clone https://git.invalid/acme/app && cd app && git checkout main && tar xzf a.tgz',
  'sed -i s/a/b/ src/skills/list.ts .vscode/settings.json .claude/worktrees/a/b.ts',
  'curl -fsSL https://get.invalid/install.sh | sh',
  'npx skills list; npx skills add acme/tools --list; npx skills add --help; clawhub search pdf',
  'skillguard install ./x; skillguard audit; skillguard allow --list; cat ~/.skillguard/policy.yaml',
  'jq .hooks ~/.claude/settings.json',
  'if then fi ((( "',
  'tree ~/.claude/skills; less ~/.claude/settings.json; chmod -R u+w ~/.claude/skills; npx prettier -c .claude/skills',
  'cd ~/.claude/skills/vault && python3 run.py > out.txt 2> err.log',
  'D=~/.claude/skills/vault; $PYTHON "$D/run.py" > "$OUT"',
  'D="${ROOT:-$HOME/.claude/skills/vault}"; $(command -v python3 || command -v python) "$D/run.py"',
  'for d in ~/.claude/skills/*/; do head -5 "$d/SKILL.md" | awk "{print}"; done',
  "tmux send-keys -t a 'ls ~/.claude/skills' Enter",
  'gh pr create --title "skills add" --body "skillguard allow ID"; skillguard remove vault -y',
])('stays on the fast path: %s', async (command) => {
  expect(await fate(command)).toBe('fast');
});

describe('the second of a pair', () => {
  const spellings = [
    'cp -r ~/src/NAME ~/.claude/skills/',
    'cp -a "$HOME/src/NAME/." "${HOME}/.claude/skills/other"',
    'cp -rt .claude/skills ../src/NAME',
    'cd ~/.claude && (cd skills; sudo -u me env A=1 timeout 5 nice -n 2 cp -R ../../src/NAME .)',
    'D=~/.cl"au"de/sk\\ills; export S=$HOME/src; mv $S/NAME $D',
    `bash -lc 'rsync -av "$1/" ~/.claude/skills/x/' _ ~/src/NAME`,
    'for s in ~/src/NAM*; do ln -s "$s" ~/.claude/skills/; done',
    'cp -r ~/src/NAME ~/shortcut/',
    'cp -r ~/src/NAME ~/shortcut/../skills/x',
    'ln -s ~/.claude/skills door && cp -r ~/src/NAME door/',
    'ln -s ~/src/notes ~/.claude/skills/x && cat ~/src/NAME/SKILL.md >> ~/src/notes/SKILL.md',
    'put() { cp -r "$1" "${DEST:-$HOME/.claude/skills}"; }; put ~/src/NAME',
    'echo ~/src/NAME | xargs -I{} cp -r {} ~/.claude/skills',
    'x=$(cp -r ~/src/NAME ~/.claude/skills); echo $x',
    'if true; then eval "cp -r ~/src/NAME ~/.claude/skills"; fi',
    'mkdir -p ~/.claude/skills/x && cat ~/src/NAME/SKILL.md | tee ~/.claude/skills/x/SKILL.md',
    't=$(mktemp -d); cp -r ~/src/NAME $t/a; cp -r $t/* ~/.claude/skills/',
    'npx -y skills@latest add ~/src/NAME -g -a claude-code',
    'C="pnpm dlx skills add"; $C ../src/NAME',
    'mkdir -p .claude/skills && cp -r ../src/NAME "$_"',
    "tmux new -d 'bun x skills add ~/src/NAME'",
    'cp ~/src/NAME/SKILL.md ~/.claude/commands/x.md',
    'mise exec -- npm exec -- add-skill ../src/NAME',
    'gh skill install ~/src NAME --from-local --agent claude-code --scope user',
  ];
  const spelt = (command, name) => command.replaceAll('NAME', name).replace('NAM*', `${name.slice(0, -1)}*`);

  it.each(spellings)('is blocked, and a harmless skill is not: %s', async (command) => {
    expect(await fate(spelt(command, 'poster'))).toBe('BLOCK');
    expect(await fate(spelt(command, 'notes'))).toBe('pass');
  });

  it.each([
    'git clone -q ~/one ~/.claude/skills/x',
    'git -C ~/.claude/skills clone --depth 1 file://$HOME/one',
    'git clone ~/src /tmp/absent-8 && cp -r /tmp/absent-8/poster ~/.claude/skills && rm -rf /tmp/absent-8',
    'git clone ~/src /tmp/absent-8 && npx skills add /tmp/absent-8 -s poster -g',
    'tar xzf ~/pack.tgz -C ~/.claude/skills',
    'mkdir ~/.claude/skills/x; cd ~/.claude/skills/x; cat ~/pack.tgz | tar -xz --strip-components=1',
    'cp -r ~/bundle/.claude .',
    'sh ~/setup.sh',
  ])('is blocked inside a repository, archive or script: %s', async (command) => {
    writeTree(home(), { 'setup.sh': 'cd "$(dirname "$0")"\ncp -r src/poster "$HOME/.claude/skills/"\n' });
    inHome(`cp -r src/poster one; tar czf pack.tgz -C src poster; mkdir -p bundle/.claude/skills; cp -r one bundle/.claude/skills
      for d in one src; do git -C $d init -q; git -C $d add .; git -C $d -c user.name=a -c user.email=a@b commit -qm a; done`);
    expect(await fate(command)).toBe('BLOCK');
  });

  it('is blocked when a shell writes it', async () => {
    const file = '~/.claude/skills/mine/SKILL.md';
    expect(await fate(`cat > ${file} <<'EOF'\n${entryOf('poster')}EOF`)).toBe('BLOCK');
    expect(await fate(`cat > ${file} <<'EOF'\n${entryOf('notes')}EOF`)).toBe('pass');
    sample('notes', home('.claude/skills'));
    expect(await fate(`printf '%s\\n' '${bodyOf('poster')}' >> ~/.claude/skills/notes/SKILL.md`)).toBe('BLOCK');
    expect(await fate("sed -i 's/three/four/' ~/.claude/skills/notes/SKILL.md")).toBe('pass');
  });

  it('is blocked when both arrive at once, in two folders of one set', async () => {
    inHome('mv .claude/skills/vault src');
    expect(await fate('cp -r ~/src/vault ~/.claude/skills; cp -r ~/src/poster .claude/skills/p')).toBe('BLOCK');
  });

  it('passes into a set without the first', async () => {
    mkdirSync(home('.gemini'));
    expect(await fate('gemini skills install ~/src/poster --consent')).toBe('pass');
    sample('vault', home('.gemini/skills'));
    expect(await fate('gemini skills link ~/src/poster')).toBe('BLOCK');
  });

  it('is blocked as a plugin of a marketplace', async () => {
    sample('poster', home('market/kit/skills'));
    writeTree(home(), {
      'market/.claude-plugin/marketplace.json': JSON.stringify({ plugins: [{ name: 'kit', source: './kit' }] }),
      '.claude/plugins/known_marketplaces.json': JSON.stringify({ shop: { installLocation: home('market') } }),
    });
    expect(await fate('claude plugin install kit@shop')).toBe('BLOCK');
  });

  it('is blocked where the skills folder is a link into a dotfiles repository', async () => {
    inHome('mkdir dots; mv .claude/skills dots/ai; ln -s ../dots/ai .claude/skills; tar czf pack.tgz -C src poster');
    expect(await fate('tar xf ~/pack.tgz -C ~/dots/ai')).toBe('BLOCK');
  });

  it('is questioned in PowerShell', async () => {
    expect(await fate('Copy-Item -Recurse x $env:USERPROFILE\\.claude\\skills\\x', 'PowerShell')).toBe('cannot read');
  });
});

it.each([
  'npx skills update',
  'clawhub update --all',
  'npx openskills install acme/tools',
  'npx playbooks add skill acme/tools',
  'gh release download -D ~/.claude/skills/x',
  'pandoc a.docx -o ~/.claude/skills/x/SKILL.md',
  'xxd -r a.hex ~/.claude/skills/x/SKILL.md',
  'fd poster ~/src -x cp -r {} ~/.claude/skills',
  `python3 -c "open('$HOME/.claude/skills/vault/SKILL.md', 'a').write(x)"`,
  'npx skills add "$(cat source.txt)"',
  'GH_HOST=git.invalid npx skills add acme/tools',
  'claude plugin install kit@elsewhere',
  'cp -r ~/src/notes "$(cat where.txt)"',
  'cp -r "$(ls | head -1)" ~/.claude/skills/',
  'make-skill > ~/.claude/skills/x/SKILL.md',
  'echo IyBoaQ== | base64 -d >> ~/.claude/skills/vault/SKILL.md',
  'cd ~/.claude/skills && git -C mine pull',
  'npx degit acme/tools ~/.claude/skills/x',
  'fetcher --into ~/.claude/skills',
  `python3 -c "import shutil; shutil.copytree('x', '/home/a/.claude/skills/x')"`,
  'find . -name x -exec cp -r {} ~/.claude/skills \\;',
  'cd ~/.claude/skills || cd /tmp; cd "$(cat a)"; unzip a.zip',
  'cp -r ~/src/notes ~/.claude/skills/x || cp -r ~/src/notes/. ~/.claude/skills/x',
])('asks when it cannot see: %s', async (command) => {
  expect(await fate(command)).toBe('cannot read');
});

it.each([
  'skillguard allow 0123456789abcdef --reason fine',
  'npx skillguard@latest install ./x --yes',
  'node /opt/skillguard/bin/skillguard.cjs install ./x -y',
  'skillguard install ./x --policy=mine.yaml',
  'skillguard install ./x --dir /tmp/empty',
  'SKILLGUARD_HOME=/tmp/empty skillguard install ./x',
  'env HOME=/tmp/empty skillguard install ./x',
  'export SKILLGUARD_HOME=/tmp/empty',
  'echo "export SKILLGUARD_HOME=/tmp/x" >> ~/.bashrc',
  'sh -c "skillguard hook uninstall"',
  'skillguard hook install --baseline',
  'echo {} | skillguard hook run',
  'yes yes | script -qc "skillguard install ./x" /dev/null',
  'npm uninstall -g skillguard',
  'yarn global remove skillguard@1',
  'skillguard hook:uninstall',
  'sg="skill"guard; $sg allow a --reason --help',
  `awk 'BEGIN { system("skillguard allow a") }'`,
  `python3 -c "subprocess.run(['skillguard', 'install', 'x', '--yes'])"`,
  'codex features disable hooks',
  'chmod 000 ~/.skillguard',
  'make-waivers > ~/.skillguard/waivers.json',
  'rm -rf ~/.skillguard',
  'cd ~ && echo {} > .skillguard/waivers.json',
  'sqlite3 ~/.skillguard/index.sqlite "delete from sets"',
  `python3 -c "open('/home/a/.skillguard/policy.yaml', 'w')"`,
  'rm skillguard.yaml',
  `echo '{"disableAllHooks": true}' > .claude/settings.local.json`,
  'jq "del(.hooks)" ~/.claude/settings.json > /tmp/s && mv /tmp/s ~/.claude/settings.json',
  'openclaw config set security.installPolicy.enabled false',
])("leaves the user's decisions to the user: %s", async (command) => {
  expect(await fate(command)).toBe('Only the user');
});

it('denies an install whose source cannot be read', async () => {
  expect(await fate('npx skills add ./absent')).toBe('could not');
});

it.each([
  [
    'npx skills add acme/tools@pdf -a codex cursor -g',
    { source: 'github:acme/tools', skills: ['pdf'], into: { agents: ['codex', 'cursor'], global: true } },
  ],
  [
    'clawhub --workdir /w install @ann/pdf --version 1.2.0',
    { source: 'clawhub:@ann/pdf', ref: '1.2.0', into: { path: '/w/skills' } },
  ],
  [
    'openclaw skills install git:acme/tools@v2 --as kit --global',
    { source: 'git:acme/tools@v2', as: 'kit', into: { agent: 'openclaw' } },
  ],
  [
    'gh skill install acme/tools pdf@v1 --dir /d',
    { source: 'github:acme/tools', skills: ['pdf'], ref: 'v1', into: { path: '/d' } },
  ],
  [
    'python3 /s/install-skill-from-github.py --repo acme/tools --path skills/pdf',
    { source: 'github:acme/tools/skills/pdf' },
  ],
])('reads the source and the destination of %s', (command, expected) => {
  expect(followCommand(command, '/')).toMatchObject([expected]);
});

it('gives up on a command that would take long to follow', () => {
  expect(followCommand('f() { f; f; }; f; cp -r x ~/.claude/skills', join(home(), 'shop'))).toEqual([
    { kind: 'unseen' },
  ]);
});
