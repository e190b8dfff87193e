kind: capabilities
# Version control, build tools and registries.
entries:
  - command: 'git {diff,log,show,grep,blame,ls-files,status,shortlog}'
    options: -C -c
    file_read: open
    examples: [['git diff --staged', 'file_read:open']]
  - command: 'git {commit,merge,rebase,cherry-pick,revert,reset,restore,checkout,switch,stash,mv,rm,clean,worktree add}'
    file_write: open
    examples: ['git rebase main']
  - command: 'git {fetch,pull,ls-remote}'
    net_out: fixed
    examples: [['git fetch origin', 'net_out:fixed']]
  - command: 'git push'
    net_out: open 0
    tags: publish
    examples: [['git push origin main', 'net_out:open']]
  - command: '{gh,glab}'
    options: -R --repo --jq -q --json -t --title -H --label
    without: --version
    net_out: fixed
    cred_access: fixed
    examples: [['gh issue list', 'net_out:fixed cred_access:fixed']]
  - id: forge-publish
    command:
      - '{gh,glab} {issue,pr,mr,discussion} {create,comment,note,edit,update,review,merge,close,approve}'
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
  - command: ['{npm,pnpm,yarn} {audit,outdated,view,info,search}', '{pip-audit,snyk,osv-scanner,cargo audit}', '{docker,podman,ollama} pull', '{clawhub,clawdhub,skills,brew} {search,find}']
    net_out: fixed
    examples: [['npm audit', 'net_out:fixed']]
  - id: build-tool
    command: '{npm,pnpm,yarn,pip,pip3,uv,poetry,cargo,go,dotnet,mvn,gradle,gradlew,make,cmake,gcc,clang,java,javac,xcodebuild,pytest,jest,vitest,brew,apt,conda,date,bc,seq,expr,mktemp,kill,pkill,pgrep,hostname,whoami,id,open,xdg-open,say,afplay,pbcopy,ssh-add,ssh-agent,ssh-keygen,journalctl,realpath,readlink,tput,clear,uuidgen,nano,vim,code}'
    tags: tool
  - command: '{docker,podman} run'
    options: -e --env -v --volume --name --network
    when: { '-p --publish': '^(0\.0\.0\.0:)?[\d…]+:' }
    net_in: open
    tags: guess
    examples: ['docker run -p 8080:80 nginx']
    misses: ['docker run -p 127.0.0.1:8080:80 nginx']
  - command: 'kubectl port-forward'
    net_in: --address =127.0.0.1
    examples: [['kubectl port-forward svc/web 8080:80', 'net_in:fixed']]
  - command: ['{psql,mysql,mongosh,redis-cli,sqlcmd,pg_dump,mysqldump,clickhouse-client}']
    net_out: fixed
    cred_access: fixed
    examples: ['psql -c "select 1"']
