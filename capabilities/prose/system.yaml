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
      - $order $show .. processes|programs|apps|applications|services ... running|installed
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
