kind: phrases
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
      - $order make|send|issue|perform .. http|web request|post|get|call
      - $order fetch|read|download|get|extract .. content|text|html|title of|from|at .. url|link|website|web-page|webpage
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
