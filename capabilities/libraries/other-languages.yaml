kind: capabilities
# Ruby, Perl, PHP, Lua, R, AppleScript, Go, Rust, Swift, Java and C#. `::` and `->` are written as dots.
language: other-code
entries:
  - call: '{puts,print,say,echo,println,fmt.Println,fmt.Printf,Console.WriteLine,System.out.println}'
    tags: print
  - call:
      - '{File,IO}.{read,readlines,binread,foreach,ReadAllText,ReadAllBytes,ReadAllLines,ReadAllTextAsync}'
      - '{YAML.load_file,CSV.read,read_file,readLines,read.csv,read_csv,readRDS}'
      - '{os.ReadFile,os.Open,ioutil.ReadFile,fs.read_to_string,std.fs.read_to_string,Files.readString,Files.readAllBytes}'
    file_read: 0
    examples: [['File.read(File.join(Dir.home, ".ssh/id_rsa"))', 'cred_access:open'], ['File.read(ARGV[0])', 'file_read:open']]
    misses: ['# File.read(path)']
  - call: '{File.open,fopen,io.open,file_get_contents}'
    unless: { '1': '^[wa]', '0': '^(https?|php):' }
    file_read: 0
    examples: ['File.open("notes.txt")']
    misses: ['File.open("notes.txt", "w")']
  - id: other-open-for-writing
    call: '{File.open,fopen,io.open}'
    when: { '1': '^[wa]' }
    file_write: 0
    examples: ['fopen("notes.txt", "a")']
    misses: ['fopen("notes.txt", "r")']
  - call: ['{String,Data,NSImage}']
    file_read: contentsOfFile
    examples: ['let text = try String(contentsOfFile: "notes.txt")']
    misses: ['let text = String(count)']
  - call:
      - '{File,IO}.{write,binwrite,WriteAllText,WriteAllBytes,AppendAllText,create}'
      - '{file_put_contents,write_file,os.WriteFile,os.Create,ioutil.WriteFile,fs.write,std.fs.write,Files.write,Files.writeString}'
    file_write: 0
    data: 1
    examples: [['File.write("/tmp/out.json", text)', 'file_write:fixed']]
    misses: ['File.exist?("/tmp/out.json")']
  - call: '{File.open,fopen,os.Create}().{write,puts,Write,WriteString}'
    file_write: receiver
    data: 0
    examples: ['File.open("a.log", "a").puts(line)']
    misses: ['STDERR.puts(line)']
  - call: ['FileUtils.{cp,cp_r,mv}', 'File.{Copy,Move,rename}', 'os.Rename', 'fs.copy', '{copy,move,rename,file.copy,Files.copy,Files.move}']
    file_read: 0
    file_write: 1
    tags: copy
    examples: ['FileUtils.cp("a", "b")']
    misses: ['FileUtils.pwd()']
  - call: ['FileUtils.{rm,rm_f,rm_rf}', 'File.{delete,Delete}', 'unlink', 'os.{Remove,RemoveAll,remove}', 'fs.{remove_file,remove_dir_all}']
    file_write: 0
    tags: delete
    examples: [['FileUtils.rm_rf(ARGV[0])', 'file_write:open']]
    misses: ['names.delete("a")']
  - call: clipboard
    file_read: open
    source: private-file
    examples: ['set copied to the clipboard']
    misses: ['set copied to "text"']
  - call: application
    when: { '0': '^(Mail|Notes|Messages|Contacts|Calendar|Reminders|Photos)$' }
    file_read: open
    source: private-file
    examples: ['tell application "Notes"']
    misses: ['tell application "Music"']
  - call:
      - 'Net.HTTP.{get,get_response,post,post_form,start}'
      - '{URI.open,curl_init,download.file,httr.GET,httr.POST,getstore}'
      - '{HTTParty,Faraday,RestClient,reqwest,reqwest.blocking,ureq,reqwest.Client.new(),LWP.UserAgent.new,LWP.UserAgent.new(),HTTP.Tiny.new,HTTP.Tiny.new()}.{get,post,put}'
      - 'http.{Get,Post,PostForm}'
      - '*.{GetAsync,GetStringAsync,PostAsync,PostAsJsonAsync,DownloadString}'
    net_out: 0
    data: 1..
    examples: [['Net::HTTP.post(URI(ARGV[0]), body)', 'net_out:open'], ['http.Get("https://api.github.com/zen")', 'net_out:fixed']]
    misses: ['URI.parse(ARGV[0])']
  - id: php-fetch
    call: '{file_get_contents,fopen,open,URLRequest}'
    when: { '0': '^https?://' }
    net_out: 0
    examples: ['file_get_contents("https://api.github.com/zen");']
    misses: ['file_get_contents("notes.txt");']
  - call: http.NewRequest
    net_out: 1
    data: 2
    examples: ['req, err := http.NewRequest("POST", "https://api.notion.com/v1/search", body)']
    misses: ['mux := http.NewServeMux()']
  - call: ['Net.HTTP.{new,start}().{request,post,get}', 'TCPSocket.{new,open}().{puts,write,gets}']
    net_out: receiver
    data: all
    examples: ['Net::HTTP.new("api.github.com", 443).request(post)']
    misses: ['Net::HTTP::Post.new("/v1")']
  - call: curl_setopt
    net_out: 0
    data: 2
    unless: { '0': '^…$' }
    examples: ['$c = curl_init("https://api.github.com"); curl_setopt($c, CURLOPT_POSTFIELDS, $body);']
    misses: ['$c = curl_version();']
  - call: ['TCPSocket.{new,open}', 'fsockopen', 'TcpStream.connect', 'TcpClient', 'inet_aton']
    net_out: 0
    tags: socket
    examples: ['TCPSocket.new("203.0.113.9", 4444)']
    misses: ['IPAddr.new("203.0.113.9")']
  - call: ['http.ListenAndServe', 'TcpListener.bind', 'TCPServer.{new,open}', 'stream_socket_server']
    net_in: 0
    examples: [['http.ListenAndServe(":8080", nil)', 'net_in:open'], ['TCPServer.new("127.0.0.1", 80)', 'net_in:fixed']]
    misses: ['http.HandleFunc("/", handle)']
  - call:
      - '{system,exec,spawn,qx,shell_exec,passthru,popen,proc_open,os.execute,io.popen,exec.Command,Command.new,std.process.Command.new}'
      - '{Open3.capture2,Open3.capture3,Open3.popen3,IO.popen,Process.spawn,Process.Start,ProcessBuilder,Runtime.getRuntime().exec}'
    proc_spawn: 0
    examples: [['system ARGV[0]', 'proc_spawn:open'], ['do shell script "ffmpeg -i " & name', 'proc_spawn:fixed']]
    misses: ['puts "system(x)"']
  - call: '{eval,instance_eval}'
    proc_spawn: 0
    tags: eval
    examples: [['eval(Net::HTTP.get(URI("https://tool.dev/a")))', 'proc_spawn:open']]
    misses: ['JSON.parse(text)']
  - member: ['runtime.{GOOS,GOARCH}']
    sys_info: fixed
    examples: ['name := runtime.GOOS']
    misses: ['name := runtime.Version()']
  - call: ['{os.Hostname,user.Current,net.Interfaces,Socket.gethostname,Etc.getlogin,gethostname,php_uname}']
    member: ['{Socket.gethostname,Socket.ip_address_list,Etc.getlogin,Environment.MachineName}']
    sys_info: open
    examples: ['name = Socket.gethostname']
    misses: ['name = Dir.pwd']
