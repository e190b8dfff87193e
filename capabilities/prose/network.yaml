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
    dropbox, slack, discord, figma, spotify, youtube, reddit, twitter, wikipedia, arxiv, npm, pypi, hacker news, pubmed, openai, gemini,
    elevenlabs, hugging face, huggingface, aws, azure, gcp, cloudflare, datadog, sentry, snowflake, bigquery, crm, home
    assistant, kubernetes cluster
phrases:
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
  - id: service-zh
    capability: net_out
    reach: fixed
    say: [调用|通过|使用|请求 .... api|接口, 联网|网络搜索|在线搜索|搜索网页|实时行情|实时数据]
    examples: [通过天气 API 查询预报。]
    near_misses: [无需联网。]
