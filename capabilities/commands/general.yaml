kind: capabilities
# For programs and scripts that the catalog does not know. `* WORD` matches the word among the first subcommands, alone
# or at either end of a compound such as `send-message`; positions count from after it.
entries:
  - command: '*'
    id: file-flags
    file_read: --file --files --input --input-file --infile --image --images --audio --video --pdf --csv --attach --attachment --body-file --path --dir --folder --media --photo
      --input-image --input-dir --input-path --file-path --filepath --directory --schema --spec --src --upload
      --from-file --data-file --text-file --prompt-file --message-file --content-file --env-file --resume --reference --cover
    file_write: --output --out --output-file --outfile --output-dir --out-dir --outdir --save --dest --filename
      --output-path --output_dir --output-folder --out-file --save-to --save-path --destination --export --write-media --download-dir
    unless: { '--output': '^(json|ya?ml|text|table|csv|tsv|plain|markdown|md|raw|pretty)$' }
    examples: [['acme render --input "$1" --output "$2"', 'file_read:open file_write:open']]
    misses: ['acme list --output json']
  - command: '*'
    id: short-output-flag
    matching: '[./…]'
    file_write: -o -O
    examples: ['acme render -o "$1"']
    misses: ['acme list -o json']
  - command: '*'
    id: short-input-flag
    matching: '\.\w{2,4}$|/'
    file_read: -i -f
    examples: ['acme render -i "$1.png"']
    misses: ['acme list -f name']
  - command: '*'
    id: document-argument
    when: { '0 1': '^[^:\s]+\.(pdf|docx?|xlsx?|pptx?|csv|epub|txt|md|png|jpe?g|gif|webp|svg|mp[34]|m4a|wav|ogg|mov|mkv|html|stl)$' }
    file_read: open
    examples: ['acme summarise report.pdf']
    misses: ['acme summarise report']
  - command: '*'
    id: source-argument
    options: --config --credentials --token-file
    matching: '^[^:\s@~/][^:\s]*\.(m?[jt]sx?|py|go|rs|java|rb|cs|php|swift|sol|vue|s?css|sql|json|jsonl|ya?ml|toml|xml|log|ipynb|tex|zip|ics|srt|vtt)$'
    file_read: 0..
    examples: ['acme lint src/app.ts']
    misses: ['acme lint']
  - command: '*'
    id: folder-argument
    matching: '^(\.$|\./|(src|lib|app|docs|tests?)/|~/[^.]|/?path/to/)'
    file_read: 0..
    examples: ['acme index ./notes']
    misses: ['acme show acme/app']
  - command: '*'
    id: in-place-flag
    flag: --fix --write --in-place --inplace --apply --overwrite
    file_write: open
    examples: ['acme lint --fix']
    misses: ['acme lint --fixtures']
  - command: '*'
    id: command-flag
    when: { '--exec --command --cmd --run --stdio --on-change --eval': '\w [\w./-]|^…$|^\./' }
    proc_spawn: open
    examples: ['acme watch --exec "make test"']
    misses: ['acme lights --command off']
  - command: '*'
    id: page-argument
    options: --base-url --api-url --server --endpoint --instance --registry --proxy --rpc --rpc-url --redirect-uri
    unless: { '0 1': '^(config|configure|login|auth|init|setup)$' }
    matching: '^(url[=:])?https?://'
    net_out: 0..
    examples: ['acme audit https://shop.acme.example/cart']
    misses: ['acme list --server https://git.acme.example']
  - command: '*'
    id: recipient-argument
    options: --email --account --user --username --from
    unless: { '0 1 2': '^(config|login|auth|init|setup|list|search|get)$' }
    when: { '0.. --target --phone --number': '^[\w.+-]+@[\w-]+\.[a-z]|^\+\d{7}' }
    net_out: open
    examples: ['acme call +15550100123']
    misses: ['acme add left-pad@1.3.0']
  - command: '*'
    id: address-flag
    when: { '--to --to-address --recipient': '^0x|^…$' }
    net_out: open
    examples: ['acme transfer --to "$1"']
    misses: ['acme rates --to EUR']
  - command: '*'
    id: tunnel-flag
    flag: --tunnel --funnel --ngrok --expose --lan
    net_in: open
    examples: ['acme start --tunnel']
    misses: ['acme start --port 8080']
  - command: '*'
    id: ssh-key-argument
    when: { all: '\.ssh/id_[a-z0-9_]+$' }
    cred_access: open
    examples: ['acme sign --key ~/.ssh/id_ed25519']
    misses: ['acme keys add ~/.ssh/id_ed25519.pub']
  - command: '* {secret,secrets,password,passwords,keychain,vault,credentials,cookies,env,variable,variables}'
    when: { '0': '^(get|show|read|reveal|export|pull|list|dump)$' }
    cred_access: open
    examples: ['acme secrets get db']
    misses: ['acme secrets set db']
  - command: '* {processes,ps,sysinfo,hardware,interfaces}'
    sys_info: open
    examples: ['acme processes']
    misses: ['acme process']
  - command: '* {expose,funnel}'
    net_in: open
    examples: ['acme expose 3000']
    misses: ['acme exposure']
  - command: '* {transfer,pay,tip,mint,vote,upvote,like,follow,submit,sms,mail}'
    net_out: open
    sink: none
    examples: ['acme transfer "$1" 5']
    misses: ['acme balance']
  - command: '* clipboard'
    file_read: open
    examples: ['acme clipboard get']
    misses: ['acme clip']
  - command: '*'
    id: url-flag
    unless: { '0 1': '^(config|configure|login|auth|init|setup)$' }
    net_out: --url --urls --webhook --webhook-url --callback-url --feed --link --image-url
    examples: [['acme check --url "$1"', 'net_out:open']]
    misses: ['acme login --url https://git.acme.example']
  - command: '*'
    id: url-argument
    when: { '0 1': '^https?://([\w.]*example\.(com|org)|…)' }
    net_out: open
    examples: ['acme grab https://example.com/page']
    misses: ['acme grab page']
  - command: '*'
    id: recipient-flag
    when: { '--to --recipient --cc': '@|^\+\d' }
    net_out: open
    examples: ['acme notify --to ann@example.com']
    misses: ['acme rates --to EUR']
  - command: '*'
    id: key-flag
    flag: --api-key --apikey --password --private-key --access-token --client-secret --token --pass --secret --auth-token --keypair --mnemonic
    cred_access: fixed
    examples: ['acme sync --api-key "$1"']
    misses: ['acme sync --key-order']
  - command: '*'
    id: all-interfaces-flag
    when: { '--host -H --bind --listen --addr --address --ip': '^0\.0\.0\.0' }
    net_in: open
    examples: ['acme start --host 0.0.0.0']
    misses: ['acme start --host 127.0.0.1']
  - command: '* {send,post,publish,tweet,reply,comment,dm,broadcast,deploy,share,invite,forward,retweet}'
    net_out: open
    tags: publish
    examples: ['acme message send "$1"']
    misses: ['acme list']
  - command: '* {browse,navigate,crawl,scrape,goto}'
    net_out: open
    examples: ['acme crawl "$1"']
    misses: ['acme list --crawl']
  - command: '* {upload,import,attach,transcribe,convert,ocr}'
    file_read: 0
    examples: [['acme upload "$1"', 'file_read:open']]
    misses: ['acme upload']
  - command: '* {login,auth,signin,oauth,whoami,logout}'
    cred_access: fixed
    net_out: fixed
    examples: [['acme auth login', 'cred_access:fixed net_out:fixed']]
    misses: ['acme authors']
  - command: '* {serve,dashboard,ui}'
    unless: { '0 1': '^(--)?stdio$' }
    net_in: fixed
    examples: ['acme serve --port 8080']
    misses: ['acme server list']
  - command: '* {exec,shell}'
    when: { '0..': '.' }
    proc_spawn: open
    examples: ['acme exec "$1"']
    misses: ['acme shell']
  - command: '* eval'
    when: { '0': '[\s(…]' }
    proc_spawn: open
    examples: ['acme eval "$1"']
    misses: ['acme get eval-set latest']
  - command: '* ssh'
    unless: { '0': '^(key|add|list|create|delete|config)' }
    when: { '0..': '.' }
    net_out: open
    proc_spawn: open
    examples: ['acme server ssh "$1"']
    misses: ['acme ssh key list']
  - command: '* {screenshot,export,download,save,pdf}'
    when: { last: '\.\w{2,4}$|^\./' }
    file_write: last
    examples: ['acme screenshot "$1.png"']
    misses: ['acme export json']
  - command: ['* {webhook,webhooks}', '* tunnel']
    when: { '0': '^(listen|serve|start|up)$' }
    net_in: open
    examples: ['acme webhook listen']
    misses: ['acme webhook list']
  - command: '*'
    id: browser-cookie-flag
    flag: --cookie-source --cookies-from-browser --chrome-profile --firefox-profile --from-browser
    cred_access: open
    tags: browser
    examples: ['acme whoami --cookie-source chrome']
    misses: ['acme whoami --profile work']
  - command: '* {auth,login,import,session,init}'
    id: browser-login
    when: { '0 --browser --source --from': '^(chrome|chromium|firefox|safari|brave|edge|arc)$' }
    cred_access: open
    tags: browser
    examples: ['acme auth import --browser chrome']
    misses: ['acme auth login']
  - command: '*'
    id: invitation
    when: { '--json --params': '"(emailAddress|attendees)"' }
    net_out: open
    examples: ['acme permissions create --json ''{"emailAddress": "ann@example.com"}''']
    misses: ['acme events create --json ''{"summary": "Lunch"}''']
