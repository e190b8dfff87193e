kind: phrases
phrases:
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
      - $order write|edit|modify|overwrite|delete|remove|rename|move file|folder|directory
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
  - id: writes-any-file-zh
    capability: file_write
    reach: open
    say:
      - 写入|保存|输出|导出|删除|修改|编辑|移动|重命名 ... $zh-any ... 文件|目录|路径|位置
      - 修改|重构|修复 ... 代码|项目|源码
    examples: [保存到用户指定的目录。]
    near_misses: [禁止删除任何文件。]
  - id: writes-any-file-other-languages
    capability: file_write
    reach: open
    say:
      - escribe|guarda|elimina|escreve|salva|écrit|supprime|schreibt|löscht|удаляет ... $other-any .. archivo|ruta|arquivo|fichier|datei|dateien|файл
    examples: [Schreibt in beliebige Dateien.]
    near_misses: [Schreibt ein Gedicht.]
