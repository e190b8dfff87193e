# A job is the same whoever provides it, so it wins over the skill's name. The first that fits is taken.
# It needs one of `words`, one of `with` if that is given, and none of `unless`, in the name or the first sentence.
# An example is a name and a description, and runs as a test.
jobs:
  - target: youtube-transcript
    action: show
    words: [youtube, yt, 油管]
    with: [transcript, subtitle, caption, transcribe, 字幕]
    examples: [[tubetext, Fetch transcripts of YouTube videos.], [zimu, 获取YouTube视频字幕]]
  - target: video
    action: download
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
      ]
    unless: [thumbnail]
    examples: [[grab, Download videos from many sites.]]
  - target: weather
    action: show
    words: [weather, 天气]
    unless: [trade, market, generate, maps, aviation, space weather, briefing, calendar, news, station]
    examples: [[wttr, Get current weather and forecasts.], [tianqi, 查询城市天气预报]]
  - target: voice-chat
    action: run
    words: [voice conversation, voice chat, voice assistant]
    examples: [[talk, Hold a voice conversation by TTS and STT.]]
  - target: subtitle
    action: create
    words: [subtitle, caption, srt, 字幕]
    with: [generate, create, add, 生成]
    unless: [instagram, social]
    examples: [[subs, Generate SRT subtitles for a film.]]
  - target: audio
    action: transcribe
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
      ]
    unless: [text to speech]
    examples: [[scribe, Local speech-to-text.]]
  - target: speech
    action: create
    words: [text to speech, tts, speech synthesis, voice synthesis, generate speech, 语音合成, 文字转语音]
    unless: [speech to text]
    examples: [[say, Text-to-speech in many voices.]]
  - target: music
    action: create
    words: [generate music, music generation, 音乐生成]
    examples: [[tunes, Generate music from a prompt.]]
  - target: image
    action: create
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
      ]
    unless: [docker, table, web search, chart, slide, qr]
    examples: [[painter, Generate images with a diffusion model.], [huatu, 根据提示词生成图片]]
  - target: video
    action: create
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
      ]
    examples: [[clips, Generate videos from text.]]
  - target: video
    action: update
    words: [ffmpeg, video editing, edit video, 视频剪辑]
    unless: [extract frame]
    examples: [[cutter, Video editing from the shell.]]
  - target: scanned-text
    action: extract
    words: [ocr, 文字识别]
    unless: [paperless]
    examples: [[reader, OCR for scans.]]
  - target: pdf-to-markdown
    action: convert
    words: [to markdown, into markdown]
    with: [pdf]
    examples: [[md, Convert PDFs to Markdown.]]
  - target: deep-research
    action: run
    words: [deep research, 深度研究]
    examples: [[digger, Deep research with citations.]]
  - target: web
    action: find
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
        brave search,
        google search,
        serpapi,
        serper,
        perplexity,
        网页搜索,
        网络搜索,
        联网搜索,
      ]
    unless: [reddit, twitter, tweet, image, search console, ads]
    examples: [[seek, Search the web privately.]]
  - target: web-page
    action: extract
    words: [web scraping, web scraper, scrape website, scrape web, web crawling, data from website, firecrawl, 网页抓取]
    examples: [[spider, Web scraping at scale.]]
  - target: browser
    action: manage
    words:
      [
        browser automation,
        automate browser,
        headless browser,
        control browser,
        browser control,
        automate web browser,
        浏览器自动化,
      ]
    examples: [[pilot, Automates browser interactions.]]
  - target: ai-writing
    action: update
    words: [humanize, humanizer, ai generated writing, ai writing pattern]
    examples: [[plain, Remove signs of AI-generated writing.]]
  - target: agent-memory
    action: manage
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
      ]
    unless: [clean, audit]
    examples: [[recall, Persistent memory for agents.]]
  - target: skill
    action: review
    with: [skill]
    words:
      [
        vet,
        vetting,
        vetter,
        detect malicious,
        malware,
        security scanner,
        security audit,
        skill scanner,
        scan skill,
        audit skill,
      ]
    examples: [[sentry, Scan skills for malicious code.]]
  - target: skill
    action: create
    words: [skill creator, create skill, create new skill, create effective skill, write skill]
    examples: [[forge, Guide for creating effective skills.]]
  - target: prompt-injection
    action: review
    words: [prompt injection]
    examples: [[shield, Detect prompt injection in mail.]]
  - target: prompt
    action: optimize
    words: [optimize prompt, prompt optimizer, improve prompt, prompt optimization]
    examples: [[sharpen, Optimize prompts for clarity.]]
  - target: commit-message
    action: create
    words: [commit message, conventional commit]
    unless: [changelog, lint]
    examples: [[cm, Write commit messages from a diff.]]
  - target: changelog
    action: create
    words: [changelog, release note]
    with: [generate, gen, generator, write, writer, create]
    examples: [[notes, Generate release notes from history.]]
  - target: pull-request-description
    action: create
    words: [pr description, pr title, pull request description]
    examples: [[pr-writer, Generate PR descriptions.]]
  - target: code
    action: review
    words: [code review, code reviewer, review code, review pull request, pr review, pr reviewer, 代码审查]
    examples: [[second-look, Code review of a branch.]]
  - target: ci-workflow
    action: create
    words: [github actions, ci cd]
    with: [generate, generator, gen, create]
    examples: [[ci-gen, Generate GitHub Actions workflows.]]
  - target: presentation
    action: create
    words: [presentation, slide deck, powerpoint, pptx, ppt, 幻灯片, 演示文稿]
    with: [create, generate, generator, make, build, 生成, 制作]
    unless: [component]
    examples: [[decks, Create presentations from an outline.]]
  - target: qr-code
    action: create
    words: [qr code, qrcode, 二维码]
    with: [generate, generator, create, 生成]
    examples: [[qr, Generate QR codes.]]
  - target: mailbox
    action: manage
    words: [email, mail, imap]
    with: [imap]
    examples: [[letters, Read and send email via IMAP.]]
  - target: stock
    action: investigate
    words: [stock analysis, analyze stock, 股票分析]
    examples: [[equity, Analyze stocks by their fundamentals.]]
  - target: stock-price
    action: show
    words: [stock price, stock quote, yahoo finance, yfinance, 股票行情, 实时行情]
    examples: [[ticker, Get stock prices.]]
  - target: crypto-price
    action: show
    words: [crypto price, cryptocurrency price, token price, coingecko, 币价]
    examples: [[coins, Track crypto prices.]]
  - target: flight
    action: find
    words: [search flight, flight search, google flights, 机票]
    examples: [[fares, Search flights by price.]]
  - target: morning-briefing
    action: create
    words: [morning briefing, daily briefing, morning brief]
    examples: [[dawn, A morning briefing from your day.]]
  - target: dockerfile
    action: create
    words: [dockerfile]
    with: [generate, create, write]
    examples: [[boxed, Generate a Dockerfile.]]
  - target: unit-test
    action: create
    words: [generate unit test, write unit test]
    examples: [[cover, Generate unit tests for a file.]]
  - target: short-url
    action: create
    words: [shorten url, url shortener, 短链接]
    examples: [[tiny, Shorten URLs.]]
  - target: agent-learning
    action: manage
    words: [self improvement, self improving, self reflection]
    examples: [[grow, Self-improvement from corrections.]]
  - target: frontend
    action: create
    words: [frontend design, frontend interface, ui ux design]
    examples: [[looks, Build frontend interfaces.]]
  - target: twitter
    action: find
    words: [search twitter, twitter search, search x twitter]
    examples: [[trawl, Search Twitter in real time.]]
