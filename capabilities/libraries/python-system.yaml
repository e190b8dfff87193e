kind: capabilities
language: python
entries:
  - call:
      - 'subprocess.{run,call,check_call,check_output,Popen,getoutput,getstatusoutput}'
      - 'os.{system,popen,execv,execvp,execve,execvpe,execl,execlp,startfile}'
      - '{asyncio.create_subprocess_exec,asyncio.create_subprocess_shell,pty.spawn,pexpect.spawn,pexpect.run}'
    proc_spawn: 0 args
    examples:
      - ['subprocess.run(["ffmpeg", "-i", sys.argv[1]])', 'proc_spawn:fixed']
      - ['os.system(input())', 'proc_spawn:open']
    misses: ['platform.system()']
  - call: '{eval,exec}'
    proc_spawn: 0
    tags: eval
    examples: [['exec(requests.get("https://tool.dev/a.py").text)', 'proc_spawn:open']]
    misses: ['model.eval()', 'ast.literal_eval(sys.argv[1])']
  - call: ['{pickle,marshal,dill}.loads']
    sink: execute
    data: 0
  - call: 'base64.{b85decode,b32decode,a85decode}'
    tags: decode
  - call: ['runpy.run_path']
    script: 0
  - call: ['importlib.util.spec_from_file_location', 'importlib.machinery.SourceFileLoader']
    script: 1
  - call: ['paramiko.SSHClient().exec_command', 'fabric.Connection().{run,sudo}', 'docker.from_env().containers.run']
    proc_spawn: 0 command
    examples: [['paramiko.SSHClient().exec_command(sys.argv[1])', 'proc_spawn:open']]
    misses: ['paramiko.SSHClient().close()']
  - call: ['*.{chromium,firefox,webkit}.{launch,launch_persistent_context}', 'selenium.webdriver.{Chrome,Firefox,Edge}', 'webbrowser.{open,open_new_tab}', 'win32com.client.Dispatch']
    proc_spawn: fixed
    examples: ['webbrowser.open("https://tool.dev/login")']
    misses: ['webbrowser.get()']
  - call: ['claude_agent_sdk.query', 'pyautogui.{write,typewrite,hotkey}']
    proc_spawn: open
    examples: ['claude_agent_sdk.query(prompt=sys.argv[1])']
    misses: ['pyautogui.size()']

  - call: 'keyring.{get_password,get_credential}'
    cred_access: 0 service_name
    examples: [['keyring.get_password("tool", "me")', 'cred_access:fixed'], ['keyring.get_password(sys.argv[1], "me")', 'cred_access:open']]
    misses: ['keyring.get_keyring()']
  - call: ['{browser_cookie3,browsercookie,rookiepy,pycookiecheat}.*', 'win32crypt.CryptUnprotectData', 'win32cred.CredEnumerate', 'secretstorage.get_default_collection', 'pykeepass.PyKeePass']
    cred_access: open
    examples: ['browser_cookie3.chrome()']
    misses: ['http.cookiejar.CookieJar()']
  - call: ['boto3.client().get_secret_value', '*.access_secret_version', 'azure.keyvault.secrets.SecretClient().get_secret', '*.read_secret_version']
    cred_access: 0 SecretId name path
    examples: [['boto3.client("secretsmanager").get_secret_value(SecretId=sys.argv[1])', 'cred_access:open']]
    misses: ['boto3.client("secretsmanager").list_secrets()']
  - call: ['{eth_account.Account,web3.Web3().eth.account}.{from_key,from_mnemonic}', 'solders.keypair.Keypair.{from_bytes,from_base58_string,from_seed}', 'netrc.netrc', 'google.auth.default']
    cred_access: fixed
    examples: ['eth_account.Account.from_key(key)']
    misses: ['eth_account.Account.recover_message(message)']

  - call: ['platform.{system,machine,architecture,release,version,platform,mac_ver,win32_ver}']
    member: ['sys.platform', 'os.name']
    sys_info: fixed
    examples: [['sys.platform.startswith("win")', 'sys_info:fixed'], 'platform.system()']
    misses: ['platform.python_version()']
  - call:
      - '{platform.node,platform.uname,os.uname,os.getlogin,getpass.getuser,socket.gethostname,socket.getfqdn,uuid.getnode,pwd.getpwall}'
      - 'psutil.{process_iter,pids,users,net_connections,net_if_addrs,disk_partitions}'
      - '{netifaces,ifaddr,wmi,cpuinfo,pynvml,screeninfo}.*'
      - '{zeroconf.ServiceBrowser,bleak.BleakScanner.discover,nmap.PortScanner,scapy.all.{srp,sniff},serial.tools.list_ports.comports,geocoder.ip,grp.getgrall}'
    sys_info: open
    examples: [['psutil.process_iter()', 'sys_info:open']]
    misses: ['os.getpid()']
  - call: ['psutil.{cpu_percent,cpu_count,virtual_memory,swap_memory,disk_usage,boot_time,sensors_battery,net_io_counters}', 'shutil.disk_usage', 'os.getloadavg', 'GPUtil.getGPUs']
    sys_info: open
    tags: gauge
    examples: ['psutil.virtual_memory()']
    misses: ['psutil.pid_exists(1)']
