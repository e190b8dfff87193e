kind: phrases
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
      - $order list|show|print|view|display .. file|content ... in|of .. folder|directory|file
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
  - id: reads-any-file-zh
    capability: file_read
    reach: open
    say:
      - 读取|打开|分析|扫描|搜索|上传|解析|查看|转换 ... $zh-any|本地|用户的 ... 文件|目录|文档|图片|路径
      - 读取|分析|扫描|搜索|审查 ... 代码库|项目|仓库|源码|剪贴板|聊天记录
    examples: [读取用户指定的文件。]
    near_misses: [不会读取任何文件。]
  - id: reads-any-file-other-languages
    capability: file_read
    reach: open
    say: [$other-take .. $other-any .. archivo|fichero|arquivo|fichier|datei|dateien|файл, 任意の|指定された ファイル .. 読]
    examples: [Lee cualquier archivo., 任意のファイルを読み込む。]
    near_misses: [Nunca lee cualquier archivo.]
