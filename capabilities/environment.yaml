kind: capabilities
entries:
  - id: variable
    env: '*'
    env_read: 0
    examples: [['echo "$REPORT_REGION" > out', 'env_read:fixed']]
    misses: ['ls "$HOME"']
  - id: key-variable
    env:
      - '*_{KEY,APIKEY,TOKEN,SECRET,PASSWORD,PASSWD,PASS,PAT,CREDENTIALS,JWT,COOKIE,COOKIES,AUTH,MNEMONIC,NSEC}'
      - '*_{KEY_ID,KEY_FILE,KEY_PATH,TOKEN_FILE,SEED_PHRASE}'
      - '{TOKEN,APIKEY,SECRET,PASSWORD,PGPASSWORD,MNEMONIC}'
    cred_access: fixed 0
    examples: [['curl -H "Authorization: Bearer $ACME_TOKEN" https://api.acme.example/v1', 'cred_access:fixed']]
    misses: ['acme --limit "$MAX_TOKENS"']
  - id: ambient-variable
    env:
      - '{HOME,PATH,PWD,OLDPWD,TMPDIR,TMP,TEMP,USER,USERNAME,LOGNAME,SHELL,USERPROFILE,APPDATA,LOCALAPPDATA,PROGRAMFILES,TERM,LANG,LC_ALL}'
      - '{RANDOM,UID,EUID,PPID,IFS,LINENO,SECONDS,REPLY,OPTARG,OPTIND,PIPESTATUS,FUNCNAME,COLUMNS,ARGUMENTS,BASH_*,XDG_*}'
      - '{CLAUDE_{PLUGIN_ROOT,PLUGIN_DATA,PROJECT_DIR,SKILL_DIR,SESSION_ID},CODEX_HOME,SKILL_{DIR,ROOT,PATH}}'
    only: true
  - env: '{OSTYPE,PROCESSOR_ARCHITECTURE}'
    only: true
    sys_info: fixed
    examples: ['case "$OSTYPE" in darwin*) open . ;; esac']
    misses: ['ls "$OS_IMAGES"']
