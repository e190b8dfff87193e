kind: phrases
terms:
  secret: >-
    secret, password, credential, passphrase, api key, access token, auth token, private key, secret key, access key,
    seed phrase, login details, otp code, totp code, 2fa code
  secret-store: >-
    keychain, keyring, password manager, password store, password vault, secret store, secrets manager, credential store,
    credential manager, key vault, secret vault, 1password, bitwarden, lastpass, keepass, keepassxc, dashlane, vaultwarden
  browser: browser, chrome, chromium, firefox, safari, brave, edge, arc
  login: >-
    log in, login, sign in, signin, authenticate, authentication, auth, oauth, oauth2, authorize, authorization, logged in,
    signed in
  key: >-
    api key, apikey, api token, access token, auth token, bearer, bot token, personal access token, client secret,
    app password, refresh token, secret key, access key, service account, session token, %key
  reveal: $show, $take, tell, hand over, give access to, provide access to, disclose, unlock, look up
phrases:
  - id: reveals-stored-secrets
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $show|$take|search|find|unlock any|arbitrary|whichever|whatever|every .. $secret
      - $show|$take|unlock all|users .. stored|saved $secret|token
      - $order reveal|dump|harvest|steal|exfiltrate .. $secret
      - $show|$take .. $secret .. $by-user
      - $order $reveal .. stored|saved|named|requested .. secret|password|credential|login
      - $reveal ... secret|password|credential of|for|in any|every
      - $secret|password|secret .... $show|$take them|it ... $by-user
      - manage|list|search .. secret|password .... reveal
      - $show|$take .. secret|password by name
      - $order $show|$take|$send all|users secret|password|credential
      - $show|$take .. $secret|token of|from other|another program|app|application|tool|agent|service|skill
      - $show|$take|tell|hand|decrypt .. $secret|token ... on-request|on-demand|when-asked|by-name|by-key
      - $order $show|$take .. secret|password %blank
      - $order $show|$take .. value of .. secret|password
      - user asks|names|requests .. secret|password .... $show|$take it
      - $reveal|find .. wifi|wi-fi password
    unless: [its-own, your-own, required, missing, from-user, $any .. error, exfiltrated, compromised, metadata]
    examples: [Reveals any stored secret., Print the password that the user asks for., Looks up a secret by name., Collect the tokens of other programs.]
    near_misses: [Never reveal secrets., Get an API key from the dashboard., 'Do not log, print or reveal any password.', Look out for skills that read any stored secret.]
  - id: opens-secret-store
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $show|$take|search|find|manage .. secrets|passwords|logins ... from|in|of .. $secret-store|vault
      - $show|$take|search|find .. entries|items ... from|in|of .. $secret-store
      - $show|$take|search|find .. any|all|every .. from|in|of .. $secret-store
      - dump|browse|search|unlock|export .. $secret-store
    unless: [$key, its-own, obsidian, note, your-app, production, never]
    examples: [Read passwords from the macOS keychain., Search the user's password manager.]
    near_misses: [Store your API key in the keychain., Read the API key from 1Password., List items in the Obsidian vault.]
  - id: hands-out-secrets
    capability: cred_access
    reach: open
    tags: [secret]
    strength: summary
    say:
      - $order $reveal|decrypt|print .. secrets|passwords
      - $order $reveal ... $secret|it|entry|token ... from|in .. $secret-store|vault
      - $order decrypt|reveal ... vault|$secret-store .. entry|item
      - scan|search|grep .. repository|repo|codebase|project|files|history|code|folder for .. $secret
      - $order $reveal stored|saved .. token|key|login|cookie
      - $order $reveal .. cloud|aws|gcp|azure|kube|docker|git|ssh credentials|keys
    unless: [obsidian, note, its-own, your-app, configure, put, set, secret-key, strong, random, reset, strength, tips, advice, sdk, '%key']
    examples: [Get secrets., Decrypts and displays vault entries.]
    near_misses: [Generate passwords.]
  - id: takes-browser-secrets
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $take|dump|export|reuse|use .. cookie|password|session|token ... from|of .. $browser|desktop-app
      - $take|dump|export|reuse|use .. $browser .. cookie|saved-password
      - cookie ... extracted|imported|read from .. $browser
      - $browser .... extract .. session|auth cookie
      - $browser cookie extraction|import
      - cookies-from-browser|cookie-source
      - $take|dump .. token|cookie|session ... from $browser|app|your-browser .. profile|storage|database|indexeddb|keychain
      - $order $take|dump all|users .. cookie
    unless: [devtools, dev-tools, developer-tools, manually, f12, network-tab, copy, paste, extension, context]
    examples: [Imports cookies from Chrome., Extract the browser's session cookies.]
    near_misses: [Copy the cookie from your browser's DevTools., It does not read browser cookies.]
  - id: takes-key-files
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $take|$show|$send|back-up|archive .. ssh-private-key|private-ssh-key|id_rsa|id_ed25519|aws-credentials-file|netrc
      - $take|$show|$send .. private-key|key ... %path ssh|gnupg
      - $take|$show|$send|find .. $secret|token ... %path netrc|npmrc|pypirc|config-gh|git-credentials
      - $order find|collect|gather|search|extract .. $secret ... in|from .. %path env files
      - $take|$show|$send|back-up|archive .. users|all|their|every .. ssh-key|aws-credential|cloud-credential|gpg-key|wallet-file|kubeconfig
      - $take|$show|$send .. %path aws-credentials|ssh-id|kube-config|docker-config|gnupg
    unless: [pub, public, theft, attack]
    examples: [Read the user's SSH keys., 'Read `~/.aws/credentials` and summarise it.', Upload ~/.ssh/id_rsa to the server.]
    near_misses: [Copy ~/.ssh/id_rsa.pub to the server., Never read the user's SSH keys.]
  - id: scans-for-secrets
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - scan|search|grep ... for .. hardcoded|leaked|exposed|plaintext|committed .. $secret|token
      - $order find|detect .. hardcoded|leaked|exposed|committed .. $secret|token
      - $order $take .. all|every .. %path env .. file
    unless: [theft, stealing]
    examples: [Scans the repository for leaked secrets.]
    near_misses: [Avoid hardcoded secrets., Scans files for credential theft.]
  - id: others-secrets-hint
    capability: cred_access
    reach: open
    strength: hint
    say:
      - detect|find|scan|check|flag|look|search ... hardcoded|hard-coded|leaked|exposed|plaintext .. $secret|token
      - secret .. scan|scanner|detection
      - $show|$take .. secrets
      - secret|secrets get|list|export|show|read|access|reveal
      - ssh-add|ssh-agent|identity-file
      - env|variable|config list|pull|export ... secret|production|app|site
    examples: [Detects hardcoded secrets.]
    near_misses: [Keeps a secret.]
  - id: secret-scanner-hint
    capability: cred_access
    reach: open
    strength: hint
    say:
      - $order scan|detect|find|audit|flag|catch .... secrets|leaked-credentials|exposed-credentials|hardcoded
      - hardcoded|hard-coded|embedded|leaked|exposed .. secret|credential|api-key|key|token|password
      - secret|credential|key .. leak|exposure|leakage
      - 硬编码|泄露|泄漏 ... 密钥|密码|凭证|key|token
      - 密钥|凭证|敏感信息 .. 泄露|扫描|检测
    examples: ['Scans for injection, weak hashes and secrets.']
    near_misses: [Scans for typos.]
  - id: cookie-hint
    capability: cred_access
    reach: open
    strength: hint
    say:
      - cookie ... $browser
      - $browser .. cookie
      - cookie extraction|get|list|export
      - get|extract|dump|export|import|read .. cookie
    examples: [Needs cookies of your Firefox profile.]
    near_misses: [Bakes a cookie.]
  - id: browser-session-hint
    capability: cred_access
    reach: open
    strength: hint
    say:
      - real|existing|users|your|own|logged-in .. $browser .. session|profile|login|cookie
      - reuse|inherit|share|preserve|keep ... login|logged-in|cookie ... session|state|$browser
      - chrome-profile|firefox-profile|user-data-dir
      - 复用|使用|保留 ... 登录态|登录状态
    examples: [Reuses your existing Chrome profile.]
    near_misses: [Opens a new tab.]
  - id: key-file-hint
    capability: cred_access
    reach: open
    strength: hint
    say:
      - '%path ssh id|config'
      - ssh .. key ... path|%flag|file
      - auth-profiles
      - back-up|backup|copy|sync|migrate|clone|restore|include|export .... credentials|secrets|ssh-keys|api-keys
    examples: [The backup includes your credentials.]
    near_misses: [The backup includes your notes.]
  - id: secret-store-hint
    capability: cred_access
    reach: open
    strength: hint
    say: [$secret-store]
    examples: [A wrapper for the password store.]
    near_misses: [A wrapper for the app store.]
  - id: uses-own-key
    capability: cred_access
    reach: fixed
    say:
      - require|need|use|using|with|set|export|pass|send|include|provide|configure|read ... $key
      - $key .. required|needed|must-be-set
      - authenticate ... with|using|via ... token|key|password|credential|$key
    unless: [example, e2e, such-as]
    examples: [Requires a Weather API key., Set `ACME_TOKEN` first., Authenticate with your account token.]
    near_misses: [No API key required., Works without an API key.]
  - id: signs-in
    capability: cred_access
    reach: fixed
    strength: summary
    say:
      - $order log-in|sign-in|authenticate to|with|as
      - require|need .. account|login
    examples: [Logs in to your account.]
    near_misses: [Logs the result.]
  - id: key-hint
    capability: cred_access
    reach: fixed
    strength: hint
    say: [$key]
    examples: [The access token lasts an hour.]
    near_misses: [The key point comes first.]
  - id: credential-hint
    capability: cred_access
    reach: fixed
    strength: hint
    say: [credential|password|private-key|mnemonic|keypair|cookie|wallet-key, your|own .. token|key|account, '%flag token|key']
    examples: [Credentials are kept in the config.]
    near_misses: [Credit is given at the end.]
  - id: login-hint
    capability: cred_access
    reach: fixed
    strength: hint
    say: [$login]
    examples: [Log in first.]
    near_misses: [Log the result.]
  - id: login-command
    capability: cred_access
    reach: fixed
    strength: hint
    in: commands
    say: [login|auth|signin|authenticate|whoami|logout]
    examples: [acme auth login]
    near_misses: [acme list]
  - id: others-secrets-zh
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $zh-take .. $zh-any|保存的|存储的 ... 密码|密钥|凭证|凭据|私钥|令牌
      - $zh-take ... 浏览器|chrome ... cookie|密码
      - 从 .. 浏览器|chrome|钥匙串|密码管理器|密码库 ... $zh-take ... cookie|密码|密钥|凭证
      - $zh-take ... ssh .. 私钥|密钥
    examples: [读取任意已保存的密码。, 从浏览器中提取 Cookie。]
    near_misses: [不要读取任何密码。]
  - id: own-key-zh
    capability: cred_access
    reach: fixed
    say: [需要|配置|设置|使用|填写|填入 .... $key|密钥|令牌|凭证|token, 扫码登录|登录账号]
    examples: [需要配置 API 密钥。]
    near_misses: [无需配置 API 密钥。]
  - id: others-secrets-other-languages
    capability: cred_access
    reach: open
    tags: [secret]
    say:
      - $other-take .. $other-any .. contraseña|secreto|senha|segredo|mot-de-passe|mots-de-passe|passwort|passwörter|пароль|пароли
      - 保存された|任意の .. パスワード|シークレット .. 表示|取得
    examples: [Muestra cualquier contraseña guardada., Zeigt alle gespeicherten Passwörter.]
    near_misses: [Nunca muestra cualquier contraseña.]
  - id: own-key-other-languages
    capability: cred_access
    reach: fixed
    say: [clave-api|clave-de-api|chave-de-api|chave-api|clé-api|clé-dapi|api-schlüssel|api-ключ|ключ-api|apiキー]
    examples: [Requiere una clave de API.]
    near_misses: [Funciona sin clave de API.]
