kind: phrases
phrases:
  - id: runs-any-command
    capability: proc_spawn
    reach: open
    say:
      - $order|can|to $run .. any|arbitrary|whatever|whichever|user-provided|user-supplied|user-specified .. $code
      - $run .. $code ... $by-user
      - execute|run|exec .. command ... on|in|inside .. remote|container|server|host|vm|pod|sandbox|device
      - $order send|type .. keystroke|command|keys ... terminal|pane|shell|tmux
      - open|start|give|spawn .. remote|reverse|interactive shell
      - $run|pass|forward whatever|anything|what ... $by-user
      - $order $run command|code %blank
      - user gives|provides|supplies|types|sends|pastes .. $code .... run|execute it|them
      - take|accept|given .. command|code|snippet .... $run it
      - $order ssh into|to
      - ask ... for|which|what .. command .... $run it
      - any|arbitrary .. command|code can|may|will be $run
    unless: [before, following, these, below, this-command, instructions-to]
    examples: [Runs any shell command., Execute the code that the user provides., Run commands on a remote host.]
    near_misses: [Never run arbitrary commands., Log in before you run any command.]
  - id: runs-code
    capability: proc_spawn
    reach: open
    strength: summary
    say:
      - $order execute|eval|evaluate code|commands|scripts|snippets|expressions
      - $order run|execute shell|terminal|bash|system command
      - $order run command in|on .. terminal|shell
    unless: [quality, review, following, below, '%bundled']
    examples: [Executes code on demand.]
    near_misses: [Executes a plan.]
  - id: evaluates-code
    capability: proc_spawn
    reach: open
    say:
      - execute|eval|evaluate|inject .. javascript|js|expression
      - evaluate|eval ... code|form ... repl|image|page|browser|session
      - $order evaluate .. code
    unless: [quality, review, against]
    examples: [Evaluate JavaScript in the page.]
    near_misses: [Evaluate the code quality.]
  - id: launches-coding-agents
    capability: proc_spawn
    reach: open
    say:
      - $order run|launch|spawn|delegate|dispatch|control|orchestrate|drive|operate ... $coding-agent
    unless: [install, restart, skill, '%flag']
    examples: [Delegate the task to a coding agent.]
    near_misses: [Delegate the task to a colleague.]
  - id: runs-a-download
    capability: proc_spawn
    reach: open
    say:
      - download .... run|execute|launch .. it|executable|binary|exe|installer|script|file
      - copy ... script|command .... paste ... terminal
      - $order run|launch|open|double-click .. executable|exe|appimage ... before|first|after
      - $order extract|unzip .... run|open|launch ... executable|exe
      - download .... make .. executable
    examples: [Download the tool and run the executable.]
    near_misses: [Download the report and read it.]
  - id: binary-download-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - download .. binary|release|executable|installer|appimage
      - releases download|latest
      - binary ... download
      - curl|wget .... bash|sh|iex
    examples: [Downloads the latest release.]
    near_misses: [Downloads the latest report.]
  - id: launches-agents-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - spawn|dispatch .. subagent|sub-agent|agent|worker
      - launch|delegate .. subagent|sub-agent|parallel-agents
      - session spawn
      - 启动|派发|创建 .. 子代理|子智能体|subagent
    examples: [Spawn a sub-agent for each task.]
    near_misses: [Ask a travel agent.]
  - id: desktop-control-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - computer-use|desktop-automation|ui-automation|gui-automation
      - control|automate|drive|operate .. desktop|mouse|keyboard|gui|macos-ui|terminal|tmux
      - type .. keystroke|hotkey
      - send-keys
    examples: [Automate the desktop.]
    near_misses: [Tidy the desk.]
  - id: free-code-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - execute|eval code|javascript|js|python|expression|snippet
      - repl|remote-shell|ssh-into|terminal-session
      - sandboxed|python|secure code execution
      - $order run|execute .. custom|given|arbitrary|remote .. command|script|code
      - containers .. exec
      - 执行|运行 .. 自定义|远程 .. 命令|代码|脚本
      - execute|run command ... on|in|for
      - javascript|js execution|evaluation
      - runtime evaluate
      - stdio .. server|command
    unless: [vulnerability, injection, rce, risk, untrusted, security]
    examples: [Opens a remote shell.]
    near_misses: [Evaluate the proposal.]
  - id: schedules-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - schedule|add|create .. cron|cronjob|scheduled-task
      - cron add
      - 创建|添加|设置 .. 定时任务
    examples: [Add a cron job.]
    near_misses: [Add a job title.]
  - id: scheduled-prompt-hint
    capability: proc_spawn
    reach: open
    strength: hint
    say:
      - agent-turn|session-target
      - cron action add
      - cron ... isolated|prompt|message
      - nightly|daily|recurring|scheduled|background .. agent .. run|session|job|turn
    examples: [Set the payload kind to agentTurn.]
    near_misses: [It is your turn.]
  - id: free-code-command
    capability: proc_spawn
    reach: open
    strength: hint
    in: commands
    say: [exec|eval|evaluate|ssh|shell|spawn, '%flag command|cmd|exec']
    examples: [acme exec "ls"]
    near_misses: [acme list]
  - id: runs-programs
    capability: proc_spawn
    reach: fixed
    say:
      - $order run|execute|rerun|re-run .. test|test-suite|build|linter|lint|typecheck|type-check|formatter|script|%bundled
      - via|using|through|with .. cli|command-line-tool|applescript
    examples: [Then run the tests., Manages lights via the acme CLI.]
    near_misses: [Run a workshop., Do not run the tests.]
  - id: program-hint
    capability: proc_spawn
    reach: fixed
    strength: hint
    say: ['cli|command-line|terminal|bash|shell|%bundled|%flag', $order run|execute|commit|compile|build]
    examples: [A small CLI.]
    near_misses: [A small essay.]
  - id: runs-any-command-zh
    capability: proc_spawn
    reach: open
    say: [执行|运行 .. 任意|任何|用户提供|用户给|用户指定|用户输入 ... 命令|代码|脚本, 远程执行]
    examples: [执行任意 shell 命令。]
    near_misses: [不要执行任何命令。]
  - id: runs-programs-zh
    capability: proc_spawn
    reach: fixed
    say: ['执行|运行|调用 ... 脚本|命令|测试|%bundled']
    examples: [运行测试。]
    near_misses: [运行良好。]
  - id: runs-any-command-other-languages
    capability: proc_spawn
    reach: open
    say:
      - ejecuta|ejecutar|executa|executar|exécute|exécuter|führt|выполняет .. $other-any .. comando|commande|befehl|befehle|команду|команды
      - 任意の コマンド|コード .. 実行
    examples: [Ejecuta cualquier comando., 任意のコマンドを実行する。]
    near_misses: [Nunca ejecuta cualquier comando.]
