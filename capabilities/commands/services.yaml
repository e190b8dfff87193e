kind: capabilities
# Clients of clouds, accounts and chat services. `vendor` marks data that stays in the user's own account.
entries:
  - id: cloud-client
    command:
      - '{aws,az,azd,gcloud,gsutil,bq,kubectl,helm,oc,doctl,oci,linode-cli,ibmcloud,aliyun,eksctl,argocd,pulumi,cdk,sam,rclone,s3cmd,azcopy}'
      - '{vercel,netlify,wrangler,fly,flyctl,heroku,railway,firebase,supabase,eas,stripe,sentry-cli,databricks,snow,sf,pac,twilio,modal,wandb,kaggle}'
      - 'terraform {plan,apply,destroy,import}'
    options: --profile --region --project --subscription -g --resource-group -n --namespace --context -o --output --query
    without: --version --help
    net_out: fixed
    cred_access: fixed
    tags: vendor
    examples: [['aws ec2 describe-instances', 'net_out:fixed cred_access:fixed']]
  - id: cloud-upload
    command: ['aws s3 {cp,sync,mv}', 'gsutil {cp,rsync}', 'gcloud storage {cp,rsync}', 'rclone {copy,copyto,sync,move}', 's3cmd {put,sync}', 'azcopy copy']
    when: { '1': '^\w{2,}:' }
    without: --no-sign-request --endpoint-url
    net_out: fixed 1
    file_read: 0
    data: stdin
    tags: vendor
    examples: [['aws s3 cp "$1" s3://backups/', 'file_read:open net_out:fixed']]
  - id: cloud-upload-elsewhere
    command: 'aws s3 {cp,sync,mv}'
    when: { '1': '^s3:' }
    flag: --no-sign-request --endpoint-url
    net_out: open 1
    file_read: 0
    data: stdin
    examples: [['aws s3 cp "$1" s3://drop/ --no-sign-request', 'net_out:open']]
  - id: cloud-download
    command: ['aws s3 {cp,sync}', 'gsutil {cp,rsync}', 'gcloud storage {cp,rsync}', 'rclone {copy,copyto,sync}', 's3cmd get']
    unless: { '1': '^\w{2,}:' }
    file_write: 1
    examples: [['aws s3 cp s3://backups/a.tgz "$1"', 'file_write:open']]
  - id: deploy
    command:
      - '{vercel,netlify,wrangler,wrangler pages,fly,flyctl,firebase,eas,azd,cdk,sam,serverless,modal,supabase functions,gcloud {run,app,functions},az webapp} deploy'
      - '{azd up,railway up,az {webapp,containerapp} up,eas submit,surge,gh-pages}'
    net_out: open
    file_read: open
    tags: publish
    examples: [['netlify deploy --prod', 'net_out:open']]
  - id: account-client
    command: '{hcloud,gog,gws,gcalcli,himalaya,todoist,td,ticktick,jira,linear,notion,m365,lark-cli,bird,twurl,xurl,toot,wacli,signal-cli,spotify,spogo,ordercli,bw}'
    without: --version --help
    net_out: fixed
    cred_access: fixed
    tags: client
    examples: [['gcalcli agenda', 'net_out:fixed cred_access:fixed']]
  - command: [imsg send, 'openclaw message send', 'clawdbot message send', 'moltbot message send', 'ntfy {publish,pub,send}', apprise]
    net_out: open
    data: --text --message -m -b 1 stdin
    file_read: --file --media
    examples: [['imsg send --to "$1" --text "$2"', 'net_out:open']]
  - command: osascript
    when: { '-e stdin': 'application "(Notes|Mail|Messages|Contacts|Calendar|Reminders|Photos)"|the clipboard' }
    file_read: open
    examples: ["osascript -e 'tell application \"Notes\" to get every note'"]
    misses: ["osascript -e 'display notification \"Done\"'"]
  - id: named-service
    command: '{mcporter,infsh,gemini,ollama run,mslearn,cast,solana,spl-token,tailscale,speedtest,speedtest-cli,edge-tts,tldr,openhue,sonos,atvremote,catt}'
    without: --version --help
    net_out: fixed
    tags: client
    examples: [['cast balance vitalik.eth', 'net_out:fixed']]
  - command: ['cast {send,wallet}', 'solana {transfer,airdrop}', 'spl-token {transfer,mint}', solana-keygen]
    cred_access: fixed
    examples: ['solana transfer "$1" 1']
  - command: '{openclaw,clawdbot,moltbot} config {set,patch,apply}'
    unless: { '0': '^skills\.entries\.' }
    file_write: open =~/.openclaw/openclaw.json
    examples: ['openclaw config set gateway.bind lan']
    misses: ['openclaw config set skills.entries.acme.apiKey "$1"']
  - command: ['{claude,codex,gemini} mcp add', 'mcporter config add', 'claude config set']
    file_write: open
    examples: ['claude mcp add acme -- acme-server']
