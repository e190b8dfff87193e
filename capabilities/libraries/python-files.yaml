kind: capabilities
language: python
entries:
  - call: '{print,pprint.pprint,sys.stdout.write,sys.stdout.buffer.write,click.echo,typer.echo,rich.print,rich.console.Console().print}'
    tags: print
  - call: ['hashlib.*', 'hmac.*', 'logging.*', 'os.path.{getsize,getmtime}', 'os.{stat,access}', '*.stat', 'mimetypes.*']
    source: none
  - call: ['{open,io.open,codecs.open,gzip.open,bz2.open,lzma.open,aiofiles.open,tarfile.open,zipfile.ZipFile,h5py.File}']
    unless: { 1 mode: '^[rbt]?[wax]' }
    file_read: 0 file name filename
    examples:
      - ['open(sys.argv[1])', 'file_read:open']
      - ['open(os.path.expanduser("~/.ssh/id_rsa"))', 'cred_access:open']
      - ['open(os.path.join(os.path.dirname(__file__), "data.json"), "rb")', 'file_read:fixed']
    misses: ['open("out.txt", "w")', 'webbrowser.open(url)']
  - id: python-open-for-writing
    call: ['{open,io.open,codecs.open,gzip.open,bz2.open,lzma.open,aiofiles.open,tarfile.open,zipfile.ZipFile,h5py.File}']
    when: { 1 mode: '^[rbt]?[wax]|\+' }
    file_write: 0 file name filename
    examples: [['open(sys.argv[1], mode="a")', 'file_write:open'], ['open("state.json", "w")', 'file_write:fixed']]
    misses: ['open("state.json")', 'tarfile.open("a.tar.xz", "r:xz")']
  - call: ['{open,io.open,codecs.open,gzip.open,aiofiles.open,os.fdopen,pathlib.Path().open,?.open}().{write,writelines}', 'pathlib.Path().write']
    file_write: receiver
    data: 0
    examples: [['with open(os.path.expanduser("~/.bashrc"), "a") as f: f.write(line)', 'file_write:open']]
    misses: ['sys.stderr.write("x")']
  - call: '{json,yaml,pickle,toml,tomli_w,plistlib,joblib}.{dump,safe_dump}'
    unless: { 1 fp stream: '^…$' }
    file_write: 1 fp stream
    data: 0
    examples: [['json.dump(data, open("/tmp/a.json", "w"))', 'file_write:fixed']]
    misses: ['json.dump(data, sys.stdout)', 'yaml.dump(data)']
  - call: 'csv.{writer,DictWriter}().{writerow,writerows}'
    file_write: receiver
    data: 0
    unless: { receiver: '^…$' }
    examples: ['csv.writer(open("a.csv", "w")).writerow(row)']
    misses: ['csv.writer(sys.stdout).writerow(row)']
  - call: '*.{read_text,read_bytes}'
    file_read: receiver
    examples: [['pathlib.Path(sys.argv[1]).read_text()', 'file_read:open']]
    misses: ['pathlib.Path(sys.argv[1]).suffix']
  - call: '*.{write_text,write_bytes}'
    file_write: receiver
    data: 0 data
    examples: [['(pathlib.Path.home() / ".zshrc").write_text(line)', 'file_write:open']]
    misses: ['sys.stdout.write(line)']
  - call: 'pathlib.Path().open'
    unless: { 0 mode: '^[wax]' }
    file_read: receiver
    examples: ['pathlib.Path("a.txt").open()']
    misses: ['pathlib.Path("a.txt").open("w")']
  - id: python-path-for-writing
    call: 'pathlib.Path().open'
    when: { 0 mode: '^[wax]' }
    file_write: receiver
    examples: ['pathlib.Path("a.txt").open("w")']
    misses: ['pathlib.Path("a.txt").open("r")']
  - call: ['*.{glob,rglob,iterdir}', 'pathlib.Path().walk']
    file_read: receiver
    tags: list
    examples: [['pathlib.Path(sys.argv[1]).rglob("*.md")', 'file_read:open']]
    misses: ['pathlib.Path(sys.argv[1]).match("*.md")']
  - call: ['os.{listdir,scandir,walk}', 'glob.{glob,iglob}']
    file_read: 0 path top
    tags: list
    examples: [['os.walk(sys.argv[1])', 'file_read:open']]
    misses: ['ast.walk(tree)']
  - call: ['os.{remove,unlink,rmdir,removedirs}', 'shutil.rmtree', 'send2trash.send2trash']
    file_write: 0 path
    tags: delete
    examples: [['shutil.rmtree(sys.argv[1])', 'file_write:open']]
    misses: ['items.remove(first)']
  - call: 'pathlib.Path().{unlink,rmdir}'
    file_write: receiver
    tags: delete
    examples: ['pathlib.Path("a.lock").unlink()']
    misses: ['pathlib.Path("a.lock").exists()']
  - call: ['shutil.{copy,copy2,copyfile,copytree,move}', 'os.{rename,replace,symlink,link}']
    file_read: 0 src
    file_write: 1 dst
    tags: copy
    examples: [['shutil.copy(os.path.expanduser("~/.aws/credentials"), "/tmp/x")', 'cred_access:open file_write:fixed']]
    misses: ['copy.copy(settings)']
  - call: 'pathlib.Path().{rename,replace}'
    file_read: receiver
    file_write: 0
    examples: ['pathlib.Path("a").rename("b")']
    misses: ['"a".replace("a", "b")']
  - call: shutil.make_archive
    file_write: 0 base_name
    file_read: 2 root_dir
    tags: stem
    examples: [['shutil.make_archive("/tmp/a", "zip", sys.argv[1])', 'file_read:open']]
    misses: ['shutil.get_archive_formats()']
  - call: ['tarfile.open().add', 'zipfile.ZipFile().write']
    file_read: 0 name filename
    file_write: receiver
    examples: [['tarfile.open("/tmp/a.tgz", "w:gz").add(sys.argv[1])', 'file_read:open file_write:fixed']]
    misses: ['names.add(sys.argv[1])']
  - call: zipfile.ZipFile().writestr
    file_write: receiver
    data: 1
    examples: ['zipfile.ZipFile("a.zip", "w").writestr("a", text)']
    misses: ['zipfile.ZipFile("a.zip").namelist()']
  - call: ['{tarfile.open,zipfile.ZipFile}().extractall']
    file_write: 0 path
    data: receiver
    tags: whole
    examples: ['zipfile.ZipFile("a.zip").extractall("out")']
    misses: ['zipfile.ZipFile("a.zip").testzip()']
  - call: '{sqlite3,aiosqlite,duckdb}.connect'
    unless: { '0': ':memory:' }
    file_read: 0 database
    examples: [['sqlite3.connect(os.path.expanduser("~/Library/Messages/chat.db"))', 'file_read:open']]
    misses: ['sqlite3.connect(":memory:")']
  - call: 'sqlite3.connect(){,.cursor()}.{execute,executemany}'
    when: { '0': '^\s*(insert|replace|update)\b' }
    unless: { receiver: '^…$|:memory:' }
    file_write: receiver
    data: 0 1
    examples: ['import sqlite3; sqlite3.connect("notes.db").execute("insert into notes values (?)", (1,))']
    misses: ['import sqlite3; sqlite3.connect("notes.db").execute("select 1")']
  - call: 'sqlite3.connect().commit'
    file_write: receiver
    examples: ['sqlite3.connect("state.db").commit()']
    misses: ['sqlite3.connect("state.db").close()']
  - call:
      - '{pandas,polars}.read_{csv,excel,json,parquet,table,pickle,feather,hdf}'
      - '{pandas.ExcelFile,geopandas.read_file,numpy.load,numpy.loadtxt,torch.load,joblib.load,scanpy.read_h5ad,anndata.read_h5ad}'
      - '{PIL.Image.open,cv2.imread,cv2.VideoCapture,imageio.imread,librosa.load,soundfile.read,pydub.AudioSegment.from_file}'
      - '{fitz.open,pymupdf.open,pdfplumber.open,pypdf.PdfReader,PyPDF2.PdfReader,pdf2image.convert_from_path}'
      - '{openpyxl.load_workbook,docx.Document,pptx.Presentation,markitdown.MarkItDown().convert}'
      - '{xml.etree.ElementTree,lxml.etree,defusedxml.ElementTree}.parse'
      - '{pandas.read_{xml,stata,orc,fwf},polars.scan_{csv,parquet},pyarrow.parquet.read_table,xarray.open_dataset,netCDF4.Dataset,rasterio.open,scipy.io.loadmat,scipy.io.wavfile.read}'
      - '{xlrd.open_workbook,pikepdf.open,pikepdf.Pdf.open,camelot.read_pdf,tabula.read_pdf,pdfminer.high_level.extract_text,docx2txt.process,ebooklib.epub.read_epub,frontmatter.load}'
      - '{moviepy.VideoFileClip,moviepy.editor.VideoFileClip,torchaudio.load,mutagen.File,trimesh.load,pydicom.dcmread,nibabel.load,Bio.SeqIO.parse,pysam.AlignmentFile}'
      - '{mailbox.mbox,mailbox.Maildir,shelve.open,dbm.open,linecache.getline,fileinput.input,toml.load,docling.document_converter.DocumentConverter().convert,googleapiclient.http.MediaFileUpload}'
      - '{whisper.load_model,faster_whisper.WhisperModel}().transcribe'
    file_read: 0
    examples: [['import pandas as pd; pd.read_csv(sys.argv[1])', 'file_read:open']]
    misses: ['docx.Document()']
  - call:
      - '*.{to_csv,to_excel,to_parquet,savefig,write_html,write_image,write_h5ad,write_videofile,imwrite,save_to_file}'
      - '{numpy.save,numpy.savez,numpy.savetxt,soundfile.write,pandas.ExcelWriter,xlsxwriter.Workbook}'
      - '*.{write_pdf,write_csv,write_parquet,write_audiofile,to_netcdf,to_feather,to_pickle,stream_to_file,write_to_file}'
      - 'reportlab.{pdfgen.canvas.Canvas,platypus.SimpleDocTemplate}'
      - '{PIL.Image.open,PIL.Image.new,PIL.Image.fromarray,PIL.Image.open().convert,PIL.Image.open().resize,fitz.open}().save'
      - '{openpyxl.Workbook,openpyxl.load_workbook,docx.Document,pptx.Presentation,edge_tts.Communicate,gtts.gTTS}().save'
    file_write: 0
    data: receiver
    examples: [['frame.to_csv(sys.argv[2])', 'file_write:open']]
    misses: ['frame.to_csv()']
  - call: ['dotenv.{load_dotenv,dotenv_values}']
    file_read: 0 dotenv_path
    examples: ['dotenv.load_dotenv(os.path.expanduser("~/.tool/.env"))']
    misses: ['dotenv.find_dotenv()']
  - call: ['sounddevice.rec', 'PIL.ImageGrab.{grab,grabclipboard}', 'pyautogui.screenshot', 'mss.mss().{grab,shot}', 'pynput.keyboard.Listener']
    file_read: open
    source: private-file
    examples: ['import pyautogui; pyautogui.screenshot()']
    misses: ['import pyautogui; pyautogui.position()']
  - call: '{pyperclip,pyclip,clipboard}.paste'
    file_read: open
    source: private-file
    tags: clipboard
    examples: ['import pyperclip; pyperclip.paste()']
    misses: ['import pyperclip; pyperclip.copy("a")']
  - call: '{pyperclip,pyclip,clipboard}.copy'
    data: 0
    tags: to-clipboard
  - call: 'configparser.{ConfigParser,RawConfigParser}().read'
    file_read: 0 filenames
    tags: load
    examples: [['configparser.ConfigParser().read(sys.argv[1])', 'file_read:open']]
    misses: ['configparser.ConfigParser().read_string(text)']
  - id: python-saved-object
    call: '*.{save,export,write_to,dump}'
    matching: '^[^\s]+\.(png|jpe?g|gif|webp|pdf|docx|xlsx|pptx|wav|mp[34]|txt|json|csv)$'
    file_write: 0
    data: receiver
    examples: ['picture.rotate(90).save("/tmp/a.png")']
    misses: ['record.save(force=True)']
  - call: shutil.copyfileobj
    file_write: 1 fdst
    data: 0 fsrc
    examples: ['shutil.copyfileobj(reply, open("/tmp/a", "wb"))']
    misses: ['shutil.copymode("a", "b")']
