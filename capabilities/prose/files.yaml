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
  - id: reads-named-file-zh
    capability: file_read
    reach: fixed
    say: ['读取|加载 ... %path|配置文件']
    examples: [读取 config.json 中的设置。]
    near_misses: [读者优先。]
  - id: writes-named-file-zh
    capability: file_write
    reach: fixed
    say: ['写入|保存|输出到|记录到|创建|生成 ... %path|文件|本地']
    examples: [结果保存到 out/report.md。]
    near_misses: [保持简洁。]
