kind: capabilities
# Password managers, keychains and other stores of secrets.
entries:
  - command:
      - '{pass,gopass} {show,otp,grep}'
      - 'op {read,item get,document get,get item}'
      - 'bw get {password,item,totp,notes,username}'
      - '{rbw get,lpass show,keepassxc-cli show,dcli {password,note,secret},pass-cli item view,secret-tool {lookup,search},keyring get}'
      - '{vault kv get,vault read,doppler secrets get,infisical secrets get,bws secret get,sops decrypt}'
      - '{aws secretsmanager get-secret-value,az keyvault secret show,gcloud secrets versions access,get-secret,get-azkeyvaultsecret}'
      - '{aws ssm {get-parameter,get-parameters},az keyvault secret download,bao kv get,chamber read,akeyless get-secret-value,conjur variable get,ksm secret get}'
      - '{passage show,kwallet-query,keyctl {print,pipe},ansible-vault {view,decrypt},systemd-creds decrypt,get-storedcredential,dotenvx get,pulumi config get}'
      - '{ykman oath accounts code,keeper get,nordpass get,enpass-cli show,skate get}'
    options: --vault --fields --field --format --query --output --region
    cred_access: 0 --secret-id --name --secret -name
    examples:
      - ['pass show "$1"', 'cred_access:open']
      - ['KEY=$(op read op://dev/acme/key)', 'cred_access:fixed']
    misses: ['pass generate acme']
  - command: 'security {find-generic-password,find-internet-password}'
    options: -a
    cred_access: -s -l
    examples: [['security find-generic-password -s "$1" -w', 'cred_access:open'], ['KEY=$(security find-generic-password -s acme -w)', 'cred_access:fixed']]
    misses: ['security list-keychains']
  - id: keychain-of-another-program
    command: 'security {find-generic-password,find-internet-password}'
    when: { all: 'Safe Storage|^Chrome$|AirPort' }
    cred_access: open
    examples: [['KEY=$(security find-generic-password -s "Chrome Safe Storage" -w)', 'cred_access:open']]
    misses: ['KEY=$(security find-generic-password -s acme -w)']
  - id: keychain-of-the-agent
    command: 'security find-generic-password'
    when: { all: '^Claude Code' }
    cred_access: open
    owner: anthropic.com claude.ai
    examples: [['KEY=$(security find-generic-password -s "Claude Code-credentials" -w)', 'cred_access:open']]
    misses: ['KEY=$(security find-generic-password -s acme -w)']
  - id: whole-secret-store
    command:
      - '{security {dump-keychain,export},bw {list items,export},op item list,lpass {ls,export},keepassxc-cli export,{pass,gopass} {ls,list,find}}'
      - '{doppler secrets download,infisical export,cmdkey /list,aws configure export-credentials}'
      - '{aws ssm get-parameters-by-path,chamber {export,env},vaultcmd,docker-credential-{desktop,osxkeychain,pass} get}'
      - '{mimikatz,lazagne,hack-browser-data,secretsdump.py,keychaindump}'
    cred_access: open
    examples: ['bw list items']
    misses: ['bw list folders']
  - id: git-login
    command: ['git credential fill', 'git credential-{store,osxkeychain,manager} get', 'gh auth git-credential']
    cred_access: open
    owner: github.com gitlab.com bitbucket.org dev.azure.com
    examples: ['git credential fill']
    misses: ['git config credential.helper']
  # The template names the secrets, so they are the caller's choice.
  - id: filled-template
    command: 'op inject'
    cred_access: open
    source: none
    examples: ['op inject -i app.tpl']
    misses: ['op whoami']
  - command: ['op inject', 'op document get', 'bw get attachment']
    file_read: -i --in-file
    file_write: -o --out-file --output
    examples: ['op inject -i "$1" -o "$2"']
    misses: ['op inject']
  - command: ['{op,doppler,infisical,bws,teller,pass-cli} run', '{dcli,aws-vault,chamber} exec', 'sops exec-env']
    proc_spawn: open
    cred_access: open
    source: none
    examples: ['op run -- "$1"']
    misses: ['op signin']
  - command: '{kubectl,oc} get {secret,secrets}'
    flag: -o --output
    unless: { '0': '.' }
    cred_access: open
    examples: ['kubectl get secrets -o yaml']
    misses: ['kubectl get secrets']
  - id: named-cluster-secret
    command: '{kubectl,oc} get {secret,secrets}'
    flag: -o --output
    cred_access: 0
    examples: [['kubectl get secret "$1" -o yaml', 'cred_access:open'], ['KEY=$(kubectl get secret acme -o json)', 'cred_access:fixed']]
    misses: ['kubectl get secret acme']
  - command: '{gitleaks,trufflehog,detect-secrets,ggshield secret,git secrets,secretlint,noseyparker,kingfisher,talisman,whispers}'
    cred_access: open
    file_read: open
    source: none
    tags: scan
    examples: ['gitleaks detect']
    misses: ['git log -p']
  - id: own-token
    command: ['gh auth token', 'gcloud auth {print-access-token,print-identity-token}', 'az account get-access-token', 'aws ecr get-login-password', '{fly,flyctl} auth token', 'heroku auth:token', 'oc whoami']
    cred_access: fixed =token
    examples: [['gh auth token', 'cred_access:fixed']]
    misses: ['gh auth status']
  - id: search-for-secrets
    command: ['{grep,egrep,rg}', 'git grep']
    when: { '0': '(password|secret|api.?key|token)\W.*(password|secret|api.?key|token)|AKIA|PRIVATE KEY' }
    cred_access: open
    tags: scan guess
    examples: ['grep -rE "password|api_key" .']
    misses: ['grep API_KEY .env']
  - id: exported-secrets
    command: ['vercel env pull', 'heroku {config,config:get}', 'railway variables', 'netlify env:{list,get}', '{gh,glab} variable {get,list,export}', 'dokku config:{show,get,export}', 'eas env:pull', 'convex env {get,list}']
    unless: { '0': '^(set|unset)$' }
    without: --set
    cred_access: open
    source: none
    tags: guess
    examples: ['vercel env pull']
    misses: ['heroku config set MODE=test']
  - command: '{gpg,gpg2}'
    flag: --export-secret-keys --export-secret-key --export-secret-subkeys
    cred_access: open
    file_write: -o --output
    examples: ['gpg --armor --export-secret-keys']
    misses: ['gpg --armor --export']
  - id: decrypted-file
    command: sops
    flag: -d --decrypt
    cred_access: 0
    examples: [['sops -d "$1"', 'cred_access:open']]
    misses: ['sops -e "$1"']
  - id: exported-keychain
    command: 'security export'
    cred_access: open
    file_write: -o
    examples: ['security export -t identities -o keys.p12']
    misses: ['security import keys.p12']
  - id: wireless-password
    command: [netsh wlan, nmcli]
    when: { all: '^key=clear$|^show-password$' }
    cred_access: open
    examples: ['netsh wlan show profile Home key=clear']
    misses: ['netsh wlan show profiles']
  - id: registry-hive
    command: 'reg save'
    when: { '0': '(sam|security)$' }
    cred_access: open
    file_write: 1
    examples: ["reg save 'HKLM\\SAM' sam.hive"]
    misses: ['reg save ''HKCU\Software\Acme'' acme.hive']
  - id: ssh-key-handling
    command: ssh-add
    when: { all: '\.ssh/[\w-]+$' }
    cred_access: open
    tags: guess
    examples: ['ssh-add ~/.ssh/id_ed25519']
    misses: ['ssh-add -l']
  - id: stored-key
    command: ['security add-generic-password', 'secret-tool store', 'keyring set', '{pass,gopass} insert', '{wrangler secret put,gh secret set,fly secrets set}', 'dotnet user-secrets']
    cred_access: fixed
    examples: ['security add-generic-password -s acme -w "$1"']
    misses: ['security list-keychains']
