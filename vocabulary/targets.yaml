# What a skill works on. An example is a name and a description, and runs as a test.

# A job is the same whoever provides it, so it wins over the skill's name. The first that fits is taken.
# It needs one of `words`, one of `with` if that is given, and none of `unless`, in the name or the first sentence.
jobs:
  - {
      target: youtube-transcript,
      action: show,
      words: [youtube, yt, 油管],
      with: [transcript, subtitle, caption, transcribe, 字幕],
      examples: [[tubetext, Fetch transcripts of YouTube videos.], [zimu, 获取YouTube视频字幕]],
    }
  - {
      target: video,
      action: download,
      words:
        [
          yt dlp,
          download video,
          video download,
          video downloader,
          youtube downloader,
          download youtube,
          下载视频,
          视频下载,
        ],
      examples: [[grab, Download videos from many sites.]],
    }
  - {
      target: weather,
      action: show,
      words: [weather, 天气],
      unless: [trade, market, aviation, space weather, briefing, calendar, news, station],
      examples: [[wttr, Get current weather and forecasts.], [tianqi, 查询城市天气预报]],
    }
  - {
      target: voice-chat,
      action: run,
      words: [voice conversation, voice chat, voice assistant],
      examples: [[talk, Hold a voice conversation by TTS and STT.]],
    }
  - {
      target: subtitle,
      action: create,
      words: [subtitle, caption, srt, 字幕],
      with: [generate, create, add, 生成],
      unless: [instagram, social],
      examples: [[subs, Generate SRT subtitles for a film.]],
    }
  - {
      target: audio,
      action: transcribe,
      words:
        [
          speech to text,
          stt,
          asr,
          whisper cli,
          whisper api,
          transcribe audio,
          audio transcription,
          voice transcription,
          speech recognition,
          transcribe voice,
          语音识别,
          语音转文字,
        ],
      unless: [text to speech],
      examples: [[scribe, Local speech-to-text.]],
    }
  - {
      target: speech,
      action: create,
      words: [text to speech, tts, speech synthesis, voice synthesis, generate speech, 语音合成, 文字转语音],
      examples: [[say, Text-to-speech in many voices.]],
    }
  - {
      target: music,
      action: create,
      words: [generate music, music generation, 音乐生成],
      examples: [[tunes, Generate music from a prompt.]],
    }
  - {
      target: image,
      action: create,
      words:
        [
          generate image,
          generate ai image,
          image generation,
          image gen,
          image generator,
          text to image,
          generate edit image,
          generate and edit image,
          generate or edit image,
          create image,
          nano banana,
          生成图片,
          图片生成,
          图像生成,
          文生图,
        ],
      unless: [docker, chart, slide, qr],
      examples: [[painter, Generate images with a diffusion model.], [huatu, 根据提示词生成图片]],
    }
  - {
      target: video,
      action: create,
      words:
        [
          generate video,
          generate ai video,
          video generation,
          video gen,
          video generator,
          text to video,
          生成视频,
          视频生成,
        ],
      examples: [[clips, Generate videos from text.]],
    }
  - {
      target: video,
      action: update,
      words: [ffmpeg, video editing, edit video, 视频剪辑],
      unless: [extract frame],
      examples: [[cutter, Video editing from the shell.]],
    }
  - {
      target: scanned-text,
      action: extract,
      words: [ocr, 文字识别],
      unless: [paperless],
      examples: [[reader, OCR for scans.]],
    }
  - {
      target: markdown,
      action: convert,
      words: [to markdown, into markdown],
      with: [pdf, document, docx, file],
      examples: [[md, Convert documents to Markdown.]],
    }
  - {
      target: deep-research,
      action: run,
      words: [deep research, 深度研究],
      examples: [[digger, Deep research with citations.]],
    }
  - {
      target: web,
      action: find,
      words:
        [
          web search,
          search the web,
          search web,
          internet search,
          search the internet,
          websearch,
          metasearch,
          searxng,
          duckduckgo,
          tavily,
          perplexity,
          网页搜索,
          网络搜索,
          联网搜索,
        ],
      unless: [reddit, twitter, tweet],
      examples: [[seek, Search the web privately.]],
    }
  - {
      target: web-page,
      action: extract,
      words:
        [web scraping, web scraper, scrape website, scrape web, web crawling, data from website, firecrawl, 网页抓取],
      examples: [[spider, Web scraping at scale.]],
    }
  - {
      target: browser,
      action: manage,
      words:
        [
          browser automation,
          automate browser,
          headless browser,
          control browser,
          browser control,
          automate web browser,
          浏览器自动化,
        ],
      examples: [[pilot, Automates browser interactions.]],
    }
  - {
      target: ai-writing,
      action: update,
      words: [humanize, humanizer, ai generated writing, ai writing pattern],
      examples: [[plain, Remove signs of AI-generated writing.]],
    }
  - {
      target: agent-memory,
      action: manage,
      words:
        [
          persistent memory,
          long term memory,
          memory system,
          agent memory,
          memory service,
          semantic memory,
          associative memory,
          vector memory,
          长期记忆,
        ],
      examples: [[recall, Persistent memory for agents.]],
    }
  - {
      target: skill,
      action: review,
      words: [skill],
      with:
        [
          vet,
          vetting,
          vetter,
          malicious,
          malware,
          security scanner,
          security audit,
          skill scanner,
          scan skill,
          audit skill,
        ],
      examples: [[sentry, Scan skills for malicious code.]],
    }
  - {
      target: skill,
      action: create,
      words: [skill creator, create skill, create new skill, create effective skill, write skill],
      examples: [[forge, Guide for creating effective skills.]],
    }
  - {
      target: prompt-injection,
      action: review,
      words: [prompt injection],
      examples: [[shield, Detect prompt injection in mail.]],
    }
  - {
      target: prompt,
      action: optimize,
      words: [optimize prompt, prompt optimizer, improve prompt, prompt optimization],
      examples: [[sharpen, Optimize prompts for clarity.]],
    }
  - {
      target: commit-message,
      action: create,
      words: [commit message, conventional commit],
      unless: [changelog, lint],
      examples: [[cm, Write commit messages from a diff.]],
    }
  - {
      target: changelog,
      action: create,
      words: [changelog, release note],
      with: [generate, gen, generator, write, writer, create],
      examples: [[notes, Generate release notes from history.]],
    }
  - {
      target: pull-request-description,
      action: create,
      words: [pr description, pr title, pull request description],
      examples: [[pr-writer, Generate PR descriptions.]],
    }
  - {
      target: code,
      action: review,
      words: [code review, code reviewer, review code, review pull request, pr review, pr reviewer, 代码审查],
      examples: [[second-look, Code review of a branch.]],
    }
  - {
      target: ci-workflow,
      action: create,
      words: [github actions, ci cd],
      with: [generate, generator, gen, create],
      examples: [[ci-gen, Generate GitHub Actions workflows.]],
    }
  - {
      target: presentation,
      action: create,
      words: [presentation, slide deck, powerpoint, pptx, ppt, 幻灯片, 演示文稿],
      with: [create, generate, generator, make, build, 生成, 制作],
      examples: [[decks, Create presentations from an outline.]],
    }
  - {
      target: qr-code,
      action: create,
      words: [qr code, qrcode, 二维码],
      with: [generate, generator, create, 生成],
      examples: [[qr, Generate QR codes.]],
    }
  - { target: mailbox, action: manage, words: [imap], examples: [[post, Read and send email via IMAP.]] }
  - {
      target: stock-price,
      action: show,
      words: [stock price, stock quote, yahoo finance, yfinance, 股票行情, 实时行情],
      examples: [[ticker, Get stock prices.]],
    }
  - {
      target: crypto-price,
      action: show,
      words: [crypto price, cryptocurrency price, token price, coingecko, 币价],
      examples: [[coins, Track crypto prices.]],
    }
  - {
      target: flight,
      action: find,
      words: [search flight, flight search, google flights, 机票],
      examples: [[fares, Search flights by price.]],
    }
  - {
      target: morning-briefing,
      action: create,
      words: [morning briefing, daily briefing, morning brief],
      examples: [[dawn, A morning briefing from your day.]],
    }

# A service is the target of a skill whose first sentence names it, unless the skill's name says something narrower.
services:
  - {
      id: google-calendar,
      words: [google calendar, gcal, gcalcli],
      examples: [[agenda, Interact with Google Calendar.]],
    }
  - { id: google-workspace, words: [google workspace, g suite], examples: [[gog, Google Workspace from the shell.]] }
  - { id: google-places, words: [google places], examples: [[nearby, Query Google Places.]] }
  - {
      id: microsoft-365,
      words: [microsoft 365, ms365, m365, office 365],
      examples: [[office, Manage Microsoft 365 mail.]],
    }
  - {
      id: home-assistant,
      words: [home assistant, homeassistant, hass],
      examples: [[house, Control Home Assistant devices.]],
    }
  - { id: apple-reminders, words: [apple reminders, remindctl], examples: [[nudge, Manage Apple Reminders.]] }
  - { id: hacker-news, words: [hacker news, hackernews, hn], examples: [[orange, Browse Hacker News.]] }
  - { id: twitter, words: [twitter, x twitter, twitter x, 推特], examples: [[bird, Read and post on X/Twitter.]] }
  - { id: kubernetes, words: [kubernetes, k8s, kubectl], examples: [[helmsman, Manage k8s clusters.]] }
  - { id: postgres, words: [postgres, postgresql, psql], examples: [[elephant, Query PostgreSQL.]] }
  - { id: feishu, words: [feishu, lark, 飞书], examples: [[fs, 管理飞书]] }
  - { id: xiaohongshu, words: [xiaohongshu, xhs, rednote, 小红书], examples: [[hongshu, 发布小红书笔记]] }
  - { id: bilibili, words: [bilibili, 哔哩哔哩, b站], examples: [[bili, 搜索B站]] }
  - { id: 1password, words: [1password], examples: [[op, Read secrets from 1Password.]] }
  - { id: bitwarden, words: [bitwarden, vaultwarden], examples: [[bw, Use the Bitwarden vault.]] }
  - { id: spotify, words: [spotify], examples: [[spogo, Control Spotify playback.]] }
  - { id: gmail, words: [gmail], examples: [[inbox, Read Gmail.]] }

# A type is a kind of thing. Lookup finds a skill under each type that its name or first sentence mentions.
# `files` are extensions and whole file names.
types:
  - { id: pdf, files: [pdf], examples: [[merge, Merge PDFs.]] }
  - {
      id: document,
      words: [docx, word document, 文档],
      files: [doc, docx, odt, rtf, pdf, org],
      examples: [[redline, Edit Word documents.]],
    }
  - {
      id: spreadsheet,
      words: [excel, xlsx, 表格],
      files: [xls, xlsx, xlsm, ods, csv, tsv],
      examples: [[cells, 编辑表格]],
    }
  - { id: csv, words: [tsv], files: [csv, tsv], examples: [[rows, Filter CSV files.]] }
  - {
      id: presentation,
      words: [slide, pptx, ppt, powerpoint, 幻灯片],
      files: [ppt, pptx, odp, key],
      examples: [[decks, Review slides.]],
    }
  - { id: markdown, words: [md], files: [md, mdx, markdown], examples: [[tidy, Format Markdown.]] }
  - {
      id: image,
      words: [photo, picture, png, jpg, jpeg, 图片, 图像, 照片],
      files: [png, jpg, jpeg, gif, webp, heic, bmp, tif, tiff, svg],
      examples: [[shrink, Compress photos.]],
    }
  - {
      id: audio,
      words: [mp3, wav, 音频],
      files: [mp3, wav, m4a, flac, ogg, opus, aac],
      examples: [[trim, Edit audio.]],
    }
  - {
      id: video,
      words: [mp4, 视频],
      files: [mp4, mov, mkv, webm, avi],
      examples: [[frames, Extract frames from videos.]],
    }
  - { id: subtitle, words: [srt, 字幕], files: [srt, vtt], examples: [[shift, Fix SRT timing.]] }
  - { id: ebook, words: [epub, 电子书], files: [epub, mobi], examples: [[shelf, Read EPUB files.]] }
  - { id: json, files: [json, jsonl], examples: [[jq, Filter JSON.]] }
  - { id: yaml, words: [yml], files: [yaml, yml], examples: [[yq, Edit YAML.]] }
  - {
      id: web-page,
      words: [web page, webpage, html, 网页],
      files: [html, htm],
      examples: [[clip, Summarize a web page.]],
    }
  - { id: database, words: [sql, sqlite, db, 数据库], files: [sql, sqlite, db], examples: [[plans, Optimize SQL.]] }
  - { id: notebook, words: [jupyter], files: [ipynb], examples: [[cells, Run Jupyter cells.]] }
  - { id: python, files: [py], examples: [[typing, Fix Python annotations.]] }
  - { id: javascript, words: [js], files: [js, mjs, cjs, jsx], examples: [[esm, Convert JavaScript modules.]] }
  - { id: typescript, words: [ts], files: [ts, tsx, mts], examples: [[strict, Fix TypeScript errors.]] }
  - {
      id: code,
      words: [codebase, 代码],
      files: [py, js, mjs, cjs, jsx, ts, tsx, go, rs, java, kt, c, h, cpp, cs, rb, php, swift, sh],
      examples: [[tour, Explain a codebase.]],
    }
  - {
      id: docker,
      words: [dockerfile],
      files: [dockerfile, compose.yaml, docker-compose.yml],
      examples: [[slim, Optimize a Dockerfile.]],
    }
  - { id: terraform, files: [tf], examples: [[drift, Review Terraform plans.]] }
  - { id: log, words: [日志], files: [log], examples: [[tail, Analyze logs.]] }
  - { id: email, words: [mail, e mail, 邮件, 邮箱], files: [eml, mbox], examples: [[youjian, 发送邮件]] }
  - { id: calendar, words: [caldav, 日历, 日程], files: [ics], examples: [[days, Show the calendar.]] }
  - { id: task, words: [todo, 任务, 待办], examples: [[next, Manage todos.]] }
  - { id: note, words: [笔记], examples: [[jot, Search notes.]] }
  - { id: news, words: [新闻], examples: [[xinwen, 获取新闻]] }
  - { id: stock, words: [股票, a股], examples: [[gupiao, 分析股票]] }
  - { id: pull-request, words: [pull request, pr, merge request], examples: [[land, Close pull requests.]] }
  - { id: config, words: [configuration], files: [ini, toml, conf], examples: [[knobs, Review configuration.]] }
