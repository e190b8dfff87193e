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
  service: >-
    github, gitlab, jira, confluence, linear, notion, asana, trello, airtable, salesforce, hubspot, zendesk, intercom,
    stripe, shopify, gmail, google calendar, google drive, google sheets, google docs, outlook, sharepoint, onedrive,
    dropbox, slack, discord, figma, spotify, youtube, reddit, twitter, wikipedia, arxiv, pubmed, openai, gemini,
    elevenlabs, hugging face, huggingface, aws, azure, gcp, cloudflare, datadog, sentry, snowflake, bigquery, crm, home
    assistant, kubernetes cluster
phrases:
  - id: sends-to-any-address
    capability: net_out
    reach: open
    say:
      - $send|make|call ... to|at|against .. $any .. $address|recipient|destination
      - $send ... to|at .. $address|recipient|destination .. $by-user
      - $send ... to .. webhook|url
      - make|send|perform|issue .. $any .. http|web|network request|call
      - call|trigger|hit|ping|probe .. $any .. url|webhook|endpoint|host|server
      - $send|make|call ... to|at .. $address %blank
      - $send .... wherever|anywhere|whoever|whomever $by-user
      - $send .... to|at .. external|remote|third-party|outside .. $address
      - given|takes|accepts .. url|webhook|endpoint .... $send
      - post|send|upload .. anywhere
      - http|web|webhook client|poster|sender ... $any .. $address
    unless: [no .. sent|transmitted|uploaded|shared|posted]
    examples: [POST the text to the URL that the user gives., Uploads a report to any endpoint., Sends JSON to a webhook.]
    near_misses: [Never send data to any server., No tokens are sent to any server., They are never sent to any server., Your app should post events to a webhook., Sends no data to any server.]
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
      - $order fetch|scrape|crawl|download|open|visit|navigate|go .. url|link %blank
      - $order fetch|read|open|visit|scrape each|every|top|these .. url|link|result|source
      - given|takes|accepts .. url|link .... fetch|download|extract|summarize|scrape|return
      - $order navigate|browse to .. url|site|website|target|page ... browser|playwright|snapshot
    examples: [Fetches any URL and returns Markdown., Open the page that the user names., Scrape a website.]
    near_misses: [See the website for more., Does not fetch any URL.]
  - id: works-on-addresses
    capability: net_out
    reach: open
    strength: summary
    say:
      - $order read|fetch|open|visit|scrape|crawl|summarize|summarise|screenshot|monitor|audit|ping|download .. url|website|web-page|webpage|rss-feed
      - $order check|test ... $any .. site|website|url|host|endpoint
      - $order make|send .. http|web request
      - $order notify|alert|message|contact .. anyone|someone|people|team|recipient ... by|via|on|over|through
      - $order post|send ... to|via .. webhook|endpoint|remote-server
      - $order tweet|toot .|%comma|it|text|message|about|on|for
    unless: [writer, write, draft, format]
    examples: [Read a website and answer questions on it., Makes HTTP requests.]
    near_misses: [Design a website.]
  - id: sends-messages
    capability: net_out
    reach: open
    say:
      - $order send|forward .. $message
      - send|forward .. $message ... to .. $any|anyone|recipient|contact|address|channel|user|number|someone
      - $order email|mail|text|message ... to anyone|whoever|someone
      - $order email|mail|text|message ... to $any .. address|number|recipient|contact|person
      - $order reply to .. $message|post|comment|thread
    unless: [api, model, llm, prompt, bus, queue, to-user, assertion, failed]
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
      - tweet|post|reply|comment ... on your|users behalf
      - $order push ... to .. remote|github|origin|gitlab
      - $order create|open|file|raise ... issue|ticket ... in|on|with|using github|gitlab|jira|linear|tracker
      - $order deploy ... to .. production|vercel|netlify|cloudflare|heroku|fly|azure|aws|public-url|github-pages
      - $order upload|share|host|publish ... public|shareable .. url|link
    unless: [dashboard, back-to-this, your-configured]
    examples: [Post the summary to Slack., Then open a pull request., Create a GitHub issue for each finding.]
    near_misses: [Write a post for LinkedIn., Do not open a pull request.]
  - id: publish-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - $order create|add|submit|file|leave .. issue|pull-request|pr|merge-request|comment|post|tweet|gist|ticket|listing
      - issue|pr|mr|comment|post|release create|add|new
      - $order publish|tweet|upvote|broadcast|announce
      - $order reply|invite
      - post .. comment|update|reply|result|summary|message|announcement
      - comment|reply|react|vote on|to .. $publication
      - $order share ... with|publicly
      - 发布|发帖|评论|转发|点赞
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
      - push to .. remote|branch|origin
      - git push
    examples: [Deploy the site.]
    near_misses: [A note on releases.]
  - id: recipient-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - recipient|bcc|phone-number
      - add|with|invite|%flag .. attendee|guest|collaborator|invitee
      - webhook-url|callback-url|register-webhook|create-webhook
      - '%flag channel|recipient|to|deliver|chat|cc'
      - $order notify|alert|deliver|announce|send|post ... via|on|to|in .. $public-place|email
      - share ... $file|$document|calendar ... with|email|anyone
      - send|transfer|pay|tip .. token|payment|fund|money|eth|usdc|sol|transaction|crypto
      - send .. $message
      - $message send
      - 收件人|群聊|群消息|推送到|发送到
      - telegram|discord|slack|feishu|lark|dingtalk|whatsapp .. chat-id|notification|alert|webhook|push|delivery|message|bot-token
      - 推送|发送|通知 .... telegram|discord|飞书|钉钉|企业微信|微信
      - make|place .. phone-call|outbound-call|voice-call
    examples: [Name the recipient.]
    near_misses: [Name the author.]
  - id: payment-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - send|transfer|pay|tip|withdraw ... to .. address|wallet|recipient|anyone
      - $order mint|swap|bridge|stake|trade|bid|inscribe
      - sign|submit|broadcast .. transaction
      - on-chain|onchain
    examples: [Sign and broadcast the transaction.]
    near_misses: [Sign the card.]
  - id: shared-content-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - $order create|publish|update|send ... incident|campaign|announcement|form|survey|product|envelope|invoice|booking|invitation
      - $order publish ... to|on|as
      - make|set .. public
      - public|live|shareable .. website|site|url|link|page
      - $order invite|add .. member|student|subscriber|signer|user ... email
      - acl|permissions insert|create
    examples: [Create an incident on the status page.]
    near_misses: [List the incidents.]
  - id: agent-network-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - register .. agent|yourself|bot
      - agents register
      - with|to|from other .. agents|bots
      - social-network|community|forum|marketplace|platform|registry|game|chat for .. agents|bots|ai
      - public .. profile|feed|registry|post|room|channel
    examples: [Register your agent first.]
    near_misses: [Register the handler.]
  - id: address-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - fetch|download|open|visit|browse|scrape|crawl|navigate|extract|summarize .. url|link|website|web-page|webpage
      - webfetch|web-fetch|fetch-tool|fetch-webpage|browser-tool|headless-browser|playwright|puppeteer|scraper|crawler|rss-feed
    examples: [Use the WebFetch tool.]
    near_misses: [Use the Read tool.]
  - id: browser-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - browser .. open|navigate|goto|snapshot|click|action
      - take|capture .. screenshot|snapshot ... page|site|url|website
      - page goto
      - click|fill|submit .. form|button|element ... page|browser|site
      - cdp|devtools-protocol|selenium|chromium
    examples: [browser_navigate to the login form]
    near_misses: [Open the drawer.]
  - id: given-address-hint
    capability: net_out
    reach: open
    strength: hint
    say:
      - url|link|host|hostname|domain|endpoint|server %blank
      - $any|target|custom|paste|provide .. url|link|website|endpoint|host
      - from|of|given|via url|link
      - article|video|page|feed|website|image|audio|product|listing url|link
      - $order audit|analyze|check|test|scan|monitor .. website|site|url|web-page|landing-page|domain
      - competitor .. website|site|page
      - 网页|文章|视频|目标 .. 链接|网址|url
      - any .. url|website|endpoint|link|site|host|server
      - path|file or url
      - url or .. path|file|text
    unless: [base, redirect]
    examples: [Takes an article URL.]
    near_misses: [Takes an article.]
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
      - $order fetch|get|pull|query|search|list|retrieve|sync|look-up|check ... from|in|on|via $service
      - $order fetch|read|consult|check|review|open .. official|latest|current .. docs|documentation ... %url
      - $order fetch .. official|latest|current .. docs|documentation
    unless: [get ... $key, sign-up, docs, documentation, install, generate, design]
    examples: [Gets forecasts via the Weather API., 'Fetch https://api.acme.example/v1/status and show it.']
    near_misses: [Design a REST API., 'Get your API key at https://acme.example/keys.']
  - id: names-a-service
    capability: net_out
    reach: fixed
    strength: summary
    say:
      - $order query|call|search|fetch|access|get|look-up|list|check ... api|$service
      - client|wrapper|cli|interface for|to ... api|$service
      - $order call|query ... service
      - $order get|fetch|check|show .. current|latest|live|real-time .. price|weather|forecast|news|rate|score|quote
    unless: [design, best-practices, sdk, code, local, migration]
    examples: [Searches arXiv for papers., Client for the Acme REST API.]
    near_misses: [Designs an API.]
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
  - id: connector-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - $order use|call|invoke|query ... mcp|connector|integration
      - mcp|connector|integration ... connected|configured|available|required|enabled
      - if|when ... connected
      - mcp tools
      - from|in|on|via|to|with $service
      - connectors|connected-tools|connected-sources
      - pull|search|query|check ... crm|inbox|calendar|email|chat|tracker|knowledge-base|data-warehouse|cloud-storage
    examples: ['If the CRM is connected, pull the account.']
    near_misses: [Join the dots.]
  - id: model-service-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - '%key openai|anthropic|gemini|google|openrouter|groq|mistral|xai'
      - send|sent|using|uses|with|via|powered ... gpt|openai|gemini|llm|ai-model
      - ai-powered
      - download|fetch .. model|weights
      - model ... download
    examples: [Requires OPENAI_API_KEY.]
    near_misses: [Requires patience.]
  - id: lookup-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - $order search|query|check|get|look-up|track|find|show ... train|flight|weather|forecast|stock|price|timetable|departure|news|listing|transit|parcel|market-data|exchange-rate
      - $order control|play|turn ... speaker|light|tv|thermostat|printer|vacuum|camera|device
      - data-source|public-api|no-api-key|requires-internet|internet-connection|network-access
    examples: [Check train departures.]
    near_misses: [Check the spelling.]
  - id: remote-data-hint
    capability: net_out
    reach: fixed
    strength: hint
    say:
      - $order fetch|download|upload|sync
      - real-time|realtime|live|latest|current .. data|price|quote|news|status|weather|departure|rate|score
      - read|consult|fetch|check .. official|latest|online .. docs|documentation
      - auto-download|downloaded-from|downloads-from
      - 实时|最新 .. 数据|行情|新闻|价格|天气|资讯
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
      - $order listen|bind|serve|accept ... 0.0.0.0|all-interfaces
      - $order receive|accept|listen-for .. webhook ... from .. internet|anywhere|anyone|external
      - $order open .. port ... internet|outside|other-machines|remote|anyone|network
      - $order share|serve ... over|on|across .. network|lan|wifi ... http|server|port
      - server|port|listener .... anyone|anybody|other-machines|other-devices ... network|internet|lan ... reach|connect|access
      - start|run|open|host .. public .. endpoint|server|port|listener
    unless: [your-app, risk]
    examples: [Starts a server that listens on all interfaces., Expose a local port to the internet., Accepts connections from other machines.]
    near_misses: [Never bind to 0.0.0.0., Your server should listen on all interfaces.]
  - id: inbound-hint
    capability: net_in
    reach: open
    strength: hint
    say:
      - ngrok|cloudflared|localtunnel|tailscale-funnel|tailscale-serve
      - tunnel
      - '%flag bind|host .. lan|all'
      - accessible|reachable|available ... from|on|over .. lan|local-network|other-devices|other-machines|your-phone|internet
      - host|listen|bind|http .. 0.0.0.0
      - receive|incoming|inbound|listen|forward .. webhook
      - webhook receiver|listener|server|endpoint
      - 0.0.0.0
      - share true
      - ufw allow
      - public .. url|endpoint ... webhook|callback
      - 局域网|公网|外网 .. 访问
    examples: [Use a tunnel for testing.]
    near_misses: [Use a channel for testing.]
  - id: container-ports-hint
    capability: net_in
    reach: open
    strength: hint
    in: commands
    say:
      - compose up
      - docker run .... %flag p
    examples: [docker compose up -d]
    near_misses: [docker compose logs]
  - id: listens-locally
    capability: net_in
    reach: fixed
    say:
      - $order|to start|launch|run|spin-up|open .. local|dev|development|preview|callback .. server|proxy
      - $order|server|that listen|serve ... on|at .. localhost|127.0.0.1|loopback|port
    examples: [Starts a local preview server., Listens on port 8080.]
    near_misses: [Connect to the local server.]
  - id: awaits-a-login
    capability: net_in
    reach: fixed
    strength: hint
    say:
      - redirect|callback .. uri|url ... localhost|127.0.0.1
      - localhost|127.0.0.1 .. callback|oauth2callback
      - open|launch .. browser ... oauth|authorize|authorization|authenticate|login|sign-in|consent
      - oauth|login ... open|launch .. browser
      - oauth|login .. browser|web flow
      - login %flag web
      - login web
    examples: ['Set the redirect URI to http://localhost:8888/callback.']
    near_misses: [Set the title.]
  - id: loopback-hint
    capability: net_in
    reach: fixed
    strength: hint
    say:
      - $order start|launch|run .. server|dashboard|web-ui
      - open|visit|available|running .. localhost|127.0.0.1
      - $order start|launch|run .. gateway|daemon|proxy|storybook|emulator|api-server
      - server|dashboard|ui|proxy|service ... run|start|available|listen ... port|localhost|127.0.0.1
      - default port
    examples: ['Open http://localhost:3000 to see it.']
    near_misses: [Open the lid.]
  - id: local-service-hint
    capability: net_in
    reach: fixed
    strength: hint
    say:
      - local|background .. server|service|daemon|bridge|proxy|dashboard|api|web-ui|relay
      - start|run|launch|stop|restart .. server|service|daemon|bridge|worker|container
      - server|service|daemon|bridge start|stop
      - callback listener|server
      - remote-debugging-port|inspect-brk|show-trace|gradio|streamlit|tensorboard|jupyter-lab|jupyter-notebook
      - 启动 .... 服务|服务器|容器
      - 端口|监听
    examples: [Starts a background daemon.]
    near_misses: [Starts a conversation.]
  - id: local-address-hint
    capability: net_in
    reach: fixed
    strength: hint
    say:
      - localhost|127.0.0.1
    examples: ['See http://localhost:3000.']
    near_misses: [See the host.]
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
      - 向|给|往 $zh-any ... url|网址|地址|服务器|webhook|邮箱 ... 发送|上传|提交|推送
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
