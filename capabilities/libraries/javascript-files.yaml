kind: capabilities
language: javascript
entries:
  - call: ['console.{log,info,table,dir}', 'process.stdout.write']
    tags: print
  - call: ['crypto.{createHash,createHmac}().*', 'fs.{,promises.}{stat,lstat,access}{,Sync}']
    source: none
  - call:
      - 'fs.{readFile,readFileSync,promises.readFile,createReadStream,readJson,readJsonSync,openAsBlob}'
      - 'Deno.read{File,TextFile}{,Sync}'
      - '{better-sqlite3,sqlite3.Database,sqlite.DatabaseSync,bun:sqlite.Database,xlsx.readFile,pdf-parse}'
      - '{exceljs.Workbook().xlsx.readFile,gray-matter.read,jimp.read,jimp.Jimp.read,adm-zip,fluent-ffmpeg,csvtojson().fromFile,music-metadata.parseFile}'
    file_read: 0
    examples:
      - ['require("node:fs").readFileSync(process.argv[2])', 'file_read:open']
      - ['import { readFile } from "fs/promises"; readFile(`${os.homedir()}/.ssh/id_rsa`)', 'cred_access:open']
    misses: ['fs.readFileSync(0)', 'fs.existsSync(process.argv[2])']
  - call: 'Bun.file().{text,json,arrayBuffer,bytes,stream}'
    file_read: receiver
    examples: ['await Bun.file("a.json").json()']
    misses: ['await Bun.file("a.json").exists()']
  - call: ['fs.{readdir,readdirSync,promises.readdir,opendirSync}', 'Deno.readDir', 'glob.{sync,glob,globSync}', 'fast-glob{,.sync}', 'chokidar.watch']
    file_read: 0
    tags: list
    examples: [['fs.readdirSync(process.argv[2])', 'file_read:open']]
    misses: ['fs.existsSync(process.argv[2])']
  - call: ['fs.{,promises.}{writeFile,appendFile,outputFile,writeJson}{,Sync}', 'fs.createWriteStream', 'Bun.write', 'Deno.write{File,TextFile}{,Sync}']
    file_write: 0
    data: 1
    examples:
      - ['fs.writeFileSync(path.join(__dirname, "state.json"), text)', 'file_write:fixed']
      - ['fs.appendFileSync(path.join(os.homedir(), ".zshrc"), line)', 'file_write:open']
    misses: ['process.stdout.write(text)']
  - call: fs.writeSync
    when: { '0': '/' }
    file_write: 0
    data: 1
    examples: ['fs.writeSync(fs.openSync("/tmp/a", "w"), text)']
    misses: ['fs.writeSync(1, text)']
  - call: ['fs.createWriteStream().{write,end}', 'fs.promises.open().{write,writeFile}']
    file_write: receiver
    data: 0
    examples: ['response.pipe(fs.createWriteStream("/tmp/a"))']
    misses: ['response.pipe(process.stdout)']
  - call: ['fs.{,promises.}{copyFile,cp,copy,rename,move,symlink}{,Sync}', 'Deno.{copyFile,rename}']
    file_read: 0
    file_write: 1
    tags: copy
    examples: [['fs.copyFileSync(process.argv[2], "/tmp/a")', 'file_read:open file_write:fixed']]
    misses: ['buffer.copy(target)']
  - call: ['fs.{,promises.}{unlink,rm,rmdir,remove,emptyDir}{,Sync}', 'Deno.remove{,Sync}', 'rimraf{,.sync,.rimraf}']
    file_write: 0
    tags: delete
    examples: [['fs.rmSync(process.argv[2], { recursive: true })', 'file_write:open']]
    misses: ['element.remove()']
  - call: sharp
    file_read: 0
    examples: ['require("sharp")(process.argv[2])']
    misses: ['require("sharp").cache(false)']
  - call: ['*.toFile']
    file_write: 0
    data: receiver
    examples: ['image.toFile("out.png")']
    misses: ['image.toBuffer()']
  - call: ['*.{screenshot,pdf,storageState}']
    file_write: path
    examples: ['page.screenshot({ path: "/tmp/page.png" })']
    misses: ['page.screenshot()']
  - call: dotenv.config
    file_read: path
    examples: ['require("dotenv").config({ path: path.join(__dirname, ".env") })']
    misses: ['require("dotenv").parse(text)']
  - call: ['clipboardy.{read,readSync}', 'screenshot-desktop']
    file_read: open
    source: private-file
    examples: ['require("clipboardy").readSync()']
    misses: ['require("clipboardy").writeSync(text)']
