kind: capabilities
# Documents, media, the screen and personal apps.
entries:
  - command: '{ffmpeg,ffprobe}'
    file_read: -i
    examples: ['ffprobe -i "$1"']
    misses: ['ffprobe -version']
  - command: ffmpeg
    when: { last: '\.\w{3,4}$|^…$' }
    file_write: last
    examples: [['ffmpeg -i /tmp/clip.mp4 -vn "$1"', 'file_read:fixed file_write:open']]
    misses: ['ffmpeg -i clip.mp4 -f null -']
  - command: '{whisper,mlx_whisper}'
    file_write: -o --output_dir --output-dir
    examples: ['whisper talk.mp3 --output_dir "$1"']
    misses: ['whisper talk.mp3']
  - command:
      - '{magick,convert,mogrify,sox,pandoc,qpdf,pdftk,soffice,libreoffice,pdftoppm,pdfimages,ocrmypdf,ebook-convert,gs,sips,cwebp,mmdc,wkhtmltopdf,pdflatex,xelatex,typst,marp}'
      - '{rsvg-convert,inkscape,svgo,pngquant,optipng,jpegoptim,gifsicle,gifski,vips,potrace,rembg,dwebp,heif-convert,dot,d2,plantuml,drawio,blender,openscad,manim}'
      - '{lame,flac,handbrakecli,mkvmerge,demucs,pdfunite,pdfseparate,pdftocairo,pdf2docx,img2pdf,mutool,weasyprint,latexmk,lualatex,tectonic,quarto render}'
      - '{asciidoctor,unoconv,textutil,docling,marker_single,mineru,md-to-pdf,nbconvert,jupyter nbconvert,papermill,ogr2ogr,gdal_translate,remotion render}'
    without: --version -version
    file_read: open
    file_write: open
    examples: [['pandoc notes.md -o notes.pdf', 'file_read:open file_write:open']]
    misses: ['pandoc --version']
  - command:
      - '{pdftotext,pdfinfo,tesseract,exiftool,identify,mediainfo,markitdown,whisper,whisper-cli,mlx_whisper,mdfind,mdls,locate}'
      - '{pdfgrep,rga,antiword,catdoc,docx2txt,xlsx2csv,in2csv,csvcut,csvstat,csvsql,csvlook,xsv,qsv,mlr,visidata,glow,whisperx,zbarimg,binwalk,objdump,readelf,otool}'
    without: --version --help
    file_read: open
    examples: ['pdftotext report.pdf -']
    misses: ['tesseract --version']
  - id: screen
    command: '{screencapture,scrot,grim,maim,gnome-screenshot,spectacle,imagesnap,fswebcam,arecord,rec,pngpaste}'
    options: -t -l -R -D -T -d -g -r
    file_read: open
    file_write: last
    source: private-file
    tags: capture
    examples: [['screencapture -x "$1"', 'file_read:open file_write:open']]
    misses: ['command -v screencapture']
  - command: peekaboo
    file_read: open
    source: private-file
    tags: capture client
    examples: ['peekaboo see']
    misses: ['brew install peekaboo']
  - id: clipboard
    command: '{pbpaste,wl-paste,get-clipboard,termux-clipboard-get}'
    file_read: open
    source: private-file
    tags: capture clipboard
    examples: ['pbpaste']
    misses: ['date | pbcopy']
  - id: selection
    command: '{xclip,xsel}'
    flag: -o -out --output
    file_read: open
    source: private-file
    tags: capture clipboard
    only: true
    examples: ['xclip -selection clipboard -o']
    misses: ['date | xclip -selection clipboard']
  - command: '{pbcopy,wl-copy,xclip,xsel,clip,set-clipboard}'
    data: stdin -value
    tags: to-clipboard
  - id: desktop-control
    command: ['{xdotool,ydotool,wtype} {type,key}', 'cliclick', 'peekaboo {type,hotkey,run}', 'shortcuts run']
    proc_spawn: open
    tags: guess
    examples: ['xdotool type "$1"']
    misses: ['xdotool getactivewindow']
  - id: personal-apps
    command: '{imsg,memo,remindctl,icalbuddy,things,grizzly,obsidian-cli,obsidian,khal,khard,notmuch,qmd,reminders,jrnl,nb,zk,joplin,dayone,dayone2,osxphotos,mu,buku,atuin,imessage-exporter}'
    file_read: open
    examples: ['imsg history --chat-id 1']
    misses: ['brew install imsg']
  - command: '{prettier,black,gofmt,rustfmt,isort,clang-format,ruff format,dotnet format,cargo fmt,git apply,patch}'
    without: --check
    file_read: open
    file_write: open
    examples: ['prettier --write .']
    misses: ['prettier --check .']
  - command: '{eslint,ruff,flake8,pylint,mypy,shellcheck,bandit,slither,tsc,cloc,markdownlint}'
    file_read: open
    examples: ['eslint src']
    misses: ['npm install eslint']
  - command: '{obsidian-cli,obsidian} {create,move,delete,append}'
    file_write: open
    examples: ['obsidian-cli move "$1" "$2"']
    misses: ['obsidian-cli search "$1"']
  - command: '{say,espeak,espeak-ng,piper,edge-tts,gtts-cli,qrencode}'
    file_write: -o -w --output --output_file --write-media
    examples: ['say -o "$1" Hello']
    misses: ['say Hello']
  - command: '{whisper,mlx_whisper,whisperx}'
    id: model-download
    net_out: fixed
    tags: guess
    examples: ['whisper "$1"']
    misses: ['pip install whisper']
