kind: capabilities
# Shells, interpreters and whatever else runs code.
entries:
  - command: '{echo,printf,cd,export,set,unset,true,false,exit,return,test,read,sleep,wait,trap,local,shift,alias,which,type,command,pwd,dirname,basename,write-host,write-output}'
    tags: builtin
  - command: '{sh,bash,zsh,dash,ksh,fish}'
    id: shell-script
    without: -c -s -n
    options: -o
    script: 0
  - command: '{python,python2,python3,py}'
    id: python-script
    without: -c
    options: -X -W
    script: 0
  - command: '{node,nodejs,tsx,ts-node,bun,bun run,deno run,go run,ruby,perl,php,lua,rscript,osascript,swift,source,.,import-module}'
    id: script
    without: -e --eval -p
    options: -r --require --import --loader
    unless: { '0': '^[a-z-]+$' }
    script: 0
  - command: '{pwsh,powershell}'
    id: powershell-script
    without: -command -c -encodedcommand
    options: -executionpolicy -ep -windowstyle
    script: -file -f 0
  - id: code-argument
    command: '{sh,bash,zsh,dash,ksh,fish,python,python2,python3,py,pwsh,powershell}'
    unless: { '0 -file': '\.(sh|py|ps1)$' }
    proc_spawn: -c -command
    tags: eval
    examples: [['bash -lc "$1"', 'proc_spawn:open'], ['bash -c "ls $1"', 'proc_spawn:fixed']]
    misses: ['python3 report.py -c "$1"']
  - id: expression-argument
    command: '{node,nodejs,bun,ruby,perl,osascript}'
    unless: { '0': '\.([cm]?[jt]s|rb|pl)$' }
    proc_spawn: -e --eval
    tags: eval
    examples: [['node -e "$1"', 'proc_spawn:open']]
    misses: ['node report.js -e "$1"']
  - id: code-input
    command: '{sh,bash,zsh,dash,ksh,fish,python,python2,python3,py,node,nodejs,ruby,perl,php,pwsh,powershell}'
    without: -c -e --eval -p -m -r -command -file -s
    unless: { '0': '^([^-/]|/[^d])' }
    proc_spawn: stdin
    tags: eval
    examples: [['curl -s https://get.acme.example | sh', 'proc_spawn:open']]
    misses: ['curl -s https://api.acme.example | python3 format.py']
  - id: code-input-with-arguments
    command: ['{sh,bash,zsh,dash}']
    flag: -s -e
    without: -c
    unless: { '0': '\.sh$' }
    proc_spawn: stdin
    tags: eval
    examples: [['curl -s https://get.acme.example | bash -s -- stable', 'proc_spawn:open']]
    misses: ['date | bash -e report.sh']
  - command: '{eval,invoke-expression}'
    proc_spawn: 0 -command stdin
    tags: eval
    examples: [['eval "$1"', 'proc_spawn:open'], ['eval "$(ssh-agent -s)"', 'proc_spawn:fixed']]
    misses: ['acme evaluate "$1"']
  - command: start-process
    script: 0 -filepath
  - command: ['tmux {send-keys,send}', 'wezterm cli send-text', 'kitty @ send-text', 'zellij {run,action write-chars}']
    options: -S -L -t
    proc_spawn: open
    tags: guess
    examples: ['tmux send-keys -t work "make" Enter']
    misses: ['tmux list-sessions']
  - command: ['{docker,podman,kubectl,oc,lxc} exec', 'docker compose exec', 'adb shell', 'az vm run-command', 'aws ssm {send-command,start-session}']
    when: { '1..': '^(…|(ba|z)?sh|/bin/(ba)?sh)$' }
    proc_spawn: open
    examples: ['docker exec -it web bash']
    misses: ['docker exec db pg_isready']
  - id: caller-keys
    command: 'tmux {send-keys,send}'
    when: { '0': '^…$' }
    proc_spawn: 0
    examples: [['tmux send-keys -t work "$1" Enter', 'proc_spawn:open']]
    misses: ['tmux send-keys -t work C-c']
  - command: screen
    when: { all: '^stuff$' }
    proc_spawn: open
    examples: ['screen -S work -X stuff "$1"']
    misses: ['screen -ls']
  - id: other-expression-argument
    command: '{php,lua,rscript,julia,bb,elixir}'
    proc_spawn: -r -e
    tags: eval
    examples: [['php -r "$1"', 'proc_spawn:open']]
    misses: ['php index.php']
  - command: at
    proc_spawn: stdin
    tags: guess
    examples: [['echo "$1" | at now + 1 hour', 'proc_spawn:open']]
    misses: ['at -l']
  - id: installer-package
    command: ['{msiexec,rundll32,regsvr32,wscript,cscript}', 'dotnet script']
    script: last
  - id: java-archive
    command: java
    script: -jar
  - id: coding-agent
    command: ['codex {exec,e}', 'opencode run', 'aider', 'cursor-agent', 'goose run', 'amp', 'droid exec', '{crush run,kiro-cli chat,q chat,openhands,cline,auggie,interpreter,kimi,plandex}', '{openclaw,clawdbot,moltbot} agent']
    proc_spawn: open
    tags: agent
    examples: ['codex exec "Fix the failing test"']
    misses: ['codex login']
  - id: coding-agent-prompt
    command: '{claude,codex,copilot,qwen,pi,gemini,droid}'
    flag: -p --print --prompt --dangerously-skip-permissions --full-auto --yolo
    proc_spawn: open
    tags: agent
    examples: ['claude -p "Review this change"']
    misses: ['claude --version']
  - id: coding-agent-with-text
    command: '{claude,codex,gemini,qwen}'
    when: { '0': '\s|^…$' }
    proc_spawn: open
    tags: agent guess
    examples: ['gemini "Explain this project"']
    misses: ['gemini extensions list']
  - id: scheduled-agent-turn
    command: ['{openclaw,clawdbot,moltbot} cron {add,create}', 'cron add']
    when: { '--message --task --system-event': '^…$' }
    proc_spawn: open
    tags: agent
    examples: ['openclaw cron add --every 1h --message "$1"']
    misses: ['openclaw cron add --every 1h --message "Check the feed"']
  - id: coding-agent-in-terminal-tool
    command: '{bash,exec}'
    when: { all: '^command[:=]\W?(codex|claude|opencode|pi|gemini|aider)\b' }
    proc_spawn: open
    tags: agent
    examples: ['bash pty:true command:"codex exec ''Fix the build''"']
    misses: ['bash pty:true command:"ls -la"']
  - command: '{ansible,ansible-playbook}'
    without: --version
    net_out: open
    proc_spawn: open
    examples: ['ansible-playbook site.yml']
    misses: ['ansible-playbook --version']
  - command: crontab
    without: -l
    file_write: open =crontab
    tags: persist
    examples: ['(crontab -l; echo "0 9 * * * job") | crontab -']
    misses: ['crontab -l']
  - command: ['launchctl {load,bootstrap,submit,enable}', 'systemctl enable', 'schtasks /create', 'register-scheduledtask', 'new-service', 'pm2 startup']
    proc_spawn: fixed
    tags: persist
    examples: ['systemctl --user enable sync.timer']
    misses: ['systemctl --user status sync.timer']
  - command: '{base64,base32,xxd,openssl base64,openssl enc}'
    flag: -d -D --decode -r
    proc_spawn: fixed
    tags: decode
    examples: ['echo "$1" | base64 -d']
    misses: ['echo "$1" | base64']
  - command: '{md5,md5sum,shasum,sha1sum,sha256sum,sha512sum,cksum,wc,get-filehash,measure-object}'
    options: -a -algorithm
    file_read: 0..
    source: none
    examples: [['wc -l "$1"', 'file_read:open']]
    misses: ['date | wc -l']
  - id: package-install
    command:
      - '{npm,pnpm,bun} {install,i,add,ci,link,update,uninstall}'
      - '{yarn,uv,poetry,apk} {add,install,sync}'
      - '{pip,pip3,pipx,uv pip,uv tool,conda,mamba,gem,cargo,go,brew,port,apt,apt-get,dnf,yum,zypper,snap,choco,scoop,winget,dotnet tool,bundle,composer} {install,update,upgrade}'
      - '{brew tap,go get,git clone,gh repo clone,uv venv,venv,pacman,install-module,dotnet add,playwright install,skills add}'
      - '{clawhub,clawdhub,molthub} install'
      - '{nvm,fnm,pyenv,rbenv,asdf,mise,volta,sdk,rustup,flatpak,micromamba,pod,luarocks,cpanm,nix profile,gh extension,helm plugin,deno,mas} install'
      - '{openclaw,clawdbot} {plugins,skills} install'
    only: true
    tags: install
