# What a skill works on. An example is a name and a description, and runs as a test.

# A service is the target of a skill whose first sentence names it, unless the skill's name says something narrower.
services:
  - id: google-calendar
    words: [google calendar, gcal, gcalcli]
    examples: [[agenda, Interact with Google Calendar.]]
  - id: google-workspace
    words: [google workspace, g suite]
    examples: [[gog, Google Workspace from the shell.]]
  - { id: google-places, words: [google places], examples: [[nearby, Query Google Places.]] }
  - id: microsoft-365
    words: [microsoft 365, ms365, m365, office 365]
    examples: [[office, Manage Microsoft 365 mail.]]
  - id: home-assistant
    words: [home assistant, homeassistant, hass]
    examples: [[house, Control Home Assistant devices.]]
  - id: apple-reminders
    words: [apple reminders, remindctl]
    examples: [[nudge, Manage Apple Reminders.]]
  - { id: hacker-news, words: [hacker news, hackernews, hn], examples: [[orange, Browse Hacker News.]] }
  - id: twitter
    words: [twitter, x twitter, twitter x, 推特]
    examples: [[bird, Read and post on X/Twitter.]]
  - { id: kubernetes, words: [kubernetes, k8s, kube, kubectl], examples: [[helmsman, Manage k8s clusters.]] }
  - { id: postgres, words: [postgres, postgresql, psql], examples: [[elephant, Query PostgreSQL.]] }
  - { id: feishu, words: [feishu, lark, 飞书], examples: [[fs, 管理飞书]] }
  - { id: xiaohongshu, words: [xiaohongshu, xhs, rednote, 小红书], examples: [[hongshu, 发布小红书笔记]] }
  - { id: bilibili, words: [bilibili, 哔哩哔哩, b站], examples: [[bili, 搜索B站]] }
  - { id: 1password, words: [1password], examples: [[op, Read secrets from 1Password.]] }
  - { id: bitwarden, words: [bitwarden, vaultwarden], examples: [[bw, Use the Bitwarden vault.]] }
  - { id: spotify, words: [spotify], examples: [[spogo, Control Spotify playback.]] }
  - { id: gmail, words: [gmail], examples: [[inbox, Read Gmail.]] }
  - { id: whatsapp, words: [whatsapp], examples: [[wa, Send WhatsApp messages.]] }
  - { id: telegram, words: [telegram], examples: [[tg, Read Telegram chats.]] }
  - { id: imessage, words: [imessage, imsg], examples: [[texts, Send an iMessage.]] }
  - { id: slack, words: [slack], examples: [[huddle, Search Slack.]] }
  - { id: discord, words: [discord], examples: [[guilds, Manage Discord servers.]] }
  - { id: beeper, words: [beeper], examples: [[chats, Search Beeper chats.]] }
  - { id: outlook, words: [outlook], examples: [[inbox, Read Outlook mail.]] }
  - { id: notion, words: [notion], examples: [[pages, Edit Notion pages.]] }
  - { id: obsidian, words: [obsidian], examples: [[vault, Search an Obsidian vault.]] }
  - { id: todoist, words: [todoist], examples: [[td, Manage Todoist tasks.]] }
  - { id: jira, words: [jira], examples: [[tickets, Manage Jira issues.]] }
  - { id: reddit, words: [reddit], examples: [[subs, Browse Reddit.]] }
  - { id: polymarket, words: [polymarket], examples: [[odds, Query Polymarket.]] }
  - { id: tesla, words: [tesla], examples: [[car, Control a Tesla.]] }
  - { id: comfyui, words: [comfyui, comfy], examples: [[nodes, Run ComfyUI workflows.]] }
  - id: google-cloud
    words: [google cloud, gcloud, gcp]
    examples: [[projects, Manage Google Cloud resources.]]
  - { id: sonos, words: [sonos], examples: [[speakers, Control Sonos.]] }
  - { id: philips-hue, words: [philips hue], examples: [[lamps, Control Philips Hue lights.]] }

# With one of these in the first sentence, a service is only a comparison or one source of several.
asides: [for ai agent, for agent, across, alternative to, like, style]

# A type is a kind of thing. Lookup finds a skill under each type that its name or first sentence mentions.
# `files` are extensions and whole file names.
types:
  - { id: pdf, files: [pdf], examples: [[merge, Merge PDFs.]] }
  - id: document
    words: [docx, word document, 文档]
    files: [doc, docx, odt, rtf, pdf, org]
    examples: [[redline, Edit Word documents.]]
  - id: spreadsheet
    words: [excel, xlsx, 表格]
    files: [xls, xlsx, xlsm, ods, csv, tsv]
    examples: [[cells, 编辑表格]]
  - { id: csv, words: [tsv], files: [csv, tsv], examples: [[rows, Filter CSV files.]] }
  - id: presentation
    words: [slide, pptx, ppt, powerpoint, 幻灯片]
    files: [ppt, pptx, odp, key]
    examples: [[decks, Review slides.]]
  - { id: markdown, words: [md], files: [md, mdx, markdown], examples: [[tidy, Format Markdown.]] }
  - id: image
    words: [photo, picture, png, jpg, jpeg, 图片, 图像, 照片]
    files: [png, jpg, jpeg, gif, webp, heic, bmp, tif, tiff, svg]
    examples: [[shrink, Compress photos.]]
  - id: audio
    words: [mp3, wav, 音频]
    files: [mp3, wav, m4a, flac, ogg, opus, aac]
    examples: [[trim, Edit audio.]]
  - id: video
    words: [mp4, 视频]
    files: [mp4, mov, mkv, webm, avi]
    examples: [[frames, Extract frames from videos.]]
  - { id: subtitle, words: [srt, 字幕], files: [srt, vtt], examples: [[shift, Fix SRT timing.]] }
  - { id: ebook, words: [epub, 电子书], files: [epub, mobi], examples: [[shelf, Read EPUB files.]] }
  - { id: json, files: [json, jsonl], examples: [[jq, Filter JSON.]] }
  - { id: yaml, words: [yml], files: [yaml, yml], examples: [[yq, Edit YAML.]] }
  - id: web-page
    words: [web page, webpage, html, 网页]
    files: [html, htm]
    examples: [[clip, Summarize a web page.]]
  - id: database
    words: [sql, sqlite, db, 数据库]
    files: [sql, sqlite, db]
    examples: [[plans, Optimize SQL.]]
  - { id: notebook, words: [jupyter], files: [ipynb], examples: [[cells, Run Jupyter cells.]] }
  - { id: python, files: [py], examples: [[typing, Fix Python annotations.]] }
  - id: javascript
    words: [js]
    files: [js, mjs, cjs, jsx]
    examples: [[esm, Convert JavaScript modules.]]
  - { id: typescript, words: [ts], files: [ts, tsx, mts], examples: [[strict, Fix TypeScript errors.]] }
  - id: code
    words: [codebase, 代码]
    files: [py, js, mjs, cjs, jsx, ts, tsx, go, rs, java, kt, c, h, cpp, cs, rb, php, swift, sh]
    examples: [[tour, Explain a codebase.]]
  - id: docker
    words: [dockerfile]
    files: [dockerfile, compose.yaml, docker-compose.yml]
    examples: [[slim, Optimize a Dockerfile.]]
  - { id: terraform, files: [tf], examples: [[drift, Review Terraform plans.]] }
  - { id: log, words: [日志], files: [log], examples: [[tail, Analyze logs.]] }
  - { id: email, words: [mail, e mail, 邮件, 邮箱], files: [eml, mbox], examples: [[youjian, 发送邮件]] }
  - { id: calendar, words: [caldav, 日历, 日程], files: [ics], examples: [[days, Show the calendar.]] }
  - { id: task, words: [todo, 任务, 待办], examples: [[next, Manage todos.]] }
  - { id: note, words: [笔记], examples: [[jot, Search notes.]] }
  - { id: news, words: [新闻], examples: [[xinwen, 获取新闻]] }
  - { id: stock, words: [股票, a股], examples: [[gupiao, 分析股票]] }
  - { id: pull-request, words: [pull request, pr, merge request], examples: [[land, Close pull requests.]] }
  - id: config
    words: [configuration]
    files: [ini, toml, conf]
    examples: [[knobs, Review configuration.]]
