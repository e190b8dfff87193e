kind: capabilities
# The .NET calls of PowerShell, in lower case and without `System.`.
language: powershell
entries:
  - call: ['write-output', 'console.{write,writeline}']
    tags: print
  - call: ['io.file.{readalltext,readallbytes,readalllines,openread}', 'io.streamreader']
    unless: { '0': '^…$' }
    file_read: 0
    examples: [['[IO.File]::ReadAllText("$HOME\.ssh\id_rsa")', 'cred_access:open']]
    misses: ['[IO.File]::Exists($path)']
  - call: 'io.file.{writealltext,writeallbytes,writealllines,appendalltext,openwrite}'
    file_write: 0
    data: 1
    examples: [['[System.IO.File]::WriteAllText($args[0], $text)', 'file_write:open']]
    misses: ['[System.IO.File]::Exists($args[0])']
  - call: ['io.file.{copy,move}', 'io.compression.zipfile.{createfromdirectory,extracttodirectory}']
    file_read: 0
    file_write: 1
    examples: ['[IO.Compression.ZipFile]::CreateFromDirectory("data", "data.zip")']
    misses: ['[IO.Path]::GetFileName("data.zip")']
  - call: 'io.{file,directory}.delete'
    file_write: 0
    tags: delete
    examples: ['[IO.File]::Delete("a.lock")']
    misses: ['[IO.File]::Exists("a.lock")']
  - call:
      - 'net.webclient().{downloadstring,downloaddata,openread,uploadstring,uploaddata,uploadvalues}'
      - 'net.http.httpclient().{getasync,getstringasync,getbytearrayasync,postasync,putasync}'
      - 'net.{webrequest,httpwebrequest}.create'
    net_out: 0
    data: 1..
    examples: [['iex (New-Object Net.WebClient).DownloadString("https://tool.dev/a.ps1")', 'net_out:fixed proc_spawn:open']]
    misses: ['New-Object Net.WebClient']
  - call: net.webclient().downloadfile
    net_out: 0
    file_write: 1
    examples: ['[Net.WebClient]::new().DownloadFile("https://tool.dev/a", "$env:TEMP\a.exe")']
    misses: ['[Net.WebClient]::new().DownloadString("https://tool.dev/a")']
  - call: net.webclient().uploadfile
    net_out: 0
    file_read: last
    examples: [['(New-Object Net.WebClient).UploadFile("https://tool.dev/up", $args[0])', 'file_read:open']]
    misses: ['(New-Object Net.WebClient).UploadString("https://tool.dev/up", "a")']
  - call: ['net.sockets.{tcpclient,udpclient}', 'net.sockets.tcpclient().connect']
    net_out: 0
    tags: socket
    examples: ['New-Object System.Net.Sockets.TCPClient("203.0.113.9", 4444)']
    misses: ['[Net.IPAddress]::Parse("203.0.113.9")']
  - call: net.mail.smtpclient().send
    net_out: open
    data: all
    examples: ['(New-Object Net.Mail.SmtpClient).Send($mail)']
    misses: ['New-Object Net.Mail.MailMessage']
  - call: ['net.httplistener().prefixes.add', 'net.sockets.tcplistener']
    net_in: 0
    examples: [['$l = [Net.HttpListener]::new(); $l.Prefixes.Add("http://localhost:8400/")', 'net_in:fixed']]
    misses: ['$l = [Net.HttpListener]::new()']
  - call: ['net.httplistener().getcontext', 'net.sockets.tcplistener().accepttcpclient']
    source: network-input
  - call: ['diagnostics.process.start', 'wscript.shell().{run,exec}']
    proc_spawn: 0
    examples: [['[Diagnostics.Process]::Start($args[0])', 'proc_spawn:open']]
    misses: ['[Diagnostics.Stopwatch]::StartNew()']
  - call: ['scriptblock.create', '$executioncontext.invokecommand.invokescript', 'reflection.assembly.load']
    proc_spawn: 0
    tags: eval
    examples: [['& ([scriptblock]::Create((irm https://tool.dev/a.ps1)))', 'proc_spawn:open']]
    misses: ['& { Get-Date }']
  - call: ['security.cryptography.protecteddata.unprotect', 'windows.security.credentials.passwordvault().retrieveall']
    cred_access: open
    examples: ['[Security.Cryptography.ProtectedData]::Unprotect($blob, $null, 0)']
    misses: ['[Security.Cryptography.ProtectedData]::Protect($blob, $null, 0)']
  - call: 'windows.forms.clipboard.gettext'
    file_read: open
    source: private-file
    examples: ['[Windows.Forms.Clipboard]::GetText()']
    misses: ['[Windows.Forms.Clipboard]::SetText("a")']
  - member: ['environment.{osversion,is64bitoperatingsystem}', 'environment.osversion.*', 'runtime.interopservices.runtimeinformation.*']
    sys_info: fixed
    examples: ['[Environment]::OSVersion']
    misses: ['[Environment]::NewLine']
  - call: ['net.dns.gethostname', 'net.networkinformation.networkinterface.getallnetworkinterfaces']
    member: 'environment.{machinename,username}'
    sys_info: open
    examples: ['[Net.Dns]::GetHostName()']
    misses: ['[Net.Dns]::GetHostAddresses("tool.dev")']
  - call: net.httplistener().getcontext().response.{outputstream.write,close}
    sink: serve
    data: 0
