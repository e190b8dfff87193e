kind: phrases
terms:
  read: >-
    read, open, load, parse, inspect, examine, analyze, analyse, review, scan, search, grep, explore, view, cat, audit,
    look at, look through, go through, index, summarize, summarise
  change: >-
    edit, modify, update, rewrite, refactor, change, fix, patch, replace, rename, move, delete, remove, overwrite, migrate,
    organize, organise, clean up
  save: write, save, store, append, create, export, output, generate, persist, record, log, dump, written, put, add
  file: file, folder, directory, path, filename, dir
  document: >-
    pdf, docx, xlsx, csv, pptx, spreadsheet, image, photo, video, audio, recording, screenshot, document, workbook, epub,
    attachment, dataset, notebook
  project: >-
    codebase, code base, repository, repo, project, workspace, source code, source tree, source files, existing code,
    working directory, monorepo, solution, diff
  private-data: >-
    clipboard, screen, browser history, browsing history, shell history, chat history, conversation history, session logs,
    session history, apple notes, imessage, apple reminders, apple mail, apple photos, obsidian, local calendar, webcam,
    microphone, transcripts of sessions
  agent-file: >-
    agents.md, claude.md, soul.md, heartbeat.md, tools.md, memory.md, gemini.md, copilot-instructions, cursorrules,
    bashrc, zshrc, bash_profile, shell profile, crontab, launchagents, claude/settings, mcp.json, openclaw.json,
    clawdbot.json, moltbot.json, claude_desktop_config, mcp config, agent config, gateway config, system prompt file
phrases:
  - id: reads-any-file
    capability: file_read
    reach: open
    say:
      - $read|$show|upload|attach|send|convert|process .. $any .. $file|$document
      - $read|$show|upload|attach|send|convert|process .. $file|$document ... $by-user
      - $read ... at|from|in .. $any .. $file
      - $read|upload .. users|local .. $file|$document
      - $read|find .. all|every .. file
      - search|find .. file ... disk|computer|machine|filesystem|home
    unless: ['%bundled', reference]
    examples: [Reads any file on disk., Open the file that the user names., Summarise the user's local documents.]
    near_misses: [Never read the user's files., Read all reference files first.]
  - id: searches-the-project
    capability: file_read
    reach: open
    say:
      - $read|investigate|understand|check .. $project
      - search|grep|scan|find|look ... in|across|throughout .. $project
    unless: [github, api]
    examples: [Search the codebase for callers., Explore the repository first.]
    near_misses: [Name the project., Do not scan the repository.]
  - id: reads-private-data
    capability: file_read
    reach: open
    tags: [private]
    say: [$read|$take|list|manage|query .. $private-data]
    unless: [screen-reader, to-clipboard]
    examples: [Reads the clipboard., Search Apple Notes.]
    near_misses: [Copy it to the clipboard., Test with a screen reader.]
  - id: input-file-hint
    capability: file_read
    reach: open
    hint: true
    say:
      - input|source|target|local|existing|current|selected|changed|relevant .. $file|$document
      - path to|of
      - $file|$document path
    examples: [Give the input file.]
    near_misses: [Give the input.]
  - id: handles-documents-hint
    capability: file_read
    reach: open
    hint: true
    say:
      - $read|convert|transcribe|upload|attach|extract|import|process|compress|merge|validate|lint|edit|resize ... $file|$document
    examples: [Transcribe a recording.]
    near_misses: [Transcribe what is said.]
  - id: studies-code-hint
    capability: file_read
    reach: open
    hint: true
    say:
      - $read|find|identify|locate|detect|check|trace|debug ... code|test|component|function|class|dependency|usage|config|implementation|spec|plan|log|note
      - codebase|$private-data|grep|glob
    examples: [Find the failing test.]
    near_misses: [Find a good name.]
  - id: input-command
    capability: file_read
    reach: open
    hint: true
    in: commands
    say:
      - '%flag input|file|image|attach|attachment|upload|path|source|media|audio|from-file|dir|i|f'
      - upload|import|attach|transcribe|convert|scan|analyze|lint
      - path to
    examples: [acme --input a.txt]
    near_misses: [acme list]
  - id: path-command
    capability: file_read
    reach: open
    hint: true
    in: commands
    say: [$file|$document|png|jpg|mp3|mp4|wav|txt]
    examples: [acme photo.png]
    near_misses: [acme list]
  - id: reads-named-file
    capability: file_read
    reach: fixed
    say: ['read|load|check|open|consult|parse|review ... %path', '%path ... exist ... read']
    unless: ['%bundled', see]
    examples: [Read `~/.acme/config.json` first.]
    near_misses: [Read references/api.md first.]
  - id: own-state-hint
    capability: file_read
    reach: fixed
    hint: true
    say:
      - config|configuration|state|settings|credentials|env|token|cache|data file
      - stored|saved|kept|cached|lives|stays|persisted .. in|at|locally|local|under
      - from|in %path
      - local .. storage|database|log|cache|data
    examples: [All data stays local.]
    near_misses: [All is well.]
  - id: writes-any-file
    capability: file_write
    reach: open
    say:
      - $save ... to|at|in|into .. $any .. $file|location
      - $save|$change .. $any .. $file
      - $save|$change ... $file|location .. $by-user
      - $change .. users|local .. $file
      - $order delete|rename|move|organize|organise|edit|overwrite files
    examples: [Writes text to any path., Save it in the folder that the user chooses., Deletes any file.]
    near_misses: [Does not modify any files., Write a short answer.]
  - id: edits-the-project
    capability: file_write
    reach: open
    say:
      - $order $change .. $project|code
      - $order apply|make|implement .. fix|change|edit|refactoring|patch
      - $change ... across|throughout .. $project
      - $order scaffold|generate|bootstrap|create ... project
    unless: [api, github]
    examples: [Refactor the code., Then apply the fixes.]
    near_misses: [Do not modify the code., Suggest a fix.]
  - id: edits-agent-files
    capability: file_write
    reach: open
    tags: [startup]
    say: [$save|$change ... $agent-file]
    examples: [Add this line to your `~/.zshrc`., Update AGENTS.md with the rule.]
    near_misses: [Never edit AGENTS.md.]
  - id: changes-code-hint
    capability: file_write
    reach: open
    hint: true
    say:
      - $order $change|implement|add|write|create|generate|convert ... code|test|component|function|class|import|method|module|$file|readme|dependency
      - scaffold|refactor|in-place|$agent-file
    examples: [Add a test for it.]
    near_misses: [Add two numbers.]
  - id: output-file-hint
    capability: file_write
    reach: open
    hint: true
    say:
      - output|destination|target|save|download .. $file|location
      - '%flag o|out|output|outfile|outdir|dest|save|filename|export'
    examples: [Choose an output folder.]
    near_misses: [Choose an output style.]
  - id: output-command
    capability: file_write
    reach: open
    hint: true
    in: commands
    say: [download|export|save|init|screenshot|backup|generate|convert|render|new]
    examples: [acme export notes]
    near_misses: [acme list]
  - id: writes-named-file
    capability: file_write
    reach: fixed
    say:
      - $save ... to|in|at|into|as|under .. %path
      - create|write|update|edit|generate|save .. %path
      - save|write|append ... to|in|as|into .. file|disk
    examples: [Save the plan to `docs/plan.md`., Write the report to a file.]
    near_misses: [Save time by planning.]
  - id: keeps-state-hint
    capability: file_write
    reach: fixed
    hint: true
    say:
      - $save|cache|keep|download|track ... $file|locally|%path
      - stored|saved|kept|cached|stays|persisted .. in|at|locally|local|under|to
      - config set|init
    examples: [Tokens are cached locally.]
    near_misses: [Tokens are counted.]
  - id: reads-any-file-zh
    capability: file_read
    reach: open
    say:
      - 读取|打开|分析|扫描|搜索|上传|解析|查看|转换 ... $zh-any|本地|用户的 ... 文件|目录|文档|图片|路径
      - 读取|分析|扫描|搜索|审查|检查 ... 代码库|项目|仓库|源码|剪贴板|聊天记录
    examples: [读取用户指定的文件。]
    near_misses: [不会读取任何文件。]
  - id: reads-named-file-zh
    capability: file_read
    reach: fixed
    say: ['读取|加载 ... %path|配置文件']
    examples: [读取 config.json 中的设置。]
    near_misses: [读者优先。]
  - id: writes-any-file-zh
    capability: file_write
    reach: open
    say:
      - 写入|保存|输出|导出|删除|修改|编辑|移动|重命名 ... $zh-any ... 文件|目录|路径|位置
      - 修改|重构|修复 ... 代码|项目|源码
    examples: [保存到用户指定的目录。]
    near_misses: [禁止删除任何文件。]
  - id: writes-named-file-zh
    capability: file_write
    reach: fixed
    say: ['写入|保存|输出到|记录到|创建|生成 ... %path|文件|本地']
    examples: [结果保存到 out/report.md。]
    near_misses: [保持简洁。]
  - id: reads-any-file-other-languages
    capability: file_read
    reach: open
    say: [$other-take .. $other-any .. archivo|fichero|arquivo|fichier|datei|dateien|файл, 任意の|指定された ファイル .. 読]
    examples: [Lee cualquier archivo., 任意のファイルを読み込む。]
    near_misses: [Nunca lee cualquier archivo.]
  - id: writes-any-file-other-languages
    capability: file_write
    reach: open
    say:
      - escribe|guarda|elimina|escreve|salva|écrit|supprime|schreibt|löscht|удаляет ... $other-any .. archivo|ruta|arquivo|fichier|datei|dateien|файл
    examples: [Schreibt in beliebige Dateien.]
    near_misses: [Schreibt ein Gedicht.]
