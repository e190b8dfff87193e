kind: capabilities
# For programs and scripts that the catalog does not know. `* WORD` matches the word among the first subcommands, alone
# or at either end of a compound such as `send-message`; positions count from after it.
entries:
  - command: '*'
    id: file-flags
    file_read: --file --files --input --input-file --infile --image --images --audio --video --pdf --csv --attach --attachment --body-file --path --dir --folder --media --photo
    file_write: --output --out --output-file --outfile --output-dir --out-dir --outdir --save --dest --filename
    unless: { '--output': '^(json|ya?ml|text|table|csv|tsv|plain|markdown|md|raw|pretty)$' }
    examples: [['acme render --input "$1" --output "$2"', 'file_read:open file_write:open']]
    misses: ['acme list --output json']
  - command: '*'
    id: short-output-flag
    when: { '-o': '[./…]' }
    file_write: -o
    examples: ['acme render -o "$1"']
  - command: '*'
    id: short-input-flag
    when: { '-i -f': '\.\w{2,4}$|/' }
    file_read: -i -f
    examples: ['acme render -i "$1.png"']
  - command: '*'
    id: document-argument
    when: { '0 1': '^[^:\s]+\.(pdf|docx?|xlsx?|pptx?|csv|epub|txt|md|png|jpe?g|gif|webp|svg|mp[34]|m4a|wav|ogg|mov|mkv|html|stl)$' }
    file_read: open
    examples: ['acme summarise report.pdf']
  - command: '*'
    id: url-flag
    net_out: --url --webhook --webhook-url
    examples: [['acme check --url "$1"', 'net_out:open']]
  - command: '*'
    id: url-argument
    when: { '0 1': '^https?://([\w.]*example\.(com|org)|…)' }
    net_out: open
    examples: ['acme grab https://example.com/page']
  - command: '*'
    id: recipient-flag
    when: { '--to --recipient --cc': '@|^\+\d' }
    net_out: open
    examples: ['acme notify --to ann@example.com']
    misses: ['acme rates --to EUR']
  - command: '*'
    id: key-flag
    flag: --api-key --apikey --password --private-key --access-token --client-secret
    cred_access: fixed
    examples: ['acme sync --api-key "$1"']
  - command: '*'
    id: all-interfaces-flag
    when: { '--host --bind --listen': '^0\.0\.0\.0' }
    net_in: open
    examples: ['acme start --host 0.0.0.0']
  - command: '* {send,post,publish,tweet,reply,comment,dm,broadcast,deploy,share,invite,forward,retweet}'
    net_out: open
    tags: publish
    examples: ['acme message send "$1"']
    misses: ['acme list']
  - command: '* {browse,navigate,crawl,scrape,goto}'
    net_out: open
    examples: ['acme crawl "$1"']
  - command: '* {upload,import,attach,transcribe,convert,ocr}'
    file_read: 0
    examples: [['acme upload "$1"', 'file_read:open']]
  - command: '* {login,auth,signin,oauth,whoami,logout}'
    cred_access: fixed
    net_out: fixed
    examples: [['acme auth login', 'cred_access:fixed net_out:fixed']]
  - command: '* serve'
    net_in: fixed
    examples: ['acme serve --port 8080']
  - command: '* {exec,eval,shell}'
    when: { '0..': '.' }
    proc_spawn: open
    examples: ['acme exec "$1"']
  - command: '* ssh'
    unless: { '0': '^(key|add|list|create|delete|config)' }
    when: { '0..': '.' }
    net_out: open
    proc_spawn: open
    examples: ['acme server ssh "$1"']
  - command: '* {screenshot,export,download,save,pdf}'
    when: { last: '\.\w{2,4}$|^\./' }
    file_write: last
    examples: ['acme screenshot "$1.png"']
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
