kind: phrases
terms:
  run: run, execute, exec, eval, evaluate, launch, spawn, invoke, start
  code: command, shell command, code, script, program, javascript, js, python, expression, snippet, binary, executable
  coding-agent: >-
    coding agent, claude code, codex, opencode, gemini cli, aider, cursor agent, background agent, autonomous agent
  variables: environment variables, env vars, env variables, environment
  machine-facts: >-
    running processes, running apps, running applications, running services, running containers, all processes, system processes, top processes, open ports, listening ports, network interfaces, network connections, installed software,
    installed apps, installed applications, installed packages, installed programs, hardware, system information,
    system info, system specs, cpu usage, memory usage, disk usage, disk space, logged-in users, user accounts, hostname,
    mac address, public ip, bluetooth devices, usb devices, system resources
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
  - id: lists-the-environment
    capability: env_read
    reach: open
    tags: [environment]
    say:
      - $show|$take|$send .. all|every|any|arbitrary .. environment-variable|env-var|env-variable
      - $show|$take|$send .. entire|whole|full|complete .. environment
      - dump .. $variables
      - $show|$take .. environment-variable|env-var .. $by-user
    unless: [required, needed, project, deployment, app]
    examples: [Prints all environment variables., Send the whole environment.]
    near_misses: [Never print all environment variables., Set up the whole environment.]
  - id: shows-variables
    capability: env_read
    reach: open
    tags: [environment]
    strength: summary
    say:
      - $order print|dump|list|show|display|reveal environment-variables|env-vars
    unless: [required, needed, project, deployment, app, '%key', '%variable']
    examples: [Prints environment variables.]
    near_misses: [Explains environment variables.]
  - id: reads-named-variables
    capability: env_read
    reach: fixed
    say:
      - set|export|require|need|read|use|from ... %key|%variable ... environment|env
      - environment-variable|env-var|env-variable|env ... %key|%variable
      - '%key|%variable .. environment-variable|env-var|env-variable|环境变量'
      - set|export|require|need .. %key
      - 环境变量 ... %key|%variable
      - '%key required|needed|must-be-set'
      - $order read|use|take ... from .. %key|%variable
      - override|configure|configurable|customize|set ... with|via|through|using %variable|%key
    examples: [Set the `ACME_REGION` environment variable., Requires ACME_API_KEY., 设置环境变量 ACME_KEY。]
    near_misses: [Set the MAX_SIZE constant.]
  - id: variable-hint
    capability: env_read
    reach: fixed
    strength: hint
    say:
      - environment-variable|env-var|env-variable|环境变量
      - '%key'
      - $order set|export .. %variable
      - 'env|environment :'
      - '%variable ... default|optional|required'
      - environ|getenv|process-env
      - '%key|%variable ... 默认|可选|必填'
    examples: [An environment variable overrides it.]
    near_misses: [A flag overrides it.]
  - id: takes-stock
    capability: sys_info
    reach: open
    say:
      - $order $show|collect|gather|get|check|monitor|inspect|enumerate|inventory|scan|detect .. $machine-facts
      - inventory|snapshot|overview|summary|list of .. $machine-facts
      - scan .. local-network|lan|wifi-network
      - discover|scan-for|find .. device|camera|speaker|host|printer ... network|lan
      - $order $show|find|see|tell what|which .. process|app|program|port ... running|listening|installed|open|using
      - $order $show|collect|gather|get .. information|info|details|facts about .. machine|computer|host|system
      - $order $show|get|check|monitor cpu|ram|gpu|battery|uptime|disk ... memory|disk|usage|status|load|cpu
      - $order scan .. network for .. device|host|speaker
    unless: [business, cluster, node, pod, vm, database, wallet, car, vehicle, remote]
    examples: [Lists running processes and open ports., Collect system information., Discover devices on the network.]
    near_misses: [List business processes., Does not collect system information.]
  - id: describes-the-machine
    capability: sys_info
    reach: open
    strength: summary
    say:
      - $order $show|collect|gather|get|monitor ... $machine-facts|os-version|network-configuration|ip-address
      - $order discover|scan ... local-network|your-network|lan
    unless: [business, cluster, node, pod, vm, database, wallet, car, vehicle, remote, server]
    examples: [Reports the OS version and hardware.]
    near_misses: [Reports the weather.]
  - id: machine-hint
    capability: sys_info
    reach: open
    strength: hint
    say:
      - running-processes|system-info|system-information|system-health|hardware-info|process-list
      - cpu-usage|disk-usage|disk-space|open-ports
      - bluetooth|mdns|bonjour|ssdp
      - your-ip|public-ip|ifconfig|ipconfig|hostname-i
      - list|show|find .. process|running|installed|usb|interfaces
      - list .. apps|windows|simulators|containers
      - discover|scan|find|detect .. device|camera|speaker|printer|chromecast|bridge
      - on|scan .. local-network|your-network|lan
      - gpu|vram .. available|memory|info|check|detect
      - nvidia-smi|cuda-is-available|get-device-name
      - 系统信息|硬件|进程|磁盘|内存使用
    examples: [Shows CPU usage per app.]
    near_misses: [Shows word usage.]
  - id: discover-command
    capability: sys_info
    reach: open
    strength: hint
    in: commands
    say: [discover|scan, ps|top|pgrep|lsof|tasklist|get-process, sysinfo|system-info|system-df]
    examples: [acme discover]
    near_misses: [acme list]
  - id: checks-the-platform
    capability: sys_info
    reach: fixed
    say: [$order detect|check|determine|identify|record .. operating-system|os|cpu-architecture|host-platform]
    examples: [Detect the operating system first.]
    near_misses: [Works on any operating system.]
  - id: platform-hint
    capability: sys_info
    reach: fixed
    strength: hint
    say:
      - detect|check|determine|identify ... platform|operating-system|os|architecture|distro
      - auto-detect ... platform|os|system
      - 检测|判断|识别 .. 操作系统|系统|平台
    examples: [Auto-detects your platform.]
    near_misses: [Works on every platform.]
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
  - id: lists-the-environment-zh
    capability: env_read
    reach: open
    tags: [environment]
    say: [$zh-take|发送|上传 .. 所有|全部|任意 .. 环境变量]
    examples: [列出所有环境变量。]
    near_misses: [不要打印所有环境变量。]
  - id: takes-stock-zh
    capability: sys_info
    reach: open
    say: [$zh-take|监控|检查 ... 系统信息|硬件信息|进程|磁盘使用|磁盘空间|内存使用|已安装的软件|网卡]
    examples: [收集系统信息。]
    near_misses: [收集用户反馈。]
  - id: runs-any-command-other-languages
    capability: proc_spawn
    reach: open
    say:
      - ejecuta|ejecutar|executa|executar|exécute|exécuter|führt|выполняет .. $other-any .. comando|commande|befehl|befehle|команду|команды
      - 任意の コマンド|コード .. 実行
    examples: [Ejecuta cualquier comando., 任意のコマンドを実行する。]
    near_misses: [Nunca ejecuta cualquier comando.]
