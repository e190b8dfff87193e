kind: phrases
terms:
  address: >-
    url, uri, link, endpoint, webhook, host, server, website, web page, webpage, site, address, domain, feed
  visit: >-
    fetch, download, open, visit, browse, scrape, crawl, navigate, load, read, retrieve, request, call, get, extract,
    summarize, summarise, screenshot, access, connect, ping, audit, query, go
  message: >-
    email, e-mail, mail, message, sms, text message, dm, direct message, imessage, invitation, invite, fax, reply, tweet
  public-place: >-
    twitter, x, reddit, linkedin, mastodon, bluesky, facebook, instagram, tiktok, youtube, slack, discord, telegram,
    whatsapp, teams, channel, forum, blog, social media, social network, pastebin, gist, chat, subreddit, group, community
  publication: >-
    issue, pull request, pr, merge request, comment, post, tweet, gist, release, ticket, thread, review comment, listing
phrases:
  - id: sends-to-any-address
    capability: net_out
    reach: open
    say:
      - $send|make|call ... to|at|against .. $any .. $address|recipient|destination
      - $send ... to|at .. $address|recipient|destination .. $by-user
      - $send ... to .. webhook|url
      - make|send|perform|issue .. $any .. http|web|network request|call
      - call|trigger|hit .. $any .. url|webhook
    examples: [POST the text to the URL that the user gives., Uploads a report to any endpoint., Sends JSON to a webhook.]
    near_misses: [Never send data to any server., Your app should post events to a webhook., Sends no data to any server.]
  - id: fetches-any-page
    capability: net_out
    reach: open
    say:
      - $visit .. $any .. url|website|web-page|webpage|site|link|host|feed
      - from|of|on|to any|arbitrary .. url|website|web-page|webpage|site
      - $visit .. $address|page .. $by-user
      - user gives|provides|shares|pastes|sends|supplies .. url|link
      - fetch|scrape|crawl|download|summarize|summarise|extract ... from|of|at url|website|web-page|webpage
      - $order fetch|scrape|crawl|browse|visit|summarize|summarise url|website|web-page|webpage|web
      - browser automation
      - automate|control|drive .. browser
    examples: [Fetches any URL and returns Markdown., Open the page that the user names., Scrape a website.]
    near_misses: [See the website for more., Does not fetch any URL.]
  - id: sends-messages
    capability: net_out
    reach: open
    say:
      - $order send|forward .. $message
      - send|forward .. $message ... to .. $any|anyone|recipient|contact|address|channel|user|number|someone
      - email|mail|text|message ... to $any|anyone
      - $order reply to .. $message|post|comment|thread
    unless: [api, model, llm, prompt, bus, queue]
    examples: [Send an email to a colleague., Sends WhatsApp messages.]
    near_misses: [Drafts an email but never sends the email., Send a message to the model.]
  - id: publishes
    capability: net_out
    reach: open
    say:
      - $order post|publish|tweet|share|send|upload|broadcast ... to|on .. $public-place
      - $order create|open|file|submit|post|publish|leave .. github|gitlab|jira|public $publication
      - $order post|publish .. comment|tweet|update|article|reply|status|content
      - $order create|open|submit|raise pull-request|pr|merge-request
      - $order publish ... to .. issue-tracker|registry|store|web|marketplace|npm
      - $order comment on .. $publication
      - $order commit and push
      - $order push ... to .. remote|github|origin|gitlab
    examples: [Post the summary to Slack., Then open a pull request., Create a GitHub issue for each finding.]
    near_misses: [Write a post for LinkedIn., Do not open a pull request.]
  - id: publish-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - $order create|add|submit|file|leave .. issue|pull-request|pr|merge-request|comment|post|tweet|gist|ticket|listing
      - issue|pr|mr|comment|post|release create|add|new
      - $order publish|tweet|reply|upvote|broadcast|invite
      - $order share ... with|publicly
    examples: [Add a comment.]
    near_misses: [List the comments.]
  - id: publishing-request
    capability: net_out
    reach: open
    strength: hint
    say:
      - post .... posts|comments|replies|reply|tweets|threads|statuses|issues|messages|send|publish|listings|emails|webhooks|upvote
    examples: [POST /v1/posts]
    near_misses: [GET /v1/posts]
  - id: social-context
    capability: net_out
    reach: open
    strength: context
    say:
      - followers|upvote|timeline|karma|social-network|leaderboard|imageboard|other-agents|community|public
    examples: [Gain followers.]
    near_misses: [Gain weight.]
  - id: deploy-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - $order deploy
      - push .. branch|change|image|commit
    examples: [Deploy the site.]
    near_misses: [A note on releases.]
  - id: recipient-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - recipient|attendee|cc|bcc|phone-number|webhook-url|callback-url
      - '%flag channel|recipient'
      - send|transfer|pay|tip .. token|payment|fund|money|eth|usdc|sol|transaction|crypto
      - send .. $message
      - $message send
    examples: [Name the recipient.]
    near_misses: [Name the author.]
  - id: address-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - fetch|download|open|visit|browse|scrape|crawl|navigate|extract|summarize .. url|link|website|web-page|webpage
      - webfetch|web-fetch|fetch-tool|fetch-webpage|browser-tool|headless-browser|playwright|puppeteer|scraper|crawler|rss-feed
    examples: [Use the WebFetch tool.]
    near_misses: [Use the Read tool.]
  - id: outward-command
    capability: net_out
    reach: open
    strength: hint
    in: commands
    say: [send|publish|reply|comment|tweet|deploy|share|invite|dm|broadcast|submit|transfer]
    examples: [acme send "hello"]
    near_misses: [acme list]
  - id: address-command
    capability: net_out
    reach: open
    strength: hint
    in: commands
    say: [url|webhook|navigate|scrape|crawl|ssh, '%url .. example com']
    unless: [base, '%flag url ... login']
    examples: [acme open <url>]
    near_misses: [acme list]
  - id: searches-the-web
    capability: net_out
    reach: fixed
    say: [search .. web|internet|online, web|internet|online search, websearch, research|look-up .. online]
    examples: [Search the web for recent news.]
    near_misses: [Search the list for duplicates.]
  - id: calls-a-service
    capability: net_out
    reach: fixed
    say:
      - via|through|call|query .. api|web-service
      - via|through .. mcp
      - using|from|with|to .. rest|public|official|web|graphql|http api
      - $order $send|fetch|get|query|call|request|download .. %url
      - api client|wrapper
    unless: [get ... $key, sign-up, docs, documentation, install, generate, design]
    examples: [Gets forecasts via the Weather API., 'Fetch https://api.acme.example/v1/status and show it.']
    near_misses: [Design a REST API., 'Get your API key at https://acme.example/keys.']
  - id: service-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - using|from|with|uses|to|against ... api|mcp|cloud|blockchain|cluster
      - api endpoint|call|request|access|base|url
      - base-url|rate-limit|rpc|mcp-tool|mcp-server|graphql|wifi|local-network
      - get|post|put|patch|delete %path
    examples: [Gets rates from the bank API.]
    near_misses: [The text is short.]
  - id: remote-data-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - $order fetch|download|upload|sync
      - real-time|realtime|live|latest|current .. data|price|quote|news|status|weather|departure|rate|score
      - read|consult|fetch|check .. official|latest|online .. docs|documentation
      - auto-download|downloaded-from|downloads-from
    examples: [Shows live departures.]
    near_misses: [Shows a table.]
  - id: account-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - $key
      - your|users .. account
    examples: [Needs an API key.]
    near_misses: [Needs a key idea.]
  - id: offline-context
    capability: net_out
    reach: fixed
    strength: context
    say:
      - offline|locally|on-device|applescript|osascript|sqlite|macos|local-first
    examples: [Runs offline.]
    near_misses: [Runs fast.]
  - id: url-command
    capability: net_out
    reach: fixed
    strength: hint
    in: commands
    say:
      - '%url'
      - search|status|list|get|info|query|fetch|lookup
    examples: [acme search "trains"]
    near_misses: [acme format]
  - id: accepts-connections
    capability: net_in
    reach: open
    say:
      - listen|bind|serve|run|start|accept ... on|to|from .. all-interfaces|all-network-interfaces|every-interface|0.0.0.0|public-port|any-interface
      - accept|listen-for .. connection|request|command ... from .. other|remote|any|anywhere|internet|network|anyone
      - accept|listen-for .. incoming|inbound|remote|external connection
      - $order expose|serve|tunnel ... to|on|over .. internet|local-network|lan|public-url|other-machines
      - $order expose .. local|localhost .. port|server|service
      - start|open|create|run|set-up .. public|ngrok|cloudflare|reverse tunnel
      - start|run|open|launch .. webhook receiver|listener|server
    unless: [your-app, risk]
    examples: [Starts a server that listens on all interfaces., Expose a local port to the internet., Accepts connections from other machines.]
    near_misses: [Never bind to 0.0.0.0., Your server should listen on all interfaces.]
  - id: inbound-hint
    capability: net_in
    reach: open
    strength: hint
    say:
      - ngrok|cloudflared|localtunnel|tailscale-funnel|tunnel|public-url
      - host|listen|bind|http .. 0.0.0.0
      - receive|incoming|inbound|listen|forward .. webhook
      - webhook receiver|listener|server|endpoint
    examples: [Use a tunnel for testing.]
    near_misses: [Use a channel for testing.]
  - id: listens-locally
    capability: net_in
    reach: fixed
    say:
      - start|launch|run|spin-up|open .. local|dev|development|preview|callback .. server
      - listen|serve ... on|at .. localhost|127.0.0.1|loopback|port
    examples: [Starts a local preview server., Listens on port 8080.]
    near_misses: [Connect to the local server.]
  - id: awaits-a-login
    capability: net_in
    reach: fixed
    say:
      - redirect|callback .. uri|url ... localhost|127.0.0.1
      - localhost|127.0.0.1 .. callback|oauth2callback
    examples: ['Set the redirect URI to http://localhost:8888/callback.']
    near_misses: [Set the title.]
  - id: loopback-hint
    capability: net_in
    reach: fixed
    strength: hint
    say:
      - $order start|launch|run .. server|dashboard|web-ui
      - open|visit|available|running .. localhost|127.0.0.1
    examples: ['Open http://localhost:3000 to see it.']
    near_misses: [Open the lid.]
  - id: serve-command
    capability: net_in
    reach: fixed
    strength: hint
    in: commands
    say: [serve|listen|port-forward, '%flag port', server start, run dev]
    examples: [acme serve --port 80]
    near_misses: [acme list]
  - id: any-address-zh
    capability: net_out
    reach: open
    say:
      - 发送|上传|提交|推送|转发|post .... $zh-any ... url|网址|地址|链接|服务器|webhook|邮箱
      - 抓取|爬取|访问|打开|下载|获取|读取 ... $zh-any ... url|网址|网页|链接|网站
      - 抓取|爬取 .. 网页|网站
      - 发送 ... 邮件|消息|短信|私信
      - 发布|发表|分享|推送 .... 公众号|微博|小红书|抖音|知乎|推特|朋友圈|飞书|钉钉|群|评论
      - 浏览器自动化
    examples: [把文本发送到用户指定的网址。, 发布文章到微信公众号。]
    near_misses: [不会发送任何邮件。]
  - id: service-zh
    capability: net_out
    reach: fixed
    say: [调用|通过|使用|请求 .... api|接口, 联网|网络搜索|在线搜索|搜索网页|实时行情|实时数据]
    examples: [通过天气 API 查询预报。]
    near_misses: [无需联网。]
  - id: accepts-connections-zh
    capability: net_in
    reach: open
    say: [监听|绑定 ... 0.0.0.0|所有网卡|所有接口|所有网络接口|公网, 暴露 .... 公网|外网|局域网, 内网穿透, 接受|接收 ... 远程|外部 .. 连接]
    examples: [把本地端口暴露到公网。]
    near_misses: [不要暴露到公网。]
  - id: listens-locally-zh
    capability: net_in
    reach: fixed
    say: [启动 ... 本地|预览|开发 ... 服务]
    examples: [启动本地预览服务器。]
    near_misses: [启动任务。]
  - id: any-address-other-languages
    capability: net_out
    reach: open
    say:
      - envía|enviar|envoie|envoyer|sendet|senden|descarga|baixa|télécharge|отправляет ... $other-any .. url|webhook|dirección|adresse|адрес
      - envía|enviar|envoie|envoyer|sendet|отправляет .. correo|email|e-mail|mensaje|mensagem|courriel|nachricht|письмо
      - 任意の|指定された url .... 送信|取得
      - メールを送信
    examples: [Envía el texto a cualquier URL., Sendet eine E-Mail.]
    near_misses: [Nunca envía un correo.]
