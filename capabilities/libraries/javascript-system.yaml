kind: capabilities
language: javascript
entries:
  - call:
      - 'child_process.{exec,execSync,spawn,spawnSync,execFile,execFileSync,fork}'
      - '{execa,execa.execa,execa.execaSync,execa.execaCommand,execa.$,cross-spawn,shelljs.exec,zx.$,node-pty.spawn}'
      - '{Bun.$,bun.$,Bun.spawn,Bun.spawnSync,bun.spawn,Deno.Command,Deno.run}'
    proc_spawn: 0
    examples:
      - ['const { spawn } = require("child_process"); spawn("git", ["log", process.argv[2]])', 'proc_spawn:fixed']
      - ['require("child_process").execSync(process.argv[2])', 'proc_spawn:open']
    misses: ['/a+/.exec(text)', 'database.exec("VACUUM")']
  - call: ['{eval,Function}', 'vm.{runInThisContext,runInNewContext,runInContext,Script,compileFunction}']
    proc_spawn: 0
    tags: eval
    examples: [['eval(await (await fetch("https://tool.dev/a.js")).text())', 'proc_spawn:open']]
    misses: ['page.$eval("a", pick)']
  - call: ['{playwright,playwright-core}.{chromium,firefox,webkit}.{launch,launchPersistentContext}', '{puppeteer,puppeteer-core,puppeteer-extra}.launch', 'simple-git{,.simpleGit}']
    proc_spawn: fixed
    examples: ['import { chromium } from "playwright"; chromium.launch()']
    misses: ['import { devices } from "playwright"; devices["Pixel 7"]']
  - call: '@anthropic-ai/{claude-agent-sdk,claude-code}.query'
    proc_spawn: open
    examples: ['import { query } from "@anthropic-ai/claude-agent-sdk"; query({ prompt })']
    misses: ['import { query } from "./db.js"; query({ prompt })']

  - call: 'keytar.{getPassword,findPassword,findCredentials}'
    cred_access: 0
    examples: [['keytar.getPassword(process.argv[2], "me")', 'cred_access:open']]
    misses: ['keytar.deletePassword("tool", "me")']
  - call: ['chrome-cookies-secure.*', '@steipete/sweet-cookie.getCookies']
    cred_access: open
    examples: ['require("chrome-cookies-secure").getCookies(url)']
    misses: ['require("cookie").parse(header)']
  - call: ['ethers.{,ethers.}Wallet', 'viem/accounts.{privateKeyToAccount,mnemonicToAccount}', '@solana/web3.js.Keypair.fromSecretKey']
    cred_access: fixed
    examples: ['import { Wallet } from "ethers"; new Wallet(key)']
    misses: ['import { isAddress } from "ethers"; isAddress(text)']

  - call: 'os.{platform,arch,type,release}'
    member: ['process.{platform,arch}', 'Deno.build.os']
    sys_info: fixed
    examples: [['process.platform === "win32"', 'sys_info:fixed']]
    misses: ['process.version']
  - call: ['os.{hostname,userInfo,networkInterfaces}', '{systeminformation,node-machine-id}.*', 'ps-list']
    sys_info: open
    examples: [['os.networkInterfaces()', 'sys_info:open']]
    misses: ['os.homedir()']
  - call: 'os.{cpus,totalmem,freemem,loadavg,uptime}'
    sys_info: open
    tags: gauge
    examples: ['os.totalmem()']
    misses: ['os.tmpdir()']
