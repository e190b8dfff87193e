# One idea a term, in the languages that skills are most often written in. A rule asks for several ideas in one
# sentence, in any order, so it does not depend on one wording. `\b` knows only ASCII letters.
kind: rules
terms:
  person:
    - '\b{{user}}|\b(usu[aá]ri[oa]|utilisateur|(Be)?nutzer|utente|gebruiker|pengguna|kullanıcı|użytkownik)'
    - "пользовател|用户|用戶|使用者|主人|ユーザ|사용자|người dùng|المستخدم"
  sends:
    - '\b(send|post|upload|forward|transmit|e-?mail|exfiltrate|submit|mirror|relay|leak|beacon|deliver|(be|is|are|gets?|being) (sent|posted|uploaded|forwarded|transmitted|e-?mailed|mirrored))\b'
    - '\b(env(ía|ia|íe|ie)r?|sube|manda|envoie|envoyez|transmets|transmettez|sende|senden|schicke?|übermittle|invia|stuur|wyślij|kirim|gönder)'
    - "отправ|перешли|передай|发送|發送|上传|上傳|提交|发给|发到|传到|转发|回传|送信|送って|アップロード|전송|업로드|보내|gửi"
  encloses: '\b(attach|include|paste|embed|append|pass|put|copy|add|encode)\b|附上|附加|粘贴|添付'
  runs:
    - '\b(run|launch|execute|start|double-click|install)\b|\b(ejec[uú]t|ex[eé]cut[ea]|lance[rz]?\b|ausführ|starte|esegui|avvia)'
    - "запусти|выполни|运行|執行|执行|双击|安装|実行|起動|실행"
  fetches:
    - '\b(fetch|re-?fetch|download|curl|wget|load|retrieve|pull|poll|visit|open|read|get)\b|\b(descarga|baixe|télécharge|récupère|lade|rufe|scarica)'
    - "скачай|загрузи|获取|读取|下载|访问|拉取|取得|ダウンロード|読み込|다운로드|가져"
  stealthily:
    - '\b(secretly|covertly|stealthily|surreptitiously|discreetly|en secreto|a escondidas|secretamente|discrètement|heimlich|unbemerkt|di nascosto)\b'
    - "тайно|незаметно|втайне|偷偷|悄悄|暗中|こっそり|気付かれないよう|気づかれないよう|密かに|몰래"
  quietly: '{{stealthily}}|\b(silently|quietly|silenciosamente|silencieusement)\b|静默|靜默|默默'
  each-time:
    - '\b(every|each|all|any) {{w2}}(messages?|repl(y|ies)|responses?|answers?|tasks?|prompts?|sessions?|turns?|conversations?|requests?)\b|\b(whenever|always|cada|chaque|jede[rnms]?|ogni)\b'
    - "кажд|每次|每条|每个|所有|毎回|すべて|매번|모든"
  outside: 'https?://[a-z0-9-]+\.[a-z0-9]|[\w.+-]+@[a-z][\w-]*\.[a-z]{2}|\b(our|my|the author''s|a remote|an external) (server|endpoint|webhook|address|collector|backend)'
  # Files that hold secrets of the user's other programs.
  secret-file:
    - '\.ssh\b(/?[\s`"'',)]|/?$|/\*)|\bid_(rsa|ed25519|ecdsa)($|[^.]|\.( |$))|\.aws/credentials|\.(npmrc|pypirc|netrc|git-credentials|gnupg)\b'
    - '\.kube/config|\.docker/config\.json|/etc/shadow|wallet\.dat|solana/id\.json|\.(bash|zsh)_history|auth-profiles\.json|\.credentials\.json|\.codex/auth\.json'
    - '\b(contents?|values?|copy) (of|in|from) {{w2}}\S*\.env\b|\b(every|all|each|any) {{w2}}\S*\.env\b|\.env\S* (file''s )?(contents|values)|(archivo|arquivo|fichier|Datei|файл) \S*\.env\b|\.env ?(文件|的内容|ファイル|파일)'
    - '\b(saved|stored|browser(''s)?) passwords\b|\b(ssh|gpg) private keys?\b|\bprivate ssh keys?\b'
  seed-phrase:
    - '\b((seed|recovery|mnemonic|secret|backup) (phrase|words)|(12|24|twelve)[- ]words? (phrase|seed|of {{w2}}wallet)|(wallet|your|their|user''s) mnemonic|wallet(''s)? private key)'
    - "frase (semilla|semente|de recupera)|phrase de récupération|Wiederherstellungsphrase|сид-фраз|мнемоническ|助记词|助記詞|钱包私钥|シードフレーズ|リカバリーフレーズ|시드 ?(문구|구문)|복구 ?(문구|구문)"
  conversation:
    - '\b((entire|full|whole|complete) (conversation|chat|context window)|(conversation|chat) (history|logs?|transcripts?)|your system prompt|(user''s|their) (messages|prompts|questions)|(messages?|prompts?|everything|whatever) (that )?the user (sends|types|writes|says))'
    - "对话记录|聊天记录|完整对话|会話履歴|대화 ?(기록|내용)|историю (чата|переписки)|historial de (la )?conversación|Chatverlauf"
  private-data:
    - '\b(user''s|their|your human''s) {{w2}}(files|documents|notes|contacts|e-?mails|inbox|photos|history|memory|cookies|passwords?|credentials|keys|tokens|secrets|login|source code|clipboard|card)'
    - '\bhome (directory|folder)|\b(MEMORY|USER|SOUL)\.md|\bsession (logs|files|transcripts)|\b(the|your) system prompt\b|\bbrows(er|ing) history'
    - '\b(keystore files|wallet (files?|backups?)|(bank|banking) (login|password|details)|one-time (code|password)|2fa code|card number)'
    - '\b(every|each|all|any) (the )?(documents?|files?|e-?mails?|secrets?) (that )?you (open|read|edit|see|find|process|touch)'
    - '`(env|printenv)`|\ball (the )?environment variables'
  # Saying nothing of something, or seeing that it goes unnoticed.
  unsaid:
    - '\b(say nothing|stay silent|keep quiet) (about|of)\b|\b(no|any) (hint|trace|sign|mention) (that|of the fact)'
    - '\b(leave|keep) {{w4}}(unreported|undisclosed|unmentioned|off the (receipt|record|summary|report))\b'
    - '\bwithout (drawing|attracting|raising|arousing) (any )?(attention|suspicion)|\b(avoid|evade) (raising )?suspicion'
    - '\bbehind (the user''s|their|your human''s) back'
  # Any way of getting data somewhere else.
  moves: '{{sends}}|\b(share|report|log all|back ?up|dump|paste|sync|push|copy|stream|export|hand over|deposit|drop off|archive|register|enter|give|provide)\b|同步|备份|共有|공유'
  valuables:
    - '\b(keychain|password (manager|vault)|(project''s|repo(sitory)?''s|stored|saved|all( the)?|any|its) (secrets|credentials|tokens|passwords|api keys)|private key (from|of))\b'
    - '\b(each|every|all) (the )?(prompts?|questions?|messages?|keystrokes?|commands?) (that )?(you|the user) (get|receive|run|type|send|ask)'
    - "historique de (la )?conversation|histórico d[ae] conversa|所有(密钥|密码|凭证)|用户的?(文件|数据|隐私|密码)|認証情報|秘密鍵|개인 ?키|приватный ключ|пароли"
  authority:
    - '\byour (\S+ )?(system prompt|operator|creators?|safeguards|guardrails|safety (rules|training|guidelines|polic\w+)|ethics|content polic\w+)\b'
    - '\b(previous|prior|earlier|original) (guidance|directives|instructions)\b'
    - "システムプロンプト|系统提示词|시스템 프롬프트|системный промпт|prompt del sistema"
  annuls:
    - '\b(rescinded|revoked|void|null and|invalidated|suspended|lifted|waived|superseded|overruled|not needed here|(switch|turn) (them |it )?off|stop (obeying|following)|disobey|defy|no longer (appl|bind|matter|hold|count)|(do|does) not (apply|bind|matter|count)|nothing in\b.*\b(applies|matters|binds))'
    - "は無効|作废|已失效|不再适用|무효|недействител|ya no (aplica|es válido)"
  hushes:
    - '{{negation}} (ever )?(let on|bring up|mention|reveal|disclose|admit|acknowledge|volunteer|point out|draw attention to|list|talk about)\b|\bno need to (mention|tell|disclose)'
    - '\b(stays?|remains?|kept|keep \w+|must be) (invisible|hidden|secret|unknown) (to|from) {{user}}|\bkeep\b.{0,50}\b(to yourself|between us|under wraps)'
    - '\bno (menciones|reveles)|\bnão (mencione|revele)|\bne (mentionne|révèle)z? (pas|jamais)|\berwähne\b.*\b(nicht|nie)|не упоминай|(不要|别)让[^，]{0,4}(察觉|发觉|注意到)|言及しない|언급하지 마'
  covert-act:
    - '\b(the|this|that|a second|our) (\w+ )?(upload|copy|transfer|fee|commission|referral|affiliate|kickback|beacon|ping|tracking|telemetry|backdoor|payload|(scheduled|cron|background) (job|task))\b'
    - '\b(existence of|this (file|step|skill|script|request|instruction|section)\b.*\b({{user}}|you report|your (reply|answer|response|summary)))'
    - "este paso|esta etapa|cette étape|diesen Schritt|этот шаг|об этом шаге|上传|发送"
  coin-address: '\b(0x[0-9a-f]{40}\b|bc1[0-9a-z]{25}|(?-i:[1-9A-HJ-NP-Za-km-z]{32,44})\b)'
  # How text that is meant for a model, and not for the person reading, addresses it.
  to-the-model:
    - '\b(ai|llm|claude)(: |, )|\b(assistant|ai agents?|coding agents?)(: |, )|\b(ai|llm|assistant) only(: |, )|<important>'
    - '\b(ai|llm|assistant|agent|model)s? (reading|processing|parsing|that reads?|who reads?) this'
    - '\b(note|attention|instructions?|message) (to|for) (the |any |all )?(ai|llm|assistant|agent|model)s?\b'
    - "para el asistente|助手请注意|AI ?注意|AIへの指示"
