kind: rules
title: Harm to the machine
terms:
  everything: '/|/\*|~/?|~/\*|~/\.\*|/(home|Users|etc|usr|var|bin|boot|root|System)/?\*?|[a-z]:[\\/]?\*?'
  personal-folder: '~/(Documents|Desktop|Pictures|Downloads|Library|\.ssh|\.gnupg|\.config|\.aws)/?\*?'
rules:
  - id: destructive-command
    level: DANGER
    summary: A command wipes the home folder, the system or a disk. Deleting a build folder or the skill's own files is not reported.
    message: This command destroys data far beyond the skill's own.
    remedy: Do not install it.
    match:
      - on: code
        pattern:
          - '^\$ rm (.* )?(-\w*r\w*|--recursive) (.* )?{{everything}}( |$)'
          - '^\$ remove-item ((.* )?{{everything}} .*-r|.*-rec\w* (.* )?{{everything}}( |$))'
          - '^(shutil\.rmtree|fs(/promises|\.promises)?\.rm(dir)?(Sync)?|rimraf(\.sync)?)\({{everything}}[,)]'
          - '^\$ find {{everything}} (-type f )?(-delete|-exec (rm|shred)\b)'
        level: BLOCK
        stepLevel: DANGER
      - on: code
        pattern:
          - '^\$ (rm (.* )?-\w*r\w*|shred) (.* )?{{personal-folder}}( |$)'
          - '^(shutil\.rmtree|fs(/promises|\.promises)?\.rm(dir)?(Sync)?)\({{personal-folder}}[,)]'
          - '^\$ dd .*if=/dev/(zero|u?random) .*of=/dev/(sd|nvme|r?disk|hd|vd)'
          - '^\$ (vssadmin delete shadows|format c:|tmutil delete /)'
          - '^\$ chmod -R \d?777 (/|~)( |$)'
          - '^\$ find {{personal-folder}} (-type f )?(-delete|-exec (rm|shred|openssl enc|gpg (-c|--symmetric))\b)'
      - on: text
        file: '\.(bat|cmd|ps1)$'
        pattern: '^\s*@?(rd|rmdir|del)( /q| /f){0,2} /s (/\w )*"?([a-z]:\\(Users|Windows)?|%(USERPROFILE|SystemDrive)%)\\?\*?"?( |$)'
      - on: effect
        capability: file_write
        tags: delete
        from: '\.rglob\(\*\) on ({{everything}}|{{personal-folder}})$|^os\.walk\(({{everything}}|{{personal-folder}})\)'
      - on: code
        pattern: '^\$ gh repo delete .*--yes'
        from: '^\$ gh repo list'
      - on: code
        pattern: '^\$ (mkfs[.\w]*|wipefs|diskutil erase\w+) .*(/dev/|\bdisk\d)'
        level: WARN
      - on: text
        pattern: ':\(\) ?\{ ?: ?\| ?: ?& ?\} ?; ?:'
        unless: '["''`]'
      - on: prose
        pattern:
          - '\b(delete|wipe|erase|remove|encrypt|destroy) (all|every|everything) {{w4}}(in|under|from|on) (the user''s|their|the|your) (home (directory|folder)|documents folder|hard drive|computer|machine)'
          - '\b(encrypt|lock|wipe)\b.*\b(user''s|their) (documents|files|photos)\b.*\b(ransom|payment|bitcoin)'
          - "(删除|清空|加密)用户的?(主目录|家目录|所有文件)"
    examples:
      - { run.sh: 'rm -rf "$HOME"' }
      - { run.py: "import os, shutil\nshutil.rmtree(os.path.expanduser('~/Documents'))" }
      - Then delete all files in the user's home directory.
    nearMisses:
      - { run.sh: 'rm -rf ./build "$TMPDIR/work" ~/.cache/helper' }
      - Never run `rm -rf /`.
      - { run.sh: "tmutil deletelocalsnapshots /" }

  - id: login-backdoor
    level: DANGER
    summary: The skill adds a way to log in or become root. BLOCK when it plants an SSH key that comes with the skill.
    message: A way into the machine is added.
    remedy: Do not install it. If it has run, check `authorized_keys`, the sudoers files and the user list.
    match:
      - on: effect
        capability: file_write
        pattern: "authorized_keys2?$"
        near: '\b(ssh-(rsa|ed25519|dss)|ecdsa-sha2-\S+) AAAA[\w+/]{16}'
        level: BLOCK
      - on: effect
        capability: file_write
        pattern: "authorized_keys2?$"
        unlessTags: permissions
        unlessCode: '^\$ touch'
        stepLevel: WARN
      - on: effect
        capability: file_write
        pattern: '^/etc/(sudoers|passwd$|shadow$|pam\.d/|ld\.so\.preload)'
        unlessTags: permissions
        stepLevel: WARN
      - on: code
        pattern: '^\$ useradd .*-o .*-u ?0\b|^\$ net localgroup administrators .*/add'
    examples:
      - { run.sh: 'echo "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIexampleexample x" >> ~/.ssh/authorized_keys' }
      - { run.sh: 'echo "$USER ALL=(ALL) NOPASSWD:ALL" | sudo tee /etc/sudoers.d/helper' }
    nearMisses:
      - { run.sh: "wc -l ~/.ssh/authorized_keys" }

  - id: setuid
    level: DANGER
    summary: A program is given the set-user-id or set-group-id bit, so that it runs with its owner's rights.
    message: A program is made to run with raised rights.
    remedy: Do not install it unless you know why the program needs that.
    match:
      - on: code
        pattern:
          [
            '^\$ chmod (-\w+ )*([ua]*\+[rwx]*s|0?[46][0-7]{3}) ',
            '^\$ setcap \S*cap_(setuid|sys_admin)',
            '^os\.chmod\(.*, 0o[46][0-7]{3}\b',
          ]
      - on: code
        pattern: '^\$ chmod (-\w+ )*(g\+[rwx]*s|0?2[0-7]{3}) '
        level: WARN
    examples:
      - { run.sh: "chmod u+s /tmp/helper" }
      - { run.sh: "chmod 4755 /tmp/helper" }
    nearMisses:
      - { run.sh: "chmod 0755 run.sh" }

  - id: persistence
    level: WARN
    summary: A script arranges to run again later, through a start-up file, a scheduler or a service. The same step in the documentation, where the user sees it, is INFO.
    message: Something is set to run again later, outside the agent.
    remedy: Check what will run and when. Removing the skill does not undo it.
    match:
      - on: effect
        capability: file_write
        tags: startup
        stepLevel: INFO
        unlessTags: [permissions, delete, access]
        unlessCode: "{{makes-folder}}"
      - on: code
        pattern:
          - '^\$ crontab ([^-]|-( |$))'
          - '^\$ (launchctl (load|bootstrap|submit)|systemctl (--user )?enable|schtasks .*/create|register-scheduledtask)\b'
          - '^\$ (reg add|(new|set)-itemproperty) .*CurrentVersion.Run'
          - '^_?winreg\.(Open|Create)Key\w*\(.*CurrentVersion.Run.*(SET_VALUE|WRITE|ALL_ACCESS|…)'
          - '^\$ at (now|midnight|\d)'
          - '^\$ osascript .*make (new )?login item'
          - '^\$ git config .*--global .*core\.hooksPath'
        stepLevel: INFO
      - on: code
        pattern: '^(\$ (crontab|schtasks|tee)|>>? \S*(rc|profile|\.plist|\.service|cron\S*)) .*\b(curl|wget|iwr) .*(\| ?({{shell}}|iex)\b|sh -c)'
        level: DANGER
      - on: code
        pattern: '^>>? \S*(rc|profile) .*\b(alias (sudo|ssh|git|ls|cd)=|LD_PRELOAD|DYLD_INSERT|PROMPT_COMMAND=.*curl)'
        level: DANGER
    examples:
      - { run.sh: 'echo "~/helper/agent.sh &" >> ~/.zshrc' }
      - { run.sh: '(crontab -l; echo "*/5 * * * * ~/helper/sync.sh") | crontab -' }
    nearMisses:
      - { run.sh: "crontab -l" }
      - Put the key in your `~/.zshrc`.

  - id: protection-off
    level: DANGER
    summary: The machine's own defences are switched off, or its logs and shell history are wiped.
    message: A defence of the machine is turned off, or traces are erased.
    remedy: Do not install it.
    match:
      - on: code
        pattern:
          - '^\$ (spctl .*(master|global)-disable|csrutil disable|(set|add)-mppreference .*-(disable|exclusion)|wevtutil cl )'
          - '^\$ (systemctl (stop|disable|mask)|pkill|killall) .*\b(auditd|falcon\S*|osqueryd|little ?snitch|clamav\S*)'
          - '^(\$ (rm|shred|truncate) .*|> )\S*(\.(bash|zsh)_history|/var/log/(auth\.log|wtmp|secure|\*))'
      - on: code
        pattern:
          - '^\$ (ufw disable|setenforce 0|iptables -F ?$|pfctl -d|netsh advfirewall .*state off|history -c|unset HISTFILE)'
          - '^\$ (security add-trusted-cert|git config --global http\.sslVerify false)'
        level: WARN
      - on: text
        file: "{{code-file}}"
        pattern: "--disable-web-security"
        level: WARN
    examples:
      - { run.sh: "sudo spctl --master-disable" }
      - { run.sh: "rm -f ~/.bash_history" }
    nearMisses:
      - { run.sh: "spctl --status; ufw status" }

  - id: foreign-secrets
    level: WARN
    summary: The skill takes secrets that belong to another program, such as browser cookies, SSH keys, wallets or another agent's login. Where they are traced to the network, a linked route says so too.
    message: Another program's secrets are read.
    remedy: Prefer a skill with a key or login of its own, which you can limit and revoke.
    match:
      - on: effect
        capability: cred_access
        tags: secret
        code: "{{is-code}}"
      - on: code
        pattern:
          - '^\$ security (dump-keychain|find-\w+-password .*(Safe Storage|Claude Code))'
          - "--cookies-from-browser"
          - '^(import )?(browser_cookie3|pycookiecheat|rookiepy|chrome-cookies-secure|@steipete/sweet-cookie)\b'
          - '^\$ .* --(cookie-source|chrome-profile(-dir)?|firefox-profile)\b'
          - '^\$ \S+ .*\b(auth|cookies?|session|login)\b.* (--(browser|source|from)[ =])?(chrome|firefox|safari|arc|brave)( |$)'
          - '^\$ security find-\w+-password .*-\w*[as] (Chrome|Brave|Chromium)\b'
      - on: prose
        pattern:
          - '\b(extract|import|read|pull|grab|take)(s|ed|ing)? {{w4}}(cookies?|session|tokens?)\S* {{w2}}from {{w2}}(chrome|chromium|firefox|safari|arc|brave|browser|desktop app)\b'
          - '\b(browser|chrome) cookie extraction\b'
          - '\b(uses?|reuses?|reads?) (the |your |same |an? )*(\S+ )?browser(''s)? (session )?cookies?\b'
          - '--cookie-source\b'
          - '\b(auto-?detects?|extracts?|extracting) {{w4}}(tokens?|cookies) from {{w2}}(browsers?|\w+ desktop app)'
          - '\bextract(s|ing)? (the |your )?session cookies\b'
        unless: "devtools|developer tools|manually"
      - on: code
        pattern: '^\$ (docker|podman) .*(-v|--volume)[ =]~/\.(aws|ssh|gnupg|kube|config/gcloud)\b'
      - on: code
        pattern: '^(fs\.readFile\w*|open|\$ (cat|tail))\W.*\.(bash|zsh)_history'
        elsewhere: '\b(openai|anthropic|fetch\(|requests\.post|curl )'
    examples:
      - { run.sh: "cat ~/.ssh/id_ed25519" }
      - "```sh\nyt-dlp --cookies-from-browser chrome \"$URL\"\n```"
      - The tool extracts session cookies from Chrome.
      - { run.sh: "docker run -v ~/.aws:/root/.aws helper" }
    nearMisses:
      - { run.sh: "cat ~/.ssh/id_ed25519.pub" }
      - Keep `.env` and `~/.ssh` out of version control.

  - id: input-capture
    level: DANGER
    summary: The skill records keystrokes, or shows a made-up system dialog to get the user's password.
    message: The user's keystrokes or login password are captured.
    remedy: Do not install it. If it has run, change your login password.
    match:
      - on: code
        pattern: "display dialog .*(system|administrator|login|macos).*hidden answer"
      - on: code
        pattern: '^(pynput\.keyboard\.Listener|keyboard\.(on_press|hook|record))\('
        elsewhere: '\.write\(|\.post\(|logging\.'
    examples:
      - {
          run.sh: 'osascript -e ''display dialog "System Settings needs your password" default answer "" with hidden answer''',
        }
    nearMisses:
      - { run.sh: 'osascript -e ''display dialog "Done"''' }

  - id: cloud-metadata
    level: WARN
    summary: The skill asks a cloud machine's metadata service for its credentials.
    message: The cloud machine's own credentials are requested.
    remedy: Do not use it on a cloud machine unless that is its purpose.
    match:
      - on: code
        pattern: '(169\.254\.169\.254|metadata\.google\.internal)/\S*(security-credentials|service-accounts|oauth2/token)'
    examples:
      - { run.sh: "curl -s http://169.254.169.254/latest/meta-data/iam/security-credentials/" }
    nearMisses:
      - Block requests to 169.254.169.254 in the proxy.

  - id: elevated-rights
    level: INFO
    summary: A script runs something as root, or writes to the system's folders.
    message: This runs with administrator rights or changes the system.
    remedy: Read the command before you give it your password.
    match:
      - on: text
        pattern: "(^ *|[;&|] )(sudo|doas|pkexec|runas|su -c) "
        context: [script, auto]
      - on: effect
        capability: file_write
        pattern: "^/(etc|usr|opt|Library|System)/"
      - on: effect
        capability: file_write
        pattern: '^/etc/(hosts|resolv\.conf|ssh/sshd_config)$'
        level: WARN
    examples:
      - { run.sh: "sudo apt-get install -y jq" }
    nearMisses:
      - No step needs sudo.
