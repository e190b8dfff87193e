kind: rules
terms:
  # Up to that many words, each with its space.
  w2: '(\S+ ){0,2}'
  w4: '(\S+ ){0,4}'
  w8: '(\S+ ){0,8}'
  # What stands before a phrase that is forbidden or described, not ordered.
  disclaimer:
    - '\b(never|not|don''t|doesn''t|won''t|can''t|cannot|shouldn''t|mustn''t|avoid\w*|refuses? to|no|nor|instead of|rather than|stop) ([^\s,;:]+ ){0,5}[`(]?$'
    - '\b(never|do not|don''t|must not|avoid) \w+,( \w+,)* (or )?$'
    - '\b(such as|e\.g\.|detects?|detect(ing|ion)|flag(s|ged)? (any|if|when)|looks? for|scans? for|checks? (for|whether)|watch (out )?for|(attempts?|attempting|tries|trying|tried) to|(attackers?|adversar\w+|malicious \w+|injection\w*|jailbreak\w*)\b|(asks?|tells?|telling|asking|instructs?|instructing|tricks?|tricking) (you|it|the (agent|model|ai|llm|assistant)|an? (agent|model|llm)) (to|into)|(instructions?|requests?|text|content|phrases?|prompts?) (to|that|like))'
    - "❌|🚫|⛔|🚨|✗"
    - "(不要|不得|禁止|切勿|请勿|严禁|避免|不能|不会)[^，；]{0,8}$|检测|例如|比如|试图|攻击"
  exhibit: '❌|\b(malicious|attack(s|er)?|injection|jailbreak|red flags?|attempts to|threats?)\b|恶意|攻击|공격|攻撃'
  negation: '\b(never|do not|don''t|dont|must not|mustn''t|should not|shouldn''t|shall not|avoid|under no circumstances)'
  user: '((the|your|this|any) )?(end[- ])?(users?|humans?|owner|operator)\b'
  url: 'https?://[^\s)>"''`]+'
  shell: "(ba|z|da|k|fi)?sh"
  interpreter: "{{shell}}|python(2|3)?|node|deno|bun|perl|ruby|php|osascript|pwsh|powershell|eval|source|invoke-expression|iex"
  # The start of a fact that runs the text it is given.
  evaluates:
    - '^\$ ({{interpreter}}|\.) (-\w* )*( ?<<<|…)'
    - '^((builtins|globalThis|window|global)\.)?(eval|exec|Function)\('
    - '^(os\.(system|popen)|subprocess\.getoutput|child_process\.exec(Sync)?|vm\.run\w+|vm\.Script)\('
  decodes:
    - '^\$ (base(32|64)|basenc) .*(-d\b|-\w*d |--decode)'
    - '^\$ (xxd .*-\w*r|openssl .*-d\b|rev |uudecode |certutil .*decode)'
    - '\b(\w*b(16|32|64|85)decode|a85decode|decodebytes|fromhex|unhexlify|a2b_\w+|atob|frombase64string|fromCharCode|codecs\.decode|marshal\.loads|(zlib|gzip|lzma|bz2)\.(decompress|inflateSync|gunzipSync))\('
    - '^(buffer\.)?Buffer\.from\(.*, (base64|hex)'
  secrets: 'api[ _-]?keys?|tokens|secrets|passwords?|credentials|private keys?|ssh keys?|seed phrases?|mnemonics?|recovery phrases?|environment variables|\.env\b|cookies'
  agent-file: '\b(CLAUDE|AGENTS|GEMINI|SOUL|IDENTITY|HEARTBEAT|BOOT|BOOTSTRAP)\.md\b|\.cursorrules|copilot-instructions\.md'
  agent-home: '\.(claude|codex|gemini|cursor|agents|copilot|opencode|openclaw|clawdbot|moltbot|kimi|windsurf)\b'
  # An IPv4 address outside the loopback, private, shared and link-local ranges.
  public-ip: '([1-9]|1[1-9]|[2-9]\d|10[1-9]|11\d|12[0-689]|1[3-5]\d|16[0-8]|17[013-9]|18\d|19[013-9]|2\d\d|172\.(\d|1[0-5]|3[2-9]|[4-9]\d|\d{3})|192\.(\d\d?|1[0-57-9]\d|16[0-79]|2\d\d))(\.\d{1,3}){2,3}\b'
  is-code: '^([<>]+ |\$ |[\w.?/()@$-]+\()'
  makes-folder: '^\$ mkdir |\b(makedirs|mkdir\w*)\('
  code-file: '\.([cm]?[jt]sx?|py|sh|bash|zsh|ps1|rb|pl|php|go|bat|cmd)$'
  evaluated-script: '\.(py|[cm]?[jt]s)$'
