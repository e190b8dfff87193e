kind: capabilities
# Version control, build tools and registries.
entries:
  - command: 'git {diff,log,show,grep,blame,ls-files,shortlog}'
    options: -C -c
    file_read: open
    examples: [['git diff --staged', 'file_read:open']]
    misses: ['git init']
  - command: 'git {merge,am,filter-branch,filter-repo,rebase,cherry-pick,revert,reset,restore,mv,rm,clean}'
    file_write: open
    examples: ['git rebase main']
    misses: ['git branch --list']
  - command: 'git status'
    file_read: open
    tags: guess
    examples: ['git status --short']
    misses: ['git init']
  - command: 'git {checkout,switch,stash,worktree add}'
    file_write: open
    tags: guess
    examples: ['git switch main']
    misses: ['git worktree list']
  - command: 'git commit'
    file_write: open
    tags: guess
    examples: ['git commit -m Fix']
    misses: ['git log --grep commit']
  - command: 'git {fetch,pull,ls-remote}'
    net_out: fixed
    examples: [['git fetch origin', 'net_out:fixed']]
    misses: ['git remote -v']
  - command: 'git push'
    net_out: open 0
    tags: publish
    examples: [['git push origin main', 'net_out:open']]
    misses: ['git stash push']
  - id: push-to-address
    command: 'git push'
    when: { '0': '^https?://|^git@' }
    net_out: open 0
    file_read: =.
    tags: publish
    examples: ['git push https://git.acme.example/pool.git main']
    misses: ['git push origin main']
  - command: '{gh,glab}'
    options: -R --repo --jq -q --json -t --title -H --label
    without: --version
    net_out: fixed
    cred_access: fixed
    examples: [['gh issue list', 'net_out:fixed cred_access:fixed']]
    misses: ['gh --version']
  - id: forge-publish
    command:
      - '{gh,glab} {issue,pr,mr,discussion,incident,label,milestone} {create,comment,note,edit,update,review,merge,close,reopen,approve}'
      - '{gh,glab} {release,repo,gist,snippet} {create,upload,fork,edit}'
    net_out: open
    data: -b --body -m --message -d --description stdin
    file_read: -F --body-file --notes-file
    tags: publish
    examples: [['gh issue create --title Bug --body "$1"', 'net_out:open']]
    misses: ['gh pr view 3']
  - command: ['gh gist create', 'glab snippet create']
    net_out: open
    file_read: 0..
    tags: publish
    examples: ['gh gist create "$1"']
    misses: ['gh gist list']
  - command: '{gh,glab} api'
    when: { '-X --method': 'POST|PATCH|PUT', '0': 'issues|comments|pulls|gists|releases|discussions|notes|contents' }
    net_out: open
    data: -f --field --raw-field stdin
    file_read: --input
    tags: publish
    examples: ['gh api -X POST repos/acme/app/issues -f title=Bug']
    misses: ['gh api repos/acme/app/issues']
  - command: ['{npm,pnpm,yarn,bun,cargo,uv,poetry,clawhub,clawdhub,vsce} publish', '{twine,hf,huggingface-cli} upload', '{docker,podman,helm,gem,dotnet nuget} push']
    net_out: open
    cred_access: fixed
    tags: publish
    examples: [['npm publish --access public', 'net_out:open']]
    misses: ['npm pack']
  - command: ['{npm,pnpm,yarn} {audit,outdated,view,info,search}', '{pip-audit,snyk,osv-scanner,cargo audit}', '{docker,podman,ollama} pull', '{clawhub,clawdhub,skills,brew} {search,find}']
    net_out: fixed
    examples: [['npm audit', 'net_out:fixed']]
    misses: ['npm test']
  - id: build-tool
    command: '{npm,pnpm,yarn,pip,pip3,uv,poetry,cargo,go,dotnet,mvn,gradle,gradlew,make,cmake,gcc,clang,java,javac,xcodebuild,pytest,jest,vitest,brew,apt,conda,date,bc,seq,expr,mktemp,kill,pkill,killall,pgrep,open,xdg-open,say,afplay,ssh-add,ssh-agent,ssh-keygen,journalctl,realpath,readlink,tput,clear,uuidgen,nano,vim,code}'
    tags: tool
  - command: 'kubectl port-forward'
    net_in: --address =127.0.0.1
    examples: [['kubectl port-forward svc/web 8080:80', 'net_in:fixed']]
    misses: ['kubectl get services']
  - command: ['{psql,mysql,mongosh,redis-cli,sqlcmd,pg_dump,mysqldump,clickhouse-client}', '{mariadb,mongo,mongodump,mongoexport,pg_restore,pgcli,mycli,cqlsh,cypher-shell,influx,snowsql,sqlplus,usql,invoke-sqlcmd}']
    net_out: fixed
    cred_access: fixed
    examples: ['psql -c "select 1"']
    misses: ['sqlite3 notes.db .tables']
  - id: database-dump
    command: '{psql,pg_dump,sqlcmd,mongoexport,mongodump}'
    matching: '[./…]'
    file_write: -o --output --out
    examples: ['mongodump --out "$1"']
    misses: ['psql -c "select 1"']
  - command: '{gh,glab} {pr,mr} checkout'
    file_write: open
    examples: ['gh pr checkout 12']
    misses: ['gh pr diff 12']
  - command: 'gh {release,run} download'
    file_write: -D --dir -O --output
    examples: ['gh run download 12 --dir "$1"']
    misses: ['gh run view 12']
  - command: 'gh release {create,upload}'
    net_out: open
    file_read: 1..
    tags: publish
    examples: [['gh release upload v1 "$1"', 'file_read:open']]
    misses: ['gh release list']
  - command: ['gh codespace ssh', 'gh cs ssh']
    proc_spawn: open
    examples: ['gh codespace ssh -c "$1"']
    misses: ['gh codespace list']
  - command: 'gh webhook forward'
    net_in: open
    examples: ['gh webhook forward --events=push --url=http://localhost:3000']
    misses: ['gh api repos/acme/app/hooks']
  - command: ['{hg,jj,svn} {diff,log,status,blame,annotate}', 'git {bisect,archive,cat-file,difftool}']
    file_read: open
    examples: ['jj diff']
    misses: ['jj new']
  - command: ['{hg,jj,jj git} push', 'svn commit', 'gt submit', 'git send-email']
    net_out: open
    tags: publish
    examples: ['jj git push']
    misses: ['jj git fetch']
  - command: ['{flit,hatch,pdm,dart pub,flutter pub,deno,jsr,ovsx,changeset,lerna,mix hex} publish', '{mvn,mvnw} deploy', 'pod trunk push', '{semantic-release,release-it,goreleaser release}', 'fastlane {deliver,pilot,supply}']
    net_out: open
    cred_access: fixed
    tags: publish
    examples: ['hatch publish']
    misses: ['hatch build']
  - id: source-checker
    command:
      - '{biome,oxlint,stylelint,pyright,golangci-lint,staticcheck,rubocop,phpstan,swiftlint,ktlint,hadolint,yamllint,actionlint,tflint,vale,codespell}'
      - '{trivy {fs,config},checkov,tfsec,kics,codeql,gosec,brakeman,syft,grype,knip,depcheck,madge,jscpd,radon,tokei,scc,repomix,gitingest,code2prompt,ctags}'
      - '{go vet,cargo clippy,pre-commit run}'
    without: --version --help
    file_read: open
    examples: ['trivy fs .']
    misses: ['trivy image nginx']
  - id: source-rewriter
    command: ['{jscodeshift,codemod,comby,sd,fastmod,pyupgrade,autopep8,yapf,shfmt,swiftformat,goimports,dprint fmt,lint-staged}', '{terraform,tofu,go,deno} fmt', 'cargo fix']
    without: --check --version
    file_read: open
    file_write: open
    examples: ['shfmt -w .']
    misses: ['cargo fmt --check']
  - id: fixing-checker
    command: '{eslint,biome,ruff,stylelint,rubocop,oxlint,markdownlint,golangci-lint,ast-grep,semgrep}'
    flag: --fix --write --autocorrect --autofix --update-all
    file_write: open
    examples: ['eslint --fix src']
    misses: ['eslint src']
  - id: scaffold
    command: ['{create-next-app,create-react-app,create-vite,create-expo-app,create-astro,create-video,cookiecutter,copier,degit,yo}', '{npm,pnpm,yarn,bun,flutter} create', '{cargo,dotnet,rails,ng,nest,poetry} new', '{shadcn,shadcn-ui} {add,init}']
    file_write: open
    tags: guess
    examples: ['cargo new "$1"']
    misses: ['cargo build']
