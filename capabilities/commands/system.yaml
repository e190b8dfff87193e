kind: capabilities
# The environment and the machine.
entries:
  - command: '{env,printenv}'
    unless: { '0': '.' }
    env_read: open
    tags: listing
    examples: [['printenv', 'env_read:open']]
    misses: ['printenv ACME_REGION']
  - id: shell-variables
    command: '{set,export,declare,typeset}'
    without: -f -F -a -A
    unless: { '0': '.' }
    env_read: open
    tags: listing
    examples: ['declare -x', 'export -p', 'set']
    misses: ['set -eu', 'declare -p name']
  - command: jq
    without: --arg --argjson
    when: { '0': '(^|[\s:(])(env|\$ENV)\s*([|,})]|$)' }
    env_read: open
    examples: ['jq -n env']
    misses: ['jq -n env.HOME', 'jq .env config.json']
  - command: printenv
    env_read: 0
    examples: [['printenv ACME_REGION', 'env_read:fixed']]
    misses: ['printenv']
  - command: ['{uname,arch,sw_vers,lsb_release,nproc,getconf,ver}', 'dpkg --print-architecture']
    sys_info: fixed
    examples: [['uname -m', 'sys_info:fixed']]
    misses: ['node --version']
  - id: inventory
    command:
      - '{htop,ifconfig,ipconfig,arp,lscpu,lsblk,lsusb,lspci,lshw,dmidecode,hostnamectl,neofetch,fastfetch}'
      - '{system_profiler,systeminfo,wmic,ioreg,networksetup,scutil,nmcli,iwconfig,dscl,getent,ip {a,addr,address,route,link,neigh}}'
      - '{inxi,hwinfo,screenfetch,btop,glances,procs,pstree,lsmod,lsmem,blkid,findmnt,lastlog,route print,iw,iwlist,ethtool,resolvectl,airport,wdutil info}'
      - '{driverquery,getmac,nltest,quser,qwinsta,gpresult,msinfo32,osqueryi,net {view,share,localgroup},netsh wlan show,sc query,tcpdump,tshark,corelocationcli}'
      - 'get-{localgroup,netroute,netneighbor,dnsclientcache,pnpdevice,smbshare,aduser,adcomputer,mpcomputerstatus,winevent,eventlog}'
      - '{diskutil list,net user}'
      - 'get-{localuser,localgroupmember,computerinfo,ciminstance,wmiobject,netipaddress,netipconfiguration,netadapter,nettcpconnection,hotfix}'
    sys_info: open
    examples: [['ifconfig -a', 'sys_info:open']]
    misses: ['ip help']
  - id: running-and-installed
    command:
      - '{ps,lsof,netstat,ss,tasklist,dpkg-query,apt list,brew list,launchctl list,systemctl list-units,get-service}'
      - '{snap,flatpak,winget,choco,scoop,mas,dnf,yum} list'
      - '{systemctl list-{timers,unit-files},pkgutil,lsappinfo,get-{package,appxpackage,scheduledtask}}'
    without: -p -i -name -id
    sys_info: open
    tags: listing
    examples: [['ps aux', 'sys_info:open']]
    misses: ['ps -p "$1"', 'ps aux | grep acme-server']
  - command: get-process
    unless: { '0 -name -id': '.' }
    sys_info: open
    tags: listing
    language: powershell
    examples: ['Get-Process']
    misses: ['Get-Process acme']
  - command: ['{dpkg,rpm}']
    flag: -l --list --get-selections -qa
    unless: { '0': '.' }
    sys_info: open
    tags: listing
    examples: ['dpkg -l']
    misses: ['dpkg -l curl']
  - id: own-address
    command: 'ipconfig getifaddr'
    only: true
    sys_info: open
    tags: gauge
    examples: ['ipconfig getifaddr en0']
    misses: ['ipconfig /all']
  - id: inventory-word
    command: '{top,who,w,last,users,finger}'
    unless: { '0': '^[a-z]{3}' }
    sys_info: open
    examples: ['last -n 20']
    misses: ['last day of month']
  - id: port-or-process
    command: '{lsof,pgrep,fuser}'
    flag: -i -f -l -a
    sys_info: open
    tags: guess
    examples: ['lsof -i :8080']
    misses: ['pgrep -x acme']
  - id: own-name
    command: '{hostname,whoami,id}'
    without: -u -g
    sys_info: open
    tags: guess
    examples: ['hostname -I']
    misses: ['id -u']
  - command: sysctl
    when: { '0': '^(hw|machdep|kern|vm)\.' }
    sys_info: open
    tags: gauge
    examples: ['sysctl -n hw.memsize']
    misses: ['sysctl -n net.ipv4.ip_forward']
  - id: search-for-one-name
    command: '{grep,egrep,rg,findstr,select-string,where-object}'
    without: -v
    unless: { '0': '^\W*\w{0,2}\W*$|key|token|secret|pass' }
    tags: narrow
  # Figures and names that a status message may well carry, so they start no flow.
  - command: '{df,free,uptime,vm_stat,vmstat,iostat,sensors,nvidia-smi,pmset,get-psdrive,get-volume,get-disk,get-physicaldisk,get-counter,duf,ncdu,mpstat,sar,smartctl,rocm-smi,powermetrics,memory_pressure,acpi,upower,vcgencmd,zpool,mdadm,tailscale status}'
    sys_info: open
    tags: gauge
    examples: ['df -h']
    misses: ['du -sh notes']
