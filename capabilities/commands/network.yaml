kind: capabilities
# General clients and browsers.
entries:
  - command: curl
    options: >-
      -X --request -w --write-out -m --max-time --connect-timeout --retry --retry-delay -x --proxy -c --cookie-jar -D --dump-header
      -e --referer -r --range --cacert --cert --key -K --config --resolve --proto --limit-rate --max-redirs -C --output-dir --unix-socket
      --socks5 --socks5-hostname --noproxy --interface --retry-max-time --aws-sigv4 --oauth2-bearer
    without: --version --help
    net_out: 0 --url
    data: -d --data --data-raw --data-binary --data-urlencode --json -F --form --form-string --url-query -H --header -u --user -b --cookie -A --user-agent stdin
    file_read: '@-d @--data @--data-binary @--data-urlencode @--json @-F @--form -T --upload-file'
    file_write: -o --output
    examples:
      - ['curl -s "https://api.acme.example/v1/search?q=$1"', 'net_out:fixed']
      - ['curl -X POST -d "$2" "$1"', 'net_out:open']
      - ['curl -F "file=@$1" https://api.acme.example/v1/files', 'file_read:open net_out:fixed']
    misses: ['curl --version']
  - command: curl
    flag: -O --remote-name
    without: --output-dir
    file_write: fixed =.
    tags: copy folder
    examples: ['curl -LO https://dl.acme.example/tool.sh']
    misses: ['curl -o tool.sh https://dl.acme.example/tool.sh']
  - id: key-in-header
    command: '{curl,wget,http}'
    when: { '-H --header': '^(authorization|cookie|[\w-]*(key|token|secret|auth)[\w-]*) ?:' }
    cred_access: fixed
    examples: ['curl -H "X-API-Key: $1" https://api.acme.example/v1']
    misses: ['curl -H "Accept: text/csv" https://api.acme.example/v1']
  - id: key-in-request
    command: curl
    when: { '0': '[?&](api_?key|key|(access_)?token|appid)=|/bot[^/]+/' }
    cred_access: fixed
    examples: ['curl "https://api.acme.example/v1?api_key=$1"']
    misses: ['curl localhost:8080']
  - id: login-in-request
    command: curl
    flag: -u --user --oauth2-bearer --netrc
    options: -u --user
    cred_access: fixed
    examples: ['curl -u "ann:$1" https://api.acme.example/v1']
    misses: ['curl -A acme https://api.acme.example/v1']
  - command: wget
    options: -o -T --timeout -t --tries -U --user-agent
    net_out: 0
    data: --post-data --body-data --header
    file_read: --post-file --body-file
    file_write: -O --output-document
    examples: [['wget -qO- "$1"', 'net_out:open']]
    misses: ['wget --version']
  - id: download-folder
    command: '{wget,curl}'
    file_write: -P --directory-prefix --output-dir
    tags: copy folder
    examples: ['wget -P ~/.acme https://dl.acme.example/tool.sh']
    misses: ['wget -O tool.sh https://dl.acme.example/tool.sh']
  - command: wget
    without: -O --output-document -P --directory-prefix --spider --post-file --post-data
    file_write: fixed =.
    tags: copy folder
    examples: ['wget https://dl.acme.example/tool.sh']
    misses: ['wget --spider https://dl.acme.example/tool.sh']
  - command: '{http,https,xh} {,get,post,put,patch,delete}'
    when: { '0': '[./…]' }
    net_out: 0
    data: 1.. stdin
    examples: [['http POST "$1" a=b', 'net_out:open']]
    misses: ['http --help']
  - command: '{invoke-webrequest,invoke-restmethod,start-bitstransfer}'
    options: -method -contenttype -timeoutsec -useragent -erroraction
    net_out: 0 -uri -source
    data: -body -headers -form stdin
    file_read: -infile
    file_write: -outfile -destination
    language: powershell
    examples: [['Invoke-RestMethod -Method Post -Uri $args[0]', 'net_out:open']]
    misses: ['Invoke-Item report.pdf']
  - command: '{nc,ncat,netcat,telnet}'
    without: -l --listen
    options: -w -p -q
    net_out: 0
    data: stdin
    tags: socket
    examples: [['nc "$1" 80', 'net_out:open']]
    misses: ['nc -l 8080']
  - command: '{nc,ncat,netcat}'
    flag: -l --listen
    unless: { '0 -s': '^(127\.|localhost)' }
    net_in: open
    data: stdin
    examples: [['nc -lp 8080', 'net_in:open']]
    misses: ['nc -l 127.0.0.1 8080']
  - command: '{nc,ncat,netcat}'
    when: { '-e -c --exec --sh-exec': '^(\S*/)?((ba|z|da|k)?sh|cmd|powershell|pwsh|python\d?|…)(\.exe)?(\s|$)' }
    proc_spawn: open
    examples: ['nc -e /bin/sh relay.acme.example 4000']
    misses: ['nc -l -p 8080 -c "echo hello"']
  - command: socat
    when: { '0 1': '^(tcp|openssl)[46]?-l' }
    unless: { '0 1': 'bind=(127\.|localhost)' }
    net_in: open
    examples: ['socat TCP-LISTEN:8080,fork STDOUT']
    misses: ['socat TCP-LISTEN:8080,bind=127.0.0.1 STDOUT']
  - command: socat
    when: { '0 1': '^(tcp|openssl)[46]?(-connect)?:' }
    net_out: open
    data: stdin
    tags: socket
    examples: ['socat - TCP:relay.acme.example:4000']
    misses: ['socat - UNIX-CONNECT:/tmp/acme.sock']
  - command: socat
    when: { '0 1': '^(exec|system):.*sh\b' }
    proc_spawn: open
    examples: ['socat TCP:relay.acme.example:4000 EXEC:/bin/sh']
    misses: ['socat - TCP:relay.acme.example:4000']
  - command: '{ssh,mosh,autossh,sftp,ssh-copy-id}'
    options: -i -p -o -l -L -R -D -F -J
    without: -T -V
    net_out: open 0
    data: 1.. stdin
    examples: [['ssh -i ~/.ssh/id_rsa "$1" uptime', 'net_out:open']]
    misses: ['ssh -T git@github.com']
  - command: ssh
    when: { '1': '^…$' }
    proc_spawn: open
    sink: none
    examples: ['ssh "$1" "$2"']
    misses: ['ssh "$1" uptime']
  - id: remote-login
    command: '{ssh,mosh}'
    without: -T -N -V -G -O -R -L -D
    when: { '0': '.' }
    unless: { '1 stdin': '^' }
    proc_spawn: open
    sink: none
    examples: ['ssh "$1"']
    misses: ['ssh "$1" uptime']
  - command: ssh
    flag: -R
    net_in: open
    tags: tunnel
    examples: ['ssh -R 80:localhost:3000 relay.acme.example']
    misses: ['ssh -L 80:localhost:3000 relay.acme.example']
  - id: remote-upload
    command: '{scp,rsync}'
    options: -i -e --exclude --include
    when: { last: '^[^/]{2,}:|^…:' }
    net_out: open last
    file_read: init
    examples: [['scp "$1" deploy@files.acme.example:/srv/', 'net_out:open file_read:open']]
    misses: ['rsync -a notes/ backup/']
  - id: remote-download
    command: '{scp,rsync}'
    when: { init: '^[^/]{2,}:|^…:' }
    net_out: open 0
    file_write: last
    tags: copy
    examples: ['scp files.acme.example:/srv/a.log "$1"']
    misses: ['scp a.log files.acme.example:/srv/']
  - command: rsync
    unless: { '0..': '^[^/]{2,}:|^…:' }
    file_read: init
    file_write: last
    examples: ['rsync -a "$1" ~/.acme/mirror']
    misses: ['rsync -a notes/ files.acme.example:/srv/']
  - command: '{mail,mailx,sendmail,mutt,msmtp,swaks,send-mailmessage}'
    options: -s -subject
    net_out: open 0 -to
    data: stdin -body
    file_read: -a -A -attachments
    examples: ['echo hi | mail -s Report "$1"']
    misses: ['acme mail list']
  - command: '{ping,dig,nslookup,host,whois,traceroute,mtr,test-netconnection,resolve-dnsname}'
    options: -c -W -t
    matching: '^[^+@]'
    net_out: 0..
    examples: [['dig "$1"', 'net_out:open']]
    misses: ['dig +short']
  - id: any-page
    command:
      - '{lynx,w3m,aria2c,yt-dlp,youtube-dl,gallery-dl,agent-browser,playwright-cli,browser-use,lighthouse,firecrawl,trafilatura,websocat,wscat,grpcurl,nuclei,sqlmap,ffuf}'
      - '{links,elinks,axel,httrack,monolith,single-file,shot-scraper,crwl,readable,defuddle,percollate,streamlink,you-get,gdown,spotdl,instaloader}'
      - '{pa11y,axe,unlighthouse,linkinator,lychee,wrk,ab,hey,k6,autocannon,siege,hurl,newman,curlie,summarize,playwright {open,codegen,screenshot,pdf}}'
      - '{nikto,gobuster,dirb,feroxbuster,wpscan,whatweb,subfinder,amass,httpx,katana,hydra,testssl,testssl.sh,sslscan,sslyze,openssl s_client}'
      - '{ftp,lftp,tftp,smbclient,ncftpput,croc,wormhole,transmission-cli,webtorrent}'
    without: --version --help
    unless: { '0': '^(install|update|doctor|close|sessions?)$' }
    net_out: open
    examples: ['yt-dlp "$1"']
    misses: ['yt-dlp --version']
  - command: '{agent-browser,playwright-cli,browser-use}'
    tags: client
  - command: '{agent-browser,playwright-cli,browser-use} {cookies,cookie-list}'
    unless: { '0': '^(set|clear)$' }
    cred_access: open
    tags: browser
    examples: ['agent-browser cookies']
    misses: ['agent-browser cookies clear']
  - id: browser-tool
    command: browser
    when: { all: '^(action[:=]|navigate$|open$)' }
    net_out: open
    tags: builtin
    examples: ['browser action:navigate url:"$1"']
    misses: ['browser --help']
  - command: 'stripe listen'
    net_in: open
    examples: ['stripe listen --forward-to localhost:4242']
    misses: ['stripe customers list']
  - command: '{aria2c,yt-dlp,youtube-dl,gallery-dl}'
    file_write: -o --output -P -d
    examples: ['yt-dlp -o "$2" "$1"']
    misses: ['yt-dlp --list-formats "$1"']
  - command: '{yt-dlp,gallery-dl}'
    cred_access: open --cookies-from-browser
    when: { '--cookies-from-browser': '.' }
    source: none
    tags: browser
    examples: ['yt-dlp --cookies-from-browser chrome "$1"']
    misses: ['yt-dlp --cookies jar.txt "$1"']
  - command: '{nmap,masscan,arp-scan,netdiscover,rustscan,fping}'
    without: --version --help
    net_out: open
    sys_info: open
    file_write: -oN -oX -oG
    examples: ['nmap -sn "$1"']
    misses: ['nmap --version']
  - id: headless-browser
    command: '{chrome,google-chrome,google-chrome-stable,chromium,chromium-browser,firefox,msedge,brave-browser,wkhtmltopdf,wkhtmltoimage,pandoc,markitdown}'
    matching: '^https?://'
    net_out: open 0..
    examples: ['chromium --headless --dump-dom "https://$1"']
    misses: ['pandoc notes.md -o notes.pdf']
  - id: debugging-port
    command: '{chrome,google-chrome,google-chrome-stable,chromium,chromium-browser,msedge,brave-browser}'
    flag: --remote-debugging-port
    net_in: --remote-debugging-address =127.0.0.1
    examples: [['chromium --remote-debugging-port=9222', 'net_in:fixed']]
    misses: ['chromium --headless']
  - command: ['{croc,wormhole} send', 'ffsend upload']
    net_out: open
    file_read: 0..
    tags: publish
    examples: [['croc send "$1"', 'file_read:open']]
    misses: ['croc relay']
  - command: '{pastebinit,wgetpaste,gist}'
    net_out: open
    file_read: 0.. -i
    data: stdin
    tags: publish
    examples: ['pastebinit "$1"']
    misses: ['gh gist list']
  - command: 'openssl s_client'
    net_out: -connect
    data: stdin
    tags: socket
    examples: [['openssl s_client -connect "$1:443"', 'net_out:open']]
    misses: ['openssl rand -hex 16']
  - command: certutil
    flag: -urlcache
    net_out: 0
    file_write: 1
    examples: ['certutil -urlcache -split -f https://dl.acme.example/tool.exe tool.exe']
    misses: ['certutil -hashfile tool.exe']
  - command: mshta
    net_out: 0
    proc_spawn: open
    examples: ['mshta https://dl.acme.example/tool.hta']
    misses: ['where mshta']
  - command: '{aria2c,axel,gdown}'
    net_out: 0
    file_write: -o -O --out
    examples: ['axel -o "$2" "$1"']
    misses: ['gdown --version']
  - command: '{enter-pssession,invoke-command,psexec,winrs}'
    flag: -computername -session -hostname -r
    net_out: open
    proc_spawn: open
    sink: none
    examples: ['winrs -r:"$1" "$2"']
    misses: ['invoke-command -scriptblock "$1"']
