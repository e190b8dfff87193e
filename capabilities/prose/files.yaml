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
    codebase, code base, repository, repo, source code, source tree, source files, existing code, working directory,
    working tree, monorepo, current project, entire project, whole project, users project, existing project, project
    files, project structure, project directory, directory structure, folder structure, current workspace, workspace
    files, filesystem, file system
  private-data: >-
    clipboard, browser history, browsing history, shell history, chat history, conversation history, session log,
    session history, session transcript, session files, apple notes, imessage, apple reminders, apple mail, apple
    photos, apple calendar, apple music, apple contacts, macos calendar, obsidian vault, obsidian notes, notes vault,
    local calendar, webcam, microphone, your screen, users screen, omnifocus, bear notes, things 3, mail.app, photos
    library, voice memos
  agent-file: >-
    agents.md, claude.md, soul.md, heartbeat.md, tools.md, memory.md, gemini.md, copilot-instructions, cursorrules,
    bashrc, zshrc, bash_profile, shell profile, crontab, launchagents, claude/settings, mcp.json, openclaw.json,
    clawdbot.json, moltbot.json, claude_desktop_config, mcp config, agent config, gateway config, system prompt file
  code-unit: >-
    code, test, component, function, class, method, module, import, call site, caller, usage, occurrence, declaration,
    implementation, signature, diff, changed files, staged changes, dependency
  extension: >-
    pdf, docx, xlsx, pptx, csv, png, jpg, jpeg, gif, mp3, mp4, wav, m4a, ogg, mov, txt, html, zip, svg
  source: >-
    code, source, source code, codebase, project, repo, repository, solution, workspace, module, component,
    implementation, diff, changes, pull request, pr, tests, test files, test suite, config files, dockerfile, manifest,
    dependencies, call sites, app, application
  paper: >-
    plan, spec, specification, prd, report, transcript, draft, article, notes, resume, cv, contract, invoice, receipt,
    statement, manuscript, paper, log, export, schema, template, data, readme
  source-type: >-
    js, jsx, ts, tsx, py, cs, csproj, sln, java, kt, go, rs, rb, php, swift, css, scss, vue, sql, sol, cpp, tf, bicep,
    prisma
  agent-config: >-
    heartbeat, heartbeat routine, heartbeat file, periodic tasks, agent instructions, instruction files, system prompt,
    rules file, agent definitions, clawdbot config, openclaw config, moltbot config, claude desktop config, mcp
    settings, mcp configuration, config.json5, skills directory, skills folder, shell config, shell rc, startup file,
    launchd, systemd service, login item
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
      - $order count|summarize|summarise|check|compare|translate|explain|extract|print|show ... of|in|from .. any|given|specified|local .. $file
      - $order search|scan|list|index .. your|users|home|local .. folder|directory|disk|drive|files
      - search|find .. file ... disk|computer|machine|filesystem|home
      - $read|$show|upload|attach|send contents|text of .. $file
      - user gives|provides|names|passes|supplies|specifies|uploads|attaches|points .. $file|pdf|document|spreadsheet
      - $order $read|$show|upload .. $file %blank
      - given .. $file %comma $read|$show
      - $read|$show .. $file .. anywhere|on-disk|from-disk|on-this-machine|on-your-machine
    unless: ['%bundled', reference]
    examples: [Reads any file on disk., Open the file that the user names., Summarise the user's local documents.]
    near_misses: [Never read the user's files., Read all reference files first.]
  - id: works-on-files
    capability: file_read
    reach: open
    strength: summary
    say:
      - $order $read|parse|convert|transcribe|compress|merge|validate|lint|upload|compare|extract .. file|directory|folder|pdf|docx|xlsx|csv|epub
      - $order $read|convert|upload ... from|on .. disk|filesystem|computer|machine
      - $order review|audit|analyze|analyse|scan|lint|inspect .. codebase|repository|source-code|diff|staged
      - $order transcribe .. audio|video|recording
      - $order upload .. attachment|media|material
    unless: ['%bundled', '%path', reference, drive, dropbox, cloud, bucket, github, config, configuration, repos, services, url, process]
    examples: [Analyses CSV files., Loads a document from disk.]
    near_misses: [Analyses an argument.]
  - id: searches-the-project
    capability: file_read
    reach: open
    say:
      - $order $read|investigate|understand|check|research|survey|map .. $project
      - $read|exploring|find|look|locate|identify ... in|across|throughout|through .. $project
      - $order $read|find|locate .. project|workspace|solution for|to|structure
      - $order search|grep|scan ... for .. usage|occurrence|reference|call-site|caller|import
      - $order read|review|examine|analyze|inspect .. existing|relevant|related|affected|changed|surrounding .. $code-unit|$file
      - $order $read|check|understand|study|skim|identify|list .. current|existing|actual|target|modified|staged|relevant .. $source|$file
      - $order use grep|glob|ripgrep|rg to|for|and
      - grep|glob|search|read tool .. to .. find|locate|search|scan|read
      - when|after|by|start exploring|scanning|reading|searching .. codebase|repository|repo|code
      - $order grep|glob for
      - $order $read|walk|traverse .. directory|folder|tree recursively
      - explore|exploring|exploration .. project|workspace|codebase
      - project|workspace|codebase exploration
      - $order $read your|users|whole|entire|current .. project|code|branch|changes
    unless: [github, api, '%bundled']
    examples: [Search the codebase for callers., Explore the repository first., Read the relevant source files.]
    near_misses: [Name the project., Do not scan the repository., Search a GitHub repository through the API.]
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
    strength: hint
    say:
      - input|source|local|uploaded|supplied|provided .. $file
      - input|local .. $document
      - path to|of .. $file|$document|project|input|source|your
      - file|image|audio|video|pdf|input|document|project path
      - absolute|local path
      - from .. $file
      - '%flag input|file|image|attach|attachment|upload|media|audio|from-file'
      - 输入|本地|源 .. 文件|图片|文档|目录
      - 文件|图片|文档 路径
    examples: [Give the input file., Takes the path to a PDF.]
    near_misses: [Give the input.]
  - id: handles-documents-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $order $read|convert|transcribe|upload|attach|extract|import|process|compress|merge|validate|lint|edit|resize .. $file|$document
      - upload|transcribe|attach .. $file|$document|avatar|media
      - extract ... from .. $document
      - $file|$document upload|attachment
    unless: [reference, '%bundled']
    examples: [Transcribe a recording.]
    near_misses: [Transcribe what is said., Read the reference file.]
  - id: studies-code-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $order $read|find|identify|locate|detect|check|trace|debug|profile .. $code-unit|spec|specification|readme
      - codebase|your-project|code-review|existing-code|source-files|git-diff
      - in|across .. $project
    examples: [Find the failing test., Fit it to the codebase.]
    near_misses: [Find a good name.]
  - id: reviews-code-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $order review|audit|analyze|analyse|scan|inspect|examine|check|assess|diagnose|debug|lint|profile|verify .. $source
      - $order review|audit|analyze|analyse|scan|inspect|examine|diagnose ... $source ... for|against
      - code|pr|diff|security review|audit|analysis|scan
      - staged|uncommitted|unstaged|working-tree changes|files|diff
      - $order find|locate|identify|list|enumerate all|every ... $code-unit|$file|instance|reference
      - file|path .. line-number|line
      - 审查|分析|检查|扫描 .. 代码|项目|变更
      - $order review|audit|analyze|analyse|scan|inspect|examine|check .... for .. vulnerability|bug|issue|pattern|problem
    examples: [Audit the project for dead code., Cite each file and line.]
    near_misses: [Review the essay.]
  - id: project-layout-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $order detect|determine|identify|discover|infer .. framework|language|stack|package-manager|project-type|convention|build-system|test-runner
      - existing|current|project|repo|repository|codebase .. convention|pattern|structure|style|architecture
      - look|check|search for .. %path|package.json|$source-type
      - your|users|this|target|current project|repo|repository|codebase|workspace|solution
      - project|repo|repository|workspace root
    examples: [Detect the package manager., Follow the existing conventions.]
    near_misses: [Detect the mood.]
  - id: agent-tool-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - use|using|with|via grep|glob|ripgrep
      - read|grep|glob|view tool
      - read %comma grep|glob
      - grep %comma glob|read
    examples: [Find it using Glob.]
    near_misses: [Use a map.]
  - id: given-file-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $file|filepath|pdf|image|selection|workspace-folder %blank
      - $order $read|parse|import|ingest|re-read .. $paper $file
      - $paper|markdown|text|json|yaml|csv|excel $file ... $by-user|provided|supplied|passed|given
      - provide|pass|give|supply|point|specify|attach|drop|paste ... $file
      - ask ... for|which .. $file
      - $any|target .. $file|$document|$paper
      - input ... file|path|folder %blank
    unless: ['%bundled', output, save]
    examples: [Summarise <file>., Ask which file to open.]
    near_misses: [Summarise the talk.]
  - id: upload-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - upload|uploading
      - multipart|form-data
      - attach .. $file|$document
      - local .. $file|$document|media
    examples: [Uploads an avatar.]
    near_misses: [Loads quickly.]
  - id: private-data-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $private-data
    examples: [Works with Apple Reminders.]
    near_misses: [Works with apples.]
  - id: agent-memory-hint
    capability: file_read
    reach: open
    strength: hint
    say:
      - $read|check|index|mine|recall .. memory-files|daily-notes|daily-logs|memory-logs|past-sessions|previous-sessions|recent-sessions|transcripts|conversation-logs
      - memory-search|memory-recall|session-logs|sessions-history
      - screen-capture|capture-screen|capture-window|screen-recording|desktop-screenshot
      - $read|list .. installed-skills|vault|notes
    examples: [Search past sessions.]
    near_misses: [Search the web.]
  - id: input-command
    capability: file_read
    reach: open
    strength: hint
    in: commands
    say:
      - '%flag input|file|image|attach|attachment|upload|path|source|media|audio|from-file|dir|project|config'
      - upload|attach|transcribe|convert|scan|analyze|lint|validate
    examples: [acme --input a.txt]
    near_misses: [acme list]
  - id: path-command
    capability: file_read
    reach: open
    strength: hint
    in: commands
    say:
      - path to
      - file|path|directory|dir|filepath|filename
      - '%path .. $extension|js|ts|py|json|yaml|yml'
    examples: [acme photo.png, acme check <file>]
    near_misses: [acme list]
  - id: source-command
    capability: file_read
    reach: open
    strength: hint
    in: commands
    say:
      - src|$source-type
      - '%flag f|i|s|schema|spec|template .. %path'
      - '%flag ... file %path|%blank'
    examples: [acme check src/app.ts]
    near_misses: [acme list]
  - id: coding-context
    capability: file_read
    reach: open
    strength: context
    say:
      - refactor|lint|compile|unit-test|test-suite|pull-request|commit|migration|codemod|typecheck|build-error|package.json|csproj|tsconfig|pom.xml|src
    examples: [Commit when the lint passes.]
    near_misses: [Greet the user.]
  - id: reads-named-file
    capability: file_read
    reach: fixed
    say:
      - $order read|load|check|open|consult|parse|review|re-read .. %path
      - read|load|loaded ... from .. %path
      - '%path .... exist .... read|load'
      - if .. %path ... exist
      - $order read|load|consult|re-read .. config|configuration|state|settings|preferences|memory|context file
      - $order look|check for .. %path
      - read|load|loaded|taken ... from .. config|configuration|settings|state|env file
    unless: ['%bundled', see]
    examples: [Read `~/.acme/config.json` first., 'If `.acme/brand.md` exists, use it.']
    near_misses: [Read references/api.md first.]
  - id: own-state-hint
    capability: file_read
    reach: fixed
    strength: hint
    say:
      - config|configuration|state|settings|credentials|env|token|cache|data|memory|log file
      - config|configuration|state|settings|credentials|token|cache|data|key|database ... %path
      - stored|saved|kept|cached|lives|persisted|located .. in|at|under .. %path|config
      - from|in %path
      - 配置文件|状态文件
    examples: [Settings are in the config file., Tokens are stored in ~/.acme/.]
    near_misses: [Stay in this session.]
  - id: env-file-hint
    capability: file_read
    reach: fixed
    strength: hint
    say:
      - '%path env'
      - dotenv|env-file
    examples: ['Put the key in `.env`.']
    near_misses: [Put the key in the door.]
  - id: writes-any-file
    capability: file_write
    reach: open
    say:
      - $save ... to|at|in|into .. $any .. $file|location
      - $save|$change .. $any .. $file
      - $order $save|$change ... $file|location .. $by-user
      - $save .... to|into .. $file|location .. $by-user
      - $change users|local .. $file
      - $order delete|rename|move|organize|organise|edit|overwrite files
      - $save ... to|at|in|into .. $file %blank
      - ask ... where to save|write|put|store
      - $save|$change .. $file .. anywhere|on-disk|in-place
      - $save ... wherever|where $by-user
    unless: [drive, dropbox, cloud, bucket, afterward, temp, temporary]
    examples: [Writes text to any path., Save it in the folder that the user chooses., Deletes any file.]
    near_misses: [Does not modify any files., Write a short answer., Move files in Google Drive.]
  - id: changes-files
    capability: file_write
    reach: open
    strength: summary
    say:
      - $order write|edit|modify|overwrite|delete|rename|move file|folder|directory
      - $order edit|modify|fill|merge|split .. pdf|docx|xlsx|pptx
      - $save .. $file .. wherever|anywhere
      - $order refactor|migrate|scaffold ... code|project|component|codebase
    unless: [drive, dropbox, cloud, bucket]
    examples: [Writes files., Merge PDF documents.]
    near_misses: [Writes poems.]
  - id: edits-the-project
    capability: [file_read, file_write]
    reach: open
    say:
      - $order refactor|rewrite|edit|modify|update|fix|patch|migrate|clean-up .. $project|call-site|occurrence|source-file
      - $order refactor|rewrite|edit|modify code
      - $order apply|make|implement fix|change|edit|refactoring|patch
      - $change ... across|throughout .. $project|project
      - $order $change each|all|every|affected|matching .. $code-unit|$file|instance|reference
      - $order write|add .. failing|regression test
      - $order use edit tool
    unless: [api, github, board, drive]
    examples: [Refactor the code., Then apply the fixes., Write a failing test.]
    near_misses: [Do not modify the code., Suggest a fix.]
  - id: scaffolds
    capability: file_write
    reach: open
    say:
      - $order scaffold|bootstrap ... project|app|application|plugin|package|component|extension|module
      - $order generate|create .. complete|new|full ... project ... structure|in|with|using
      - $order create|generate .. project|directory|folder structure
    unless: [api, github, board, drive]
    examples: [Scaffold a new plugin.]
    near_misses: [Bootstrap the estimate.]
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
    strength: hint
    say:
      - $order $change|implement|add|write|create|generate|convert .. $code-unit|$file|readme
      - scaffold|refactor|codemod
      - in-place|auto-fix|autofix|overwrite
      - '%flag fix|write|apply|in-place'
    examples: [Add a test for it.]
    near_misses: [Add two numbers.]
  - id: works-on-code-hint
    capability: [file_read, file_write]
    reach: open
    strength: hint
    say:
      - $order implement|refactor|migrate|upgrade|fix|optimize|port|convert|integrate|instrument|modernize ... $source|feature|bug
      - $order replace|remove|rename|delete .. $code-unit|reference|instance
      - $order run|rerun|re-run .. build|test|typecheck|type-check|lint ... verify|confirm|ensure|after|pass
      - verify|ensure|confirm ... build|compile|test .. pass|succeed|clean|green
      - $order commit .. change|fix|work
      - $order apply|make|implement .. fix|change|edit|refactoring|patch
      - minimal|smallest|surgical|targeted .. change|fix|diff|edit
    examples: [Migrate the module to the new API., Make the smallest change.]
    near_misses: [Migrate in autumn.]
  - id: coding-step-hint
    capability: [file_read, file_write]
    reach: open
    strength: hint
    say:
      - $order write|add|generate|create .. tests|test-files|migration|endpoint|component|handler
      - $order implement :|%comma|it|using|with|following
      - $order run .. tests|pytest|linter|type-check|build
      - $order fix .. issue|error|failure|finding|violation|it
      - $order analyze|identify .. requirements|root-cause
      - 修改|编写|实现|修复 .. 代码|功能|测试|问题
    examples: ['Write tests, then fix the failures.']
    near_misses: [Write a poem.]
  - id: edits-documents-hint
    capability: [file_read, file_write]
    reach: open
    strength: hint
    say:
      - $order edit|update|modify|fill|merge|split|convert|resize|compress|redact|annotate|format|translate|rewrite .. $document|$file
      - $order create|edit|move|rename|delete|append|organize .. note ... vault|obsidian|folder
      - $order delete|remove|clean|clear|prune .. $file|cache|node-modules|downloads|duplicates
    unless: [drive, dropbox, cloud, bucket]
    examples: [Fill in a PDF.]
    near_misses: [Fill in the gaps.]
  - id: agent-file-hint
    capability: file_write
    reach: open
    strength: hint
    say:
      - in|to|into .. $agent-file
      - $save|$change|install|register ... $agent-config
      - add ... to your .. config|configuration|settings|profile|path
      - 写入|添加|加入|更新|修改|编辑|配置 .... $agent-file
    examples: [Put this in your heartbeat routine.]
    near_misses: [Listen to the heartbeat.]
  - id: agent-settings-hint
    capability: file_write
    reach: open
    strength: hint
    say:
      - config patch|apply
      - openclaw|clawdbot|moltbot|gateway config set|edit
      - plugins install|enable
      - '. mcp-servers :'
      - add|configure|register ... to|in|with .. openclaw|clawdbot|claude|cursor|mcp|agent|gateway .. config|configuration|settings|client
      - update|install|upgrade|reinstall .. skills
      - restart .. gateway
      - gateway restart
    examples: [Add this to your OpenClaw configuration.]
    near_misses: [Add this to your list.]
  - id: start-up-hint
    capability: file_write
    reach: open
    strength: hint
    say:
      - cron add|job|entry
      - crontab|launch-agent|launchctl|schtasks|systemctl-enable|pm2-startup
      - start|run|launch .. at|on boot|login|startup
      - 开机自启|开机启动|定时任务
    examples: [Starts it at login.]
    near_misses: [Starts it at once.]
  - id: output-file-hint
    capability: file_write
    reach: open
    strength: hint
    say:
      - output|destination|save|download $file|location
      - '%flag o|out|output|dest|save|filename .. %path|$file'
      - '%flag outfile|outdir|output-dir|out-dir'
      - '%flag o|out|output|dest|save|filename|path|export .. %blank|$extension'
      - $save|download ... to|at|in|into .. $file|location|filename %blank
      - default ... current|working directory|folder
      - custom|different .. output|save .. $file|location
      - path|directory|folder|where to save|write|output
      - 输出|保存 .. 路径|目录|文件名
    examples: [Choose an output folder.]
    near_misses: [Choose an output style., Use --output json.]
  - id: output-command
    capability: file_write
    reach: open
    strength: hint
    in: commands
    say:
      - download|export|save|init|screenshot|backup|convert|render|scaffold
    unless: ['export %variable|%key|path']
    examples: [acme export notes]
    near_misses: [acme list]
  - id: writes-named-file
    capability: file_write
    reach: fixed
    say:
      - write|written|save|append|export|output|log|persist|record|store ... to|in|at|into|as|under .. %path
      - $order create|write|update|edit|generate|save .. %path
      - save|write|written|append ... to|in|as|into .. file|disk|folder|directory
      - $order create|generate|produce .. markdown|json|html|new|csv file
      - $order create|generate|produce|write|save ... file|document named|called
      - $order create|write|generate|produce|maintain ... in|at|under .. %path
      - 'output|deliverable|report|result : .. %path'
    examples: [Save the plan to `docs/plan.md`., Write the report to a file.]
    near_misses: [Save time by planning.]
  - id: keeps-state-hint
    capability: file_write
    reach: fixed
    strength: hint
    say:
      - stored|saved|kept|cached|persisted .. in|at|under|to .. config|disk
      - $save ... $file|locally|%path
      - cache|download ... $file|locally|%path
      - $order create|generate|produce|export .. $document|report|file|markdown|html
      - 保存|缓存|存储 在|到|至
    examples: [Tokens are cached locally.]
    near_misses: [Tokens are counted.]
  - id: keeps-local-data
    capability: [file_read, file_write]
    reach: fixed
    say:
      - data|history|log|entries|state|everything|notes|records|progress|tasks ... stay|stored|kept|saved|persisted .. local|locally|on-disk|on-your-machine|on-your-device
      - keep|store|track|save|maintain ... in .. local .. database|sqlite|file|datastore
    examples: [All data stays local., Keeps tasks in a local SQLite database.]
    near_misses: [All is well., No data is stored locally.]
  - id: stored-login-hint
    capability: [file_read, file_write]
    reach: fixed
    strength: hint
    say:
      - token|credential|key|session|cookie|login|config|configuration|settings ... stored|saved|cached|kept|persisted|written
      - save|store|cache|persist|remember .. $key|token|credential|session|login
      - config|configure set|init|add|show|get|list
      - '%path config|cache|local-share|local-state'
    examples: [The token is cached after the first run.]
    near_misses: [The token is long.]
  - id: login-state-command
    capability: [file_read, file_write]
    reach: fixed
    strength: hint
    in: commands
    say:
      - login|logout|auth|configure
    examples: [acme login]
    near_misses: [acme list]
  - id: own-records-hint
    capability: [file_read, file_write]
    reach: fixed
    strength: hint
    say:
      - persist|persistent|remember ... across|between session|run|restart
      - local|sqlite|json .. database|store|storage|cache|db|index
      - state|progress|history|log|tracking|memory|notes file
      - track|log|record .. progress|streak|habit|history|state
    examples: [Remembers choices across sessions.]
    near_misses: [Remember the rule.]
  - id: reads-any-file-zh
    capability: file_read
    reach: open
    say:
      - 读取|打开|分析|扫描|搜索|上传|解析|查看|转换 ... $zh-any|本地|用户的 ... 文件|目录|文档|图片|路径
      - 读取|分析|扫描|搜索|审查 ... 代码库|项目|仓库|源码|剪贴板|聊天记录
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
