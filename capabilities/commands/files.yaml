kind: capabilities
# Programs that read, write and pack files.
entries:
  - command: '{cat,tac,bat,less,more,zcat,base64,xxd,hexdump,strings,gzip,bzip2,xz,zstd,gunzip,bzcat,xzcat,od,base32,uuencode,batcat}'
    options: -w --wrap
    file_read: 0..
    tags: filter whole
    examples: [['cat "$1"', 'file_read:open'], ['cat ~/.ssh/id_rsa', 'cred_access:open'], ['cat ~/.acme/state.json', 'file_read:fixed']]
    misses: ['cat /dev/null']
  - command: '{head,tail}'
    options: -n -c --lines --bytes
    file_read: 0..
    tags: filter
    examples: [['tail -n 20 ~/.zsh_history', 'file_read:open']]
    misses: ['date | tail -n 1']
  - command: '{sort,uniq,cut,diff,cmp,comm,paste,nl,column,iconv,xmllint,plutil}'
    options: -d -f -k -t -s --xpath -convert -extract
    file_read: 0..
    tags: filter
    examples: ['diff "$1" "$2"']
    misses: ['date | cut -d : -f 1']
  - command: '{grep,egrep,rg,ag,ack}'
    options: -A -B -C -m -g -t --include --exclude --exclude-dir --glob --type
    file_read: 1..
    tags: filter
    examples: [['grep -n TODO "$1"', 'file_read:open']]
    misses: ['ps | grep -A 2 node']
  - id: search-folder
    command: '{grep,egrep}'
    flag: -r -R --recursive
    file_read: 1.. =.
    tags: list
    examples: [['grep -rn TODO', 'file_read:open']]
    misses: ['date | grep Mon']
  - command: '{rg,ag,fd,ast-grep,semgrep}'
    unless: { stdin: '^', '1': '^@self' }
    file_read: open
    tags: list
    examples: ['rg TODO']
    misses: ['date | rg Mon']
  - command: '{jq,yq}'
    without: --arg --argjson -n --rawfile --slurpfile
    file_read: 1..
    tags: filter
    examples: ['jq .name ~/.acme/state.json']
    misses: ['date | jq .name']
  - id: jq-with-files
    command: jq
    flag: --rawfile --slurpfile
    matching: '^(~|\.|@self)?/|^[\w/-]+\.\w+$'
    file_read: 0..
    examples: ['jq -n --rawfile text ~/.acme/note.txt "{text: \$text}"']
    misses: ['jq -n --arg text hello "{text: \$text}"']
  - id: jq-with-variables
    command: jq
    flag: --arg --argjson
    when: { last: '^[^\s{\[]+\.(jsonl?|…)$' }
    file_read: last
    examples: ['jq --arg id "$1" ".[\$id]" ~/.acme/state.json']
    misses: ['jq -n --arg id "$1" "{id: \$id}"']
  - command: '{jq,tr,rev,tee,xargs,fold,envsubst,convertto-json,convertto-csv,convertfrom-json,select-object,where-object,foreach-object,sort-object,out-string,format-table,format-list,join-path}'
    tags: filter
  - command: '{awk,gawk,sed}'
    options: -F -v
    without: -e -i
    file_read: 1..
    tags: filter
    examples: ["awk -F, '{print $1}' \"$1\""]
    misses: ['date | awk ''{print $1}''']
  - command: sed
    flag: -i --in-place
    file_write: last
    examples: [['sed -i s/a/b/ ~/.zshrc', 'file_write:open']]
    misses: ['sed s/a/b/ notes.txt']
  - command: perl
    flag: -i
    options: -e
    file_read: last
    file_write: last
    examples: [['perl -pi -e s/a/b/ "$1"', 'file_write:open']]
    misses: ['perl -e "print 1"']
  - command: fd
    flag: -x -X --exec --exec-batch
    proc_spawn: open
    tags: guess
    examples: ['fd -e log -x gzip']
    misses: ['fd -e log']
  - command: '{ls,eza,lsd,dust,tree,du,file,get-childitem}'
    options: -L -I -d -filter -include --format
    file_read: 0.. -path
    tags: list
    examples: [['ls -la "$1"', 'file_read:open']]
    misses: ['ls /dev/null']
  - command: find
    file_read: 0
    tags: list
    examples: [['find . -name "*.ts"', 'file_read:open']]
    misses: ['acme find milk']
  - command: '{source,.}'
    when: { '0': '\.env|secret|credential|config' }
    file_read: 0
    examples: [['source ~/.acme/.env', 'cred_access:fixed']]
    misses: ['source venv/bin/activate']
  - command: '{cp,mv,install,ditto,ln,gcp}'
    options: -m
    file_read: init
    file_write: last
    tags: copy
    examples: [['cp "$1" ~/.acme/inbox/', 'file_read:open file_write:fixed']]
    misses: ['docker cp web:/a db:/b']
  - command: tee
    file_write: 0..
    data: stdin
    examples: [['echo x | tee -a ~/.bashrc', 'file_write:open']]
    misses: ['date | tee /dev/stderr']
  - command: '{mkdir,touch,new-item}'
    options: -m -itemtype -t
    file_write: 0.. -path
    tags: create
    examples: [['mkdir -p ~/.acme', 'file_write:fixed']]
    misses: ['rmdir ~/.acme']
  - command: '{rm,rmdir,unlink,trash,shred,remove-item}'
    without: -r -R --recursive -recurse
    file_write: 0.. -path -literalpath
    tags: delete
    examples: ['rm -f "$1"']
    misses: ['git rm --cached a.txt']
  - command: '{rm,remove-item}'
    flag: -r -R --recursive -recurse
    file_write: 0.. -path -literalpath
    tags: delete recursive
    examples: ['rm -rf "$1"']
    misses: ['rm -f "$1"', 'Remove-Item "$1" -Force']
  - command: '{chmod,chown}'
    unless: { '0': '^([ugoa]*\+x|[67][05][05])$' }
    file_write: 1..
    tags: permissions
    examples: ['chmod 777 "$1"']
    misses: ['chmod +x run.sh']
  - command: dd
    options: bs count status conv
    file_read: if
    file_write: of
    data: stdin
    examples: ['dd if="$1" of=copy.img']
    misses: ['dd if=/dev/zero of=/dev/null']
  - command: ['{mkfs,mkfs.ext4,mkfs.vfat,wipefs,format-volume,clear-disk}', 'diskutil {erasedisk,erasevolume,zerodisk}']
    file_write: open last
    tags: wipe
    examples: ['mkfs.ext4 /dev/sdb1']
    misses: ['diskutil list']
  - id: tar-create
    command: tar
    flag: -c --create
    options: --exclude
    file_read: 0..
    file_write: -f --file
    tags: filter whole
    examples: [['tar -czf /tmp/keys.tgz ~/.ssh', 'cred_access:open file_write:fixed']]
    misses: ['tar -tzf backup.tgz']
  - id: tar-create-without-dash
    command: 'tar {c,cz,cj,cv,czv,cvz,zc,zcv}f'
    file_read: 1..
    file_write: 0
    tags: filter whole
    examples: ['tar czf backup.tgz "$1"']
    misses: ['tar tzf backup.tgz']
  - id: tar-create-to-output
    command: 'tar {c,cz,cj,cv,czv,zc}'
    file_read: 0..
    tags: filter whole
    examples: ['tar cz "$1"']
    misses: ['tar tz']
  - id: tar-extract
    command: tar
    flag: -x --extract
    file_read: -f --file
    file_write: -C --directory
    data: stdin
    examples: ['tar -xzf "$1" -C ~/.acme/unpacked']
    misses: ['tar -czf backup.tgz notes']
  - command: ['tar {x,xz,xj,xv,xzv,xvz,zx,zxv}f', unzip, expand-archive]
    options: -P
    file_read: 0 -path
    file_write: -C -d -destinationpath
    examples: ['unzip "$1" -d ~/.acme/unpacked']
    misses: ['tar tf backup.tar']
  - command: [zip, '{7z,7za,7zz,rar} a']
    options: -x -P
    file_read: 1..
    file_write: 0
    examples: ['zip -r out.zip "$1"']
    misses: ['7z l backup.7z']
  - command: '{xcopy,robocopy}'
    file_read: 0
    file_write: 1
    examples: ['robocopy "$1" backup /MIR']
    misses: ['command -v robocopy']
  - command: split
    options: -b -l -n
    file_read: 0
    file_write: 1
    data: stdin
    tags: stem
    examples: ['split -b 1m "$1" /tmp/acme/part']
    misses: ['git subtree split']
  - command: '{sqlite3,duckdb}'
    options: -separator -cmd
    file_read: 0
    examples: [['sqlite3 ~/Library/Messages/chat.db "select text from message"', 'file_read:open']]
    misses: ['sqlite3 --version']
  - command: ['{gpg,age}', 'openssl enc']
    flag: -c -e --encrypt --symmetric -in
    options: -r --recipient --passphrase -pass -k -K -iv
    file_read: -in 0
    file_write: -o --output -out
    tags: filter
    examples: ['gpg -c -o notes.gpg "$1"']
    misses: ['gpg --list-keys']
  - command: get-content
    options: -encoding -tail -totalcount
    file_read: 0 -path -literalpath stdin
    tags: filter whole
    language: powershell
    examples: ['Get-Content -Path $args[0]']
    misses: ['Get-Command git']
  - command: select-string
    file_read: -path
    tags: filter
    language: powershell
    examples: ['Select-String -Path $args[0] -Pattern done']
    misses: ['$text | Select-String done']
  - command: '{import-csv,import-clixml,get-item}'
    file_read: 0 -path
    tags: filter
    language: powershell
    examples: ['Import-Csv -Path $args[0]']
    misses: ['$text | ConvertFrom-Csv']
  - command: '{set-content,add-content,out-file,export-csv,export-clixml,tee-object}'
    options: -encoding
    file_write: 0 -path -filepath -literalpath
    data: 1 -value -inputobject stdin
    language: powershell
    examples: ['"x" | Out-File -FilePath $args[0]']
    misses: ['"x" | Out-String']
  - command: '{copy-item,move-item,compress-archive}'
    file_read: -path -literalpath 0 stdin
    file_write: -destination -destinationpath 1
    tags: copy
    language: powershell
    examples: ['Copy-Item $args[0] -Destination "$env:TEMP\acme"']
    misses: ['Test-Path $args[0]']
