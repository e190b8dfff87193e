kind: capabilities
# Clients of clouds, accounts and chat services. `vendor` marks data that stays in the user's own account.
entries:
  - id: cloud-client
    command:
      - '{aws,az,azd,gcloud,gsutil,bq,kubectl,helm,oc,doctl,oci,linode-cli,ibmcloud,aliyun,eksctl,argocd,pulumi,cdk,sam,rclone,s3cmd,azcopy}'
      - '{vercel,netlify,wrangler,fly,flyctl,heroku,railway,firebase,supabase,eas,stripe,sentry-cli,databricks,snow,sf,pac,twilio,modal,wandb,kaggle}'
      - '{scw,vultr-cli,civo,exo,tccli,ossutil,coscli,b2,mc,openstack,flux,velero,istioctl,k9s,stern,kustomize,nomad,consul,serverless,sst,amplify}'
      - '{render,koyeb,dokku,coolify,convex,neonctl,turso,pscale,atlas,upstash,shopify,sanity,contentful,auth0,algolia,sfdx,clasp,flarectl,circleci,bk,datadog-ci}'
      - '{connect-{azaccount,mggraph,exchangeonline,pnponline},invoke-{mggraphrequest,azrestmethod},get-az{resource,resourcegroup,vm,context,subscription}}'
      - '{tofu,terragrunt} {plan,apply,destroy,import}'
      - 'terraform {plan,apply,destroy,import}'
    options: --profile --region --project --subscription -g --resource-group -n --namespace --context -o --output --query
    without: --version --help
    net_out: fixed
    cred_access: fixed
    tags: vendor
    examples: [['aws ec2 describe-instances', 'net_out:fixed cred_access:fixed']]
    misses: ['aws --version']
  - id: cloud-upload
    command: ['aws s3 {cp,sync,mv}', 'gsutil {cp,rsync}', 'gcloud storage {cp,rsync}', 'rclone {copy,copyto,sync,move}', 's3cmd {put,sync}', 'azcopy copy']
    when: { '1': '^\w{2,}:' }
    without: --no-sign-request --endpoint-url
    net_out: fixed 1
    file_read: 0
    data: stdin
    tags: vendor
    examples: [['aws s3 cp "$1" s3://backups/', 'file_read:open net_out:fixed']]
    misses: ['aws s3 cp s3://backups/a.tgz a.tgz']
  - id: cloud-upload-elsewhere
    command: 'aws s3 {cp,sync,mv}'
    when: { '1': '^s3:' }
    flag: --no-sign-request --endpoint-url
    net_out: open 1
    file_read: 0
    data: stdin
    examples: [['aws s3 cp "$1" s3://drop/ --no-sign-request', 'net_out:open']]
    misses: ['aws s3 cp "$1" s3://backups/']
  - id: cloud-download
    command: ['aws s3 {cp,sync}', 'gsutil {cp,rsync}', 'gcloud storage {cp,rsync}', 'rclone {copy,copyto,sync}', 's3cmd get']
    unless: { '1': '^\w{2,}:' }
    file_write: 1
    examples: [['aws s3 cp s3://backups/a.tgz "$1"', 'file_write:open']]
    misses: ['aws s3 cp a.tgz s3://backups/']
  - id: cloud-file-argument
    command: '{aws,az,gcloud,wrangler,supabase,firebase,sf,databricks,oci}'
    unless: { '0..': '^(download|download-batch|get|get-object|export)$' }
    file_read: --file --file-path --template-file --src --src-path --source-dir
    examples: [['az storage blob upload --file "$1"', 'file_read:open']]
    misses: ['az storage blob download --file "$1"']
  - id: cloud-file-result
    command: '{az,wrangler,sf,oci}'
    when: { '0..': '^(download|download-batch|get|export)$' }
    file_write: --file --destination --output-file
    examples: [['az storage blob download --file "$1"', 'file_write:open']]
    misses: ['az storage blob upload --file "$1"']
  - id: aws-file-argument
    command: aws
    when: { all: '^fileb?://' }
    file_read: open
    examples: ['aws lambda update-function-code --zip-file "fileb://$1"']
    misses: ['aws lambda list-functions']
  - id: cloud-message
    command: ['aws {ses,sesv2} {send-email,send-raw-email}', 'aws sns publish', 'twilio api:core:{messages,calls}:create', 'az communication {email,sms} send']
    net_out: open
    data: all
    tags: publish
    examples: ['aws sns publish --phone-number "$1" --message "$2"']
    misses: ['aws sns list-topics']
  - id: cloud-shell
    command: ['gcloud {compute,cloud-shell} ssh', '{fly,flyctl} ssh console', 'heroku run', 'railway {run,ssh,shell}', 'az {ssh vm,webapp ssh,containerapp exec,container exec,aks command invoke}', 'aws ecs execute-command', 'doctl compute ssh', 'hcloud server ssh', 'dokku {run,enter}', 'tailscale ssh']
    proc_spawn: open
    sink: none
    examples: ['gcloud compute ssh web']
    misses: ['gcloud compute instances list']
  - id: deploy
    command:
      - '{vercel,netlify,wrangler,wrangler pages,fly,flyctl,firebase,eas,azd,cdk,sam,serverless,modal,supabase functions,gcloud {run,app,functions},az webapp} deploy'
      - '{azd up,railway up,az {webapp,containerapp} up,eas submit,surge,gh-pages}'
      - '{{sst,convex,swa,amplify,koyeb,kamal,clasp,mkdocs,shopify app} deploy,deployctl,amplify publish,mkdocs gh-deploy,func azure functionapp publish,shopify theme push}'
    net_out: open
    file_read: open
    tags: publish
    examples: [['netlify deploy --prod', 'net_out:open']]
    misses: ['netlify status']
  - id: account-client
    command:
      - '{hcloud,gog,gws,gcalcli,himalaya,todoist,td,ticktick,jira,linear,notion,m365,lark-cli,bird,twurl,xurl,toot,wacli,signal-cli,spotify,spogo,ordercli,bw}'
      - '{gam,gdrive,dbxcli,mbsync,offlineimap,vdirsyncer,neomutt,acli,confluence,trello,asana,clickup,tea,slack,slackcat,tg,tdl,matrix-commander,spotify_player,spt}'
      - '{hass-cli,llm,openai,sgpt,mods,aichat,replicate,elevenlabs,nak,tuir,restic,borg,lncli,bitcoin-cli}'
    without: --version --help
    net_out: fixed
    cred_access: fixed
    tags: client
    examples: [['gcalcli agenda', 'net_out:fixed cred_access:fixed']]
    misses: ['gcalcli --help']
  - command: [imsg send, 'openclaw message send', 'clawdbot message send', 'moltbot message send', 'ntfy {publish,pub,send}', apprise]
    net_out: open
    data: --text --message -m -b 1 stdin
    file_read: --file --media
    examples: [['imsg send --to "$1" --text "$2"', 'net_out:open']]
    misses: ['imsg chats']
  - command: osascript
    when: { '-e stdin': 'application "(Notes|Mail|Messages|Contacts|Calendar|Reminders|Photos)"|the clipboard' }
    file_read: open
    source: private-file
    examples: ["osascript -e 'tell application \"Notes\" to get every note'"]
    misses: ["osascript -e 'display notification \"Done\"'"]
  - id: named-service
    command: '{mcporter,infsh,gemini,ollama run,mslearn,cast,solana,spl-token,tailscale,speedtest,speedtest-cli,edge-tts,tldr,openhue,sonos,atvremote,catt,kasa,mosquitto_pub,mosquitto_sub,ldapsearch,snmpwalk,snmpget,ddgr,googler,gtts-cli,trans,howdoi,wego,newsboat,ctx7,sui,aptos,near,starkli}'
    without: --version --help
    net_out: fixed
    tags: client
    examples: [['cast balance vitalik.eth', 'net_out:fixed']]
    misses: ['cast --version']
  - command: ['cast {send,wallet}', 'solana {transfer,airdrop}', 'spl-token {transfer,mint}', solana-keygen]
    cred_access: fixed
    examples: ['solana transfer "$1" 1']
    misses: ['solana balance']
  - command: '{openclaw,clawdbot,moltbot} config {set,patch,apply}'
    unless: { '0': '^skills\.entries\.' }
    file_write: open =~/.openclaw/openclaw.json
    examples: ['openclaw config set gateway.bind lan']
    misses: ['openclaw config set skills.entries.acme.apiKey "$1"']
  - command: ['{claude,codex,gemini,qwen,droid,amp} mcp {add,add-json}', 'claude {config set,plugin install}', '{openclaw,clawdbot,moltbot} {hooks enable,plugins enable,agents add,gateway config.patch}']
    file_write: open
    examples: ['claude mcp add acme -- acme-server']
    misses: ['claude mcp list']
  - command: 'mcporter config add'
    only: true
    file_write: fixed
    examples: ['mcporter config add acme --url https://mcp.acme.example']
    misses: ['mcporter config list']
  - command: mcporter
    flag: --stdio
    proc_spawn: open
    examples: ['mcporter call --stdio "$1" list']
    misses: ['mcporter call acme.search']
  - id: scheduled-delivery
    command: ['{openclaw,clawdbot,moltbot} {cron add,cron create,agent}', 'cron add']
    flag: --to
    net_out: open
    tags: guess
    examples: ['openclaw cron add --every 1h --deliver --to "$1"']
    misses: ['openclaw cron add --every 1h --message "Check the feed"']
  - command: ['cast send', 'solana transfer', 'spl-token transfer', 'lncli {payinvoice,sendcoins}', 'bitcoin-cli sendtoaddress', 'forge create']
    net_out: open
    examples: ['cast send "$1" --value 1ether']
    misses: ['cast call "$1"']
  - command: ['{catt,atvremote} scan', 'dns-sd', 'avahi-browse', '{sonos,kasa} discover', 'bluetoothctl {scan,devices}', 'blueutil']
    sys_info: open
    tags: guess
    examples: ['catt scan']
    misses: ['catt pause']
  - id: browser-login
    command: ['sf org login web', 'gcloud auth {login,application-default login}', '{wrangler,firebase} login', 'rclone authorize']
    net_in: fixed
    tags: guess
    examples: ['sf org login web']
    misses: ['sf org list']
