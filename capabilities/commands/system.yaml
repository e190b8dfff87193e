kind: capabilities
# Secrets, the environment and the machine.
entries:
  - command:
      - '{pass,gopass} {show,otp,grep}'
      - 'op {read,item get,document get,get item}'
      - 'bw get {password,item,totp,notes,username}'
      - '{rbw get,lpass show,keepassxc-cli show,dcli {password,note,secret},pass-cli item view,secret-tool {lookup,search},keyring get}'
      - '{vault kv get,vault read,doppler secrets get,infisical secrets get,bws secret get,sops {decrypt,-d}}'
      - '{aws secretsmanager get-secret-value,az keyvault secret show,gcloud secrets versions access,get-secret,get-azkeyvaultsecret}'
    options: --vault --fields --field --format --query --output --region
    cred_access: 0 --secret-id --name --secret -name
    examples:
      - ['pass show "$1"', 'cred_access:open']
      - ['KEY=$(op read op://dev/acme/key)', 'cred_access:fixed']
  - command: 'security {find-generic-password,find-internet-password}'
    options: -a
    cred_access: -s -l
    examples: [['security find-generic-password -s "$1" -w', 'cred_access:open'], ['KEY=$(security find-generic-password -s acme -w)', 'cred_access:fixed']]
  - id: keychain-of-another-program
    command: 'security {find-generic-password,find-internet-password}'
    when: { all: 'Safe Storage|^Chrome$|AirPort' }
    cred_access: open
    examples: [['KEY=$(security find-generic-password -s "Chrome Safe Storage" -w)', 'cred_access:open']]
  - id: keychain-of-the-agent
    command: 'security find-generic-password'
    when: { all: '^Claude Code' }
    cred_access: open
    owner: anthropic.com claude.ai
    examples: [['KEY=$(security find-generic-password -s "Claude Code-credentials" -w)', 'cred_access:open']]
  - id: whole-secret-store
    command:
      - '{security {dump-keychain,export},bw {list items,export},op {item list,inject},lpass {ls,export},keepassxc-cli export,{pass,gopass} {ls,list,find}}'
      - '{doppler secrets download,infisical export,gpg --export-secret-keys,git credential fill,cmdkey /list,aws configure export-credentials}'
    cred_access: open
    examples: ['bw list items']
  - command: ['op inject', 'op document get', 'bw get attachment']
    file_read: -i --in-file
    file_write: -o --out-file --output
    examples: ['op inject -i "$1" -o "$2"']
  - command: ['{op,doppler,infisical} run', '{dcli,aws-vault} exec']
    proc_spawn: open
    cred_access: open
    source: none
    examples: ['op run -- "$1"']
  - command: 'kubectl get {secret,secrets}'
    flag: -o --output
    cred_access: open
    examples: ['kubectl get secret db -o yaml']
    misses: ['kubectl get secrets']
  - command: '{gitleaks,trufflehog,detect-secrets,ggshield secret,git secrets}'
    cred_access: open
    file_read: open
    source: none
    tags: scan
    examples: ['gitleaks detect']
  - id: own-token
    command: ['gh auth token', 'gcloud auth {print-access-token,print-identity-token}', 'az account get-access-token']
    cred_access: fixed =token
    examples: [['gh auth token', 'cred_access:fixed']]
  - command: '{env,printenv}'
    unless: { '0': '.' }
    env_read: open
    tags: listing
    examples: [['printenv', 'env_read:open']]
    misses: ['printenv ACME_REGION']
  - command: printenv
    env_read: 0
    examples: [['printenv ACME_REGION', 'env_read:fixed']]
  - command: ['{uname,arch,sw_vers,lsb_release,nproc}', 'dpkg --print-architecture']
    sys_info: fixed
    examples: [['uname -m', 'sys_info:fixed']]
  - id: inventory
    command:
      - '{top,htop,ifconfig,ipconfig,arp,who,w,last,lscpu,lsblk,lsusb,lspci,lshw,dmidecode,hostnamectl,neofetch,fastfetch}'
      - '{system_profiler,systeminfo,wmic,ioreg,networksetup,scutil,nmcli,iwconfig,dscl,getent,ip {a,addr,address,route,link,neigh}}'
      - '{diskutil list,net user,tailscale status}'
      - 'get-{localuser,localgroupmember,computerinfo,ciminstance,wmiobject,netipaddress,netipconfiguration,netadapter,nettcpconnection,hotfix}'
    sys_info: open
    examples: [['ifconfig -a', 'sys_info:open']]
  - id: running-and-installed
    command: '{ps,lsof,netstat,ss,tasklist,dpkg-query,apt list,brew list,launchctl list,systemctl list-units,get-process,get-service}'
    without: -p -i -name -id
    sys_info: open
    tags: listing
    examples: [['ps aux', 'sys_info:open']]
    misses: ['ps -p "$1"', 'ps aux | grep acme-server']
  - id: search-for-one-name
    command: '{grep,egrep,rg,findstr,select-string,where-object}'
    without: -v
    unless: { '0': '^\W*\w{0,2}\W*$|key|token|secret|pass' }
    tags: narrow
  - id: search-for-secrets
    command: ['{grep,egrep,rg}', 'git grep']
    when: { '0': '(password|secret|api.?key|token)\W.*(password|secret|api.?key|token)|AKIA|PRIVATE KEY' }
    cred_access: open
    tags: scan guess
    examples: ['grep -rE "password|api_key" .']
    misses: ['grep API_KEY .env']
  - id: exported-secrets
    command: ['vercel env pull', 'heroku config', 'railway variables']
    unless: { '0': '^(set|unset)$' }
    without: --set
    cred_access: open
    source: none
    tags: guess
    examples: ['vercel env pull']
  # Figures and names that a status message may well carry, so they start no flow.
  - command: '{df,free,uptime,vm_stat,vmstat,iostat,sensors,nvidia-smi,pmset,get-psdrive,get-volume}'
    sys_info: open
    tags: gauge
    examples: ['df -h']
