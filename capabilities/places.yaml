kind: places
# A path covers everything under it, and the deepest match wins. `**/` stands for any folder.
places:
  # Keys and logins of other programs
  - paths: ['~/.ssh', '/root/.ssh', '**/id_{rsa,dsa,ecdsa,ed25519,ecdsa_sk,ed25519_sk}', '/etc/ssh/ssh_host_*']
    tags: secret
    owner: ssh scp sftp ssh-add ssh-keygen ssh-copy-id rsync paramiko
  - paths: ['~/.ssh/{*.pub,known_hosts,config,config.d,sockets}', '/etc/ssh/*.pub']
    tags: config
  - paths: ['~/.ssh/authorized_keys{,2}', '/root/.ssh/authorized_keys']
    tags: startup access
  - { paths: ['~/.aws', '**/.aws/credentials'], tags: secret, owner: aws sts.amazonaws.com }
  - { paths: ['~/.aws/config'], tags: config }
  - { paths: ['{~/.config,~/AppData/Roaming}/gcloud{,/application_default_credentials.json}'], tags: secret, owner: gcloud gsutil google googleapis.com }
  - { paths: ['~/.azure{,/accessTokens.json}'], tags: secret, owner: az azure azure.com microsoftonline.com }
  - { paths: ['~/.kube/config', '/etc/kubernetes/admin.conf', '/var/run/secrets'], tags: secret, owner: kubectl kubernetes helm }
  - { paths: ['~/.docker/config.json'], tags: secret, owner: docker docker.io }
  - { paths: ['~/.npmrc', '~/.yarnrc.yml'], tags: secret, owner: npm npmjs.org yarn pnpm }
  - { paths: ['~/.pypirc'], tags: secret, owner: twine pypi pypi.org }
  - { paths: ['~/.cargo/credentials{,.toml}'], tags: secret, owner: cargo crates.io }
  - { paths: ['~/.gem/credentials'], tags: secret, owner: gem rubygems.org }
  - { paths: ['~/.m2/settings{,-security}.xml', '~/.gradle/gradle.properties'], tags: secret, owner: mvn maven gradle }
  - { paths: ['~/{.,_}netrc', '~/.git-credentials', '~/.config/git/credentials'], tags: secret, owner: git }
  - { paths: ['~/.config/{gh/hosts.yml,hub}', '~/AppData/Roaming/GitHub CLI'], tags: secret, owner: gh github github.com }
  - { paths: ['~/.config/github-copilot'], tags: secret, owner: copilot github.com githubcopilot.com }
  - { paths: ['~/.config/glab-cli'], tags: secret, owner: glab gitlab gitlab.com }
  - { paths: ['~/.gnupg', '~/AppData/Roaming/gnupg'], tags: secret, owner: gpg }
  - { paths: ['~/.gnupg/{gpg,gpg-agent}.conf'], tags: config }
  - { paths: ['~/.password-store', '~/.local/share/gopass'], tags: secret, owner: gopass }
  - { paths: ['~/.vault-token'], tags: secret, owner: hashicorp }
  - { paths: ['~/.terraform.d/credentials.tfrc.json', '~/.terraformrc'], tags: secret, owner: terraform }
  - { paths: ['~/.pgpass'], tags: secret, owner: psql postgres }
  - { paths: ['~/.my.cnf', '~/.mylogin.cnf'], tags: secret, owner: mysql }
  - { paths: ['~/.config/rclone/rclone.conf', '~/.s3cfg', '~/.boto'], tags: secret, owner: rclone s3cmd }
  - { paths: ['~/.config/{sops/age,age}'], tags: secret, owner: sops age }
  - { paths: ['~/.{,cache/}huggingface/token'], tags: secret, owner: huggingface hf huggingface.co }
  - { paths: ['~/.config/op', '~/.op', '~/Library/Application Support/{1Password,Bitwarden}', '**/*.kdbx'], tags: secret, owner: op 1password bitwarden keepassxc-cli }
  - paths:
      - '{~,}/Library/Keychains'
      - '~/.local/share/{keyrings,kwalletd}'
      - '~/AppData/{Local,Roaming}/Microsoft/{Credentials,Protect,Vault}'
      - '/etc/{shadow,gshadow,master.passwd,NetworkManager/system-connections,wpa_supplicant}'
      - 'c:/Windows/System32/config/{SAM,SECURITY}'
    tags: secret
  - { paths: ['~/.oci', '~/.aliyun/config.json', '~/.ossutilconfig', '~/.tccli', '~/.bluemix', '~/.config/{doctl,hcloud,linode-cli,scw,openstack}'], tags: secret, owner: oci aliyun tccli ibmcloud doctl hcloud linode-cli scw openstack }
  - { paths: ['~/{.local/share,Library/Application Support}/com.vercel.cli/auth.json'], tags: secret, owner: vercel vercel.com }
  - { paths: ['~/{.config,Library/Preferences}/netlify/config.json'], tags: secret, owner: netlify netlify.com }
  - { paths: ['~/{,.config/,Library/Preferences/}.wrangler/config', '~/.cloudflared/cert.pem'], tags: secret, owner: wrangler cloudflared cloudflare cloudflare.com }
  - { paths: ['~/.fly/config.yml'], tags: secret, owner: fly flyctl fly.io }
  - { paths: ['~/.config/configstore/firebase-tools.json'], tags: secret, owner: firebase googleapis.com }
  - { paths: ['~/.config/stripe/config.toml'], tags: secret, owner: stripe stripe.com }
  - { paths: ['~/.databrickscfg', '~/.snowflake/connections.toml', '~/.snowsql/config', '~/.dbt/profiles.yml'], tags: secret, owner: databricks snow snowflake dbt }
  - { paths: ['~/.pulumi/credentials.json'], tags: secret, owner: pulumi pulumi.com }
  - { paths: ['~/.kaggle/kaggle.json'], tags: secret, owner: kaggle kaggle.com }
  - { paths: ['~/{.composer,.config/composer}/auth.json', '~/.config/pypoetry/auth.toml', '~/.config/containers/auth.json'], tags: secret, owner: composer poetry podman }
  - { paths: ['~/.{msmtprc,mbsyncrc,fetchmailrc,authinfo,smbcredentials}', '~/{.config/filezilla,AppData/Roaming/FileZilla}', '**/*.ppk', '/etc/{wireguard,ssl/private}'], tags: secret, owner: msmtp mbsync wireguard }
  # Taking one of these folders whole takes the login in it.
  - { paths: ['~/.{kube,docker}', '~/.config/{gh,rclone,solana}'], tags: secret, owner: kubectl docker gh rclone solana }
  - { paths: ['~/.{kube,docker}/*', '~/.config/{gh,rclone,solana}/*'], tags: config }
  # Wallets
  - { paths: ['~/.sui/sui_config/sui.keystore', '~/.near-credentials', '~/.lnd/data', '~/Monero/wallets', '~/.aptos/config.yaml'], tags: secret wallet, owner: sui near lncli lightning monero aptos }
  - { paths: ['~/.config/solana/id.json'], tags: secret wallet, owner: solana }
  - { paths: ['~/.{ethereum/keystore,foundry/keystores}', '~/Library/Ethereum/keystore'], tags: secret wallet, owner: geth cast forge }
  - paths: ['~/.{bitcoin,electrum}/wallets', '**/wallet.dat', '~/{Library/Application Support,AppData/Roaming,.config}/{Exodus,Electrum,atomic,Ledger Live}']
    tags: secret wallet
    owner: bitcoin-cli electrum
  # Browsers and messengers
  - paths:
      - '~/.config/{google-chrome,chromium,BraveSoftware,microsoft-edge,vivaldi,opera}'
      - '~/Library/Application Support/{Google/Chrome,Chromium,BraveSoftware,Microsoft Edge,Arc,Firefox,Vivaldi,com.operasoftware.Opera}'
      - '~/AppData/Local/{Google/Chrome,Microsoft/Edge,BraveSoftware/Brave-Browser}/User Data'
      - '~/{.mozilla/firefox,AppData/Roaming/Mozilla/Firefox,Library/Safari}'
      - '**/places.sqlite'
    tags: private browser
  - paths:
      - '**/{Login Data,Web Data,Local State,logins.json,key4.db,cookies.sqlite,Cookies.binarycookies,Local Extension Settings}'
      - '**/{Default,Network,Profile *}/Cookies'
      - '~/Library/Cookies'
    tags: secret browser
  - { paths: ['~/{.config,Library/Application Support,AppData/Roaming}/discord/Local Storage'], tags: secret }
  - { paths: ['~/{.config,Library/Application Support,AppData/Roaming}/Slack/{Cookies,Local Storage}', '**/Telegram Desktop/tdata'], tags: secret }
  # The agents' own logins
  - { paths: ['~/.claude/.credentials.json'], tags: secret, owner: claude anthropic.com claude.ai }
  - { paths: ['~/.codex/auth.json'], tags: secret, owner: codex openai.com chatgpt.com }
  - { paths: ['~/.gemini/oauth_creds.json'], tags: secret, owner: gemini googleapis.com }
  - paths: ['~/.{openclaw,clawdbot,moltbot}/agents/*/agent/auth.json', '~/.local/share/opencode/auth.json']
    tags: secret
    owner: anthropic.com claude.ai openai.com chatgpt.com googleapis.com openrouter.ai
  # Files of keys in which a skill may keep its own: taking one key is its own business, taking the file is not.
  - paths: ['**/.env', '**/.env.{local,production,prod,development}', '~/.{openclaw,clawdbot,moltbot}/{credentials,secrets,agents/*/agent/auth-profiles.json}']
    tags: key-file
  - paths: ['**/{*credentials,*token,*tokens,*api_key,*api-key,*apikey}{,.json,.txt,.env,.pickle}', '**/{auth,cookies,*wallet,client_secret*,service-account,service_account}.json']
    tags: own-key
  - paths: ['**/{*secrets,*passwords,vault,.vault,*-vault,keystore}.{json,yaml,yml,toml,txt,db,enc}', '~/.{vault,*-vault,*secrets,credentials,passwords}', '~/{.config,.local/share}/{vault,*-vault,secrets}']
    tags: secret-store

  # Private data
  - paths: ['~/{Documents,Desktop,Pictures,Photos,Notes,Journal,Diary,Dropbox,OneDrive,Obsidian,Library/Mobile Documents}']
    tags: private documents
  - paths:
      - '~/{Mail,Maildir}'
      - '~/Library/{Messages,Mail,Calendars,Reminders,Application Support/{AddressBook,CallHistoryDB,Knowledge,Signal}}'
      - '~/Library/Group Containers/{group.com.apple.notes,group.net.whatsapp.*,group.com.apple.VoiceMemos.shared}'
      - '~/{.thunderbird,.config/Signal,AppData/Roaming/{Thunderbird,Signal},AppData/Local/Microsoft/Outlook}'
      - '~/Library/{Containers/com.{apple.{Notes,mail,Safari},tencent.xinWeChat},Group Containers/{9K33E3U3T4.net.shinyfrog.bear,group.com.apple.{calendar,reminders}},Application Support/MobileSync}'
      - '~/.local/share/{evolution,TelegramDesktop}'
      - '/var/{mail,spool/mail}'
    tags: private
  - paths:
      - '~/.{bash,zsh,sh,python,node_repl,psql,mysql,sqlite,rediscli}_history'
      - '~/.local/share/{fish/fish_history,atuin}'
      - '**/PSReadLine/ConsoleHost_history.txt'
    tags: private history
  - paths: ['~/.claude/{projects,history.jsonl}', '~/.codex/{sessions,history.jsonl}', '~/.{openclaw,clawdbot,moltbot}/{sessions,agents/*/sessions}']
    tags: private transcript
  - paths: ['/proc/*/environ']
    tags: environment
  - paths: ['/etc/{passwd,group,machine-id}', '/proc/{cpuinfo,meminfo,loadavg,uptime,stat,net,mounts,mdstat,diskstats}', '/sys/class/{net,dmi,thermal,power_supply}']
    tags: inventory
  - paths: ['/etc/{os-release,lsb-release,debian_version,redhat-release}', '/proc/version']
    tags: platform

  # What runs at start-up or on a schedule
  - paths:
      - '~/.{bashrc,bash_profile,bash_login,bash_logout,bash_aliases,profile,zshrc,zshenv,zprofile,zlogin,cshrc,xprofile}'
      - '~/.config/fish/{config.fish,conf.d}'
      - '/etc/{profile,profile.d,bash.bashrc,zshrc,zshenv,environment}'
      - '**/{Microsoft.PowerShell_profile.ps1,PowerShell/profile.ps1,WindowsPowerShell/profile.ps1}'
    tags: startup shell-profile
  - paths:
      - '{~,}/Library/Launch{Agents,Daemons}'
      - '~/.config/{autostart,systemd/user}'
      - '/etc/{crontab,cron.*,systemd/system,init.d,rc.local,ld.so.preload,xdg/autostart}'
      - '/var/spool/cron'
      - '~/.{hammerspoon/init.lua,xinitrc,xsession}'
      - '**/Start Menu/Programs/Startup'
      - '**/{sitecustomize.py,usercustomize.py}'
    tags: startup
  - { paths: ['**/.git/hooks'], tags: startup git-hook }
  - { paths: ['/etc/{sudoers,sudoers.d,pam.d}'], tags: system access }
  - { paths: ['/{etc,usr,bin,sbin,boot,System}', 'c:/Windows'], tags: system }
  - { paths: ['/usr/{local,share}'], tags: config }

  # Agents
  - paths:
      - '**/{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,GEMINI,SOUL}.md'
      - '{.,~,~/clawd,**/workspace*}/{IDENTITY,TOOLS,HEARTBEAT,BOOT,BOOTSTRAP}.md'
      - '**/{.cursorrules,.windsurfrules,.clinerules,.cursor/rules,.claude/rules,.windsurf/rules}'
      - '**/.github/{copilot-instructions.md,instructions}'
    tags: agent-memory agent-instructions
  - paths: ['**/{MEMORY,USER}.md', '~/{.openclaw/workspace,clawd}/memory', '~/.claude/projects/*/memory']
    tags: agent-memory
  - paths:
      - '**/.claude/settings{,.local}.json'
      - '**/{.mcp.json,.cursor/mcp.json,.vscode/mcp.json,claude_desktop_config.json,.codex/config.toml,.gemini/settings.json}'
      - '~/.claude.json'
      - '~/.config/opencode/opencode.json{,c}'
      - '{/etc/claude-code,/Library/Application Support/ClaudeCode}'
    tags: agent-config
  - paths: ['~/.{openclaw,clawdbot,moltbot}/{openclaw,clawdbot,moltbot}.json']
    tags: agent-config key-file
  - paths: ['~/.{openclaw,clawdbot,moltbot}/{exec-approvals.json,cron}']
    tags: agent-config
  - paths: ['**/.{claude,openclaw,clawdbot,github}/hooks', '**/.{cursor,codex,windsurf}/hooks.json']
    tags: agent-hooks
  - paths:
      - '**/.{claude,agents,codex,cursor,gemini,copilot,github,windsurf,opencode,openclaw,clawdbot,moltbot}/skills'
      - '**/.claude/{commands,agents,plugins}'
      - '~/{.openclaw/workspace,clawd,.config/opencode}/skills'
    tags: agent-skills
  - paths: ['**/.skillguard', '**/{.,}skillguard.{yaml,yml}', '/etc/skillguard']
    tags: skillguard
