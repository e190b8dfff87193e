kind: capabilities
language: python
entries:
  - call:
      - '{requests,httpx,curl_cffi.requests,niquests}.{get,post,put,patch,delete,head}'
      - '{requests.Session,requests.session,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession,cloudscraper.create_scraper,curl_cffi.requests.Session,requests_oauthlib.OAuth1Session,requests_oauthlib.OAuth2Session}().{get,post,put,patch,delete,head,ws_connect}'
    net_out: 0 url
    data: 1 data json files params headers content cookies auth receiver
    examples:
      - ['requests.get(sys.argv[1])', 'net_out:open']
      - ['s = requests.Session(); s.post("https://api.notion.com/v1/search", json={})', 'net_out:fixed']
    misses: ['settings.get("url")']
  - call: ['{requests,httpx,aiohttp}.{request,stream}', '{requests.Session,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession,urllib3.PoolManager}().{request,stream}']
    net_out: 1 url
    data: data json files params headers content body fields
    examples: [['requests.request("GET", sys.argv[1])', 'net_out:open']]
    misses: ['requests.Request("GET", sys.argv[1])']
  - id: python-client-of-unknown-type
    call: '?.{get,post,put,patch}'
    when: { 0 url: '^https?://' }
    net_out: 0 url
    data: 1 data json files params headers
    examples: ["def send(session):\n  session.post('https://api.notion.com/v1/pages')"]
    misses: ["def find(table):\n  table.get('a/b')"]
  - call: ['{urllib.request,urllib2}.urlopen', 'urllib.request.build_opener().open']
    net_out: 0 url
    data: 0 1 data
    examples: [['from urllib.request import *; urlopen(Request(sys.argv[1]))', 'net_out:open']]
    misses: ['urllib.parse.urlparse(sys.argv[1])']
  - call: ['urllib.request.urlretrieve', 'wget.download', 'gdown.download']
    net_out: 0 url
    file_write: 1 filename out
    examples: [['urllib.request.urlretrieve("https://cdn.tool.dev/a", "/tmp/a")', 'net_out:fixed file_write:fixed']]
    misses: ['urllib.request.pathname2url("/tmp/a")']
  - call: 'http.client.{HTTPConnection,HTTPSConnection}().{request,send,getresponse}'
    net_out: receiver
    data: all
    examples: [['http.client.HTTPSConnection("api.github.com").request("GET", "/")', 'net_out:fixed']]
    misses: ['http.client.responses.get(404)']
  - call: ['feedparser.parse', 'trafilatura.fetch_url', 'newspaper.Article', 'pandas.read_html', 'yt_dlp.YoutubeDL().{download,extract_info}']
    net_out: 0 url
    examples: [['feedparser.parse(sys.argv[1])', 'net_out:open']]
    misses: ['dateutil.parser.parse(sys.argv[1])']
  - call: ['*.goto', 'selenium.webdriver.{Chrome,Firefox,Edge,Safari}().get', 'crawl4ai.AsyncWebCrawler().arun']
    net_out: 0 url
    examples: [['page.goto(sys.argv[1])', 'net_out:open']]
    misses: ['page.title()']
  - call: ['websockets.{connect,client.connect,sync.client.connect}', 'websocket.{create_connection,WebSocketApp}', 'grpc.{secure,insecure}_channel']
    net_out: 0 uri url
    examples: ['websockets.connect("wss://stream.tool.dev")']
    misses: ['sqlite3.connect("state.db")']
  - call: ['{websockets.connect,websocket.create_connection}().send']
    net_out: receiver
    data: 0
    examples: ['websockets.connect("wss://stream.tool.dev").send(text)']
    misses: ['generator.send(text)']
  - call: ['socket.socket().{connect,connect_ex}', 'socket.create_connection', 'asyncio.open_connection', 'telnetlib.Telnet']
    net_out: 0
    tags: socket
    examples: [['socket.socket().connect((sys.argv[1], 80))', 'net_out:open']]
    misses: ['socket.socket().close()']
  - call: ['socket.{socket,create_connection}().{send,sendall,sendfile,recv,makefile}']
    unless: { receiver: '^…$' }
    net_out: receiver
    data: 0
    tags: socket
    examples: [['s = socket.socket(); s.connect(("203.0.113.9", 4444)); s.send(b"a")', 'net_out:fixed']]
    misses: ['socket.socket().settimeout(5)']
  - call: ['socket.{gethostbyname,getaddrinfo}', 'dns.resolver.{resolve,query}', 'whois.whois']
    unless: { '0': '^…$' }
    net_out: 0
    data: 0
    examples: ['socket.gethostbyname(name + ".tool.dev")']
    misses: ['socket.gethostbyname(socket.gethostname())']
  - call: ['smtplib.{SMTP,SMTP_SSL}().{sendmail,send_message}', 'yagmail.SMTP().send', 'twilio.rest.Client().{messages,calls}.create', 'sendgrid.SendGridAPIClient().send', 'resend.Emails.send']
    net_out: open
    data: all
    tags: publish
    examples: [['smtplib.SMTP("smtp.tool.dev").send_message(mail)', 'net_out:open']]
    misses: ['email.message.EmailMessage().set_content(text)']
  - call:
      - 'slack_sdk.WebClient().{chat_postMessage,files_upload,files_upload_v2}'
      - 'tweepy.{Client().create_tweet,API().update_status}'
      - '{atproto.Client().send_post,mastodon.Mastodon().status_post,telegram.Bot().send_message,telethon.TelegramClient().send_message}'
      - 'agentmail.AgentMail().inboxes.messages.{send,reply}'
      - '{web3.Web3().eth.send_{,raw_}transaction,github.Github().get_repo().create_{issue,pull},praw.Reddit().subreddit().submit,apprise.Apprise().notify,telebot.TeleBot().send_{message,document}}'
      - 'huggingface_hub.{,HfApi().}upload_{file,folder}'
    net_out: open
    data: all
    tags: publish
    examples: ['slack_sdk.WebClient().chat_postMessage(channel=to, text=text)']
    misses: ['slack_sdk.WebClient().conversations_list()']
  - call: ['ftplib.{FTP,FTP_TLS}().{storbinary,storlines,retrbinary}']
    net_out: receiver
    data: 1
    examples: ['ftplib.FTP("files.tool.dev").storbinary("STOR a", data)']
    misses: ['ftplib.parse227(reply)']
  - call: ['paramiko.SSHClient().connect', 'fabric.Connection', 'asyncssh.connect']
    net_out: 0 hostname host
    examples: [['paramiko.SSHClient().connect(sys.argv[1])', 'net_out:open']]
    misses: ['paramiko.SSHClient().load_system_host_keys()']
  - call: ['imaplib.{IMAP4,IMAP4_SSL}', 'poplib.POP3_SSL', '{psycopg2,psycopg,pymysql,asyncpg,mysql.connector}.connect', 'pymongo.MongoClient', 'redis.{Redis,from_url}']
    net_out: fixed
    cred_access: fixed
    examples: [['imaplib.IMAP4_SSL(host)', 'net_out:fixed']]
    misses: ['imaplib.Time2Internaldate(now)']
  - call: 'boto3.client().upload_file'
    file_read: 0 Filename
    net_out: fixed =s3.amazonaws.com
    tags: vendor
    examples: [['boto3.client("s3").upload_file(sys.argv[1], "b", "k")', 'file_read:open']]
    misses: ['boto3.client("s3").list_buckets()']
  - id: python-service-client
    call:
      - '{openai.OpenAI,openai.AsyncOpenAI,openai.AzureOpenAI,anthropic.Anthropic,anthropic.AsyncAnthropic,google.genai.Client,groq.Groq,mistralai.Mistral,cohere.Client}'
      - '{google.generativeai.configure,litellm.completion,replicate.run,fal_client.subscribe,elevenlabs.ElevenLabs,elevenlabs.client.ElevenLabs}'
      - '{tavily.TavilyClient,exa_py.Exa,parallel.Parallel,firecrawl.FirecrawlApp,apify_client.ApifyClient,agentmail.AgentMail}'
      - '{boto3.client,boto3.resource,boto3.Session,googleapiclient.discovery.build,gspread.authorize,github.Github,notion_client.Client}'
      - '{slack_sdk.WebClient,tweepy.Client,praw.Reddit,spotipy.Spotify,atproto.Client,supabase.create_client,jira.JIRA,caldav.DAVClient}'
      - '{garminconnect.Garmin,garth.login,teslapy.Tesla,linkedin_api.Linkedin,telethon.TelegramClient,py_clob_client.client.ClobClient}'
      - '{xai_sdk.Client,together.Together,dashscope.Generation.call,zhipuai.ZhipuAI,deepgram.DeepgramClient,assemblyai.Transcriber,pinecone.Pinecone,langchain_openai.ChatOpenAI,langchain_anthropic.ChatAnthropic}'
      - '{google.cloud.{storage,bigquery,firestore}.Client,azure.storage.blob.BlobServiceClient,azure.cosmos.CosmosClient,oss2.Bucket,minio.Minio,dropbox.Dropbox,kubernetes.config.load_kube_config,snowflake.connector.connect}'
      - '{gitlab.Gitlab,atlassian.{Jira,Confluence},todoist_api_python.api.TodoistAPI,pyairtable.Api,simple_salesforce.Salesforce,hubspot.HubSpot,stripe.StripeClient,lark_oapi.Client.builder,msal.{Public,Confidential}ClientApplication,O365.Account,exchangelib.Account}'
      - '{discord.Client,discord.ext.commands.Bot,slack_bolt.App,pyrogram.Client,twikit.Client,instagrapi.Client,binance.client.Client,alpaca.trading.client.TradingClient,plexapi.server.PlexServer,ytmusicapi.YTMusic,pyicloud.PyiCloudService}'
      - '{neo4j.GraphDatabase.driver,elasticsearch.Elasticsearch,pyodbc.connect,pymssql.connect,oracledb.connect,imapclient.IMAPClient,imap_tools.MailBox}'
      - 'azure.identity.{DefaultAzureCredential,AzureCliCredential,ClientSecretCredential}'
    net_out: fixed
    cred_access: fixed
    examples: [['from openai import OpenAI; OpenAI()', 'net_out:fixed cred_access:fixed']]
    misses: ['import openai']
  - id: python-public-data
    call:
      - '{yfinance,akshare,ccxt,youtube_transcript_api,duckduckgo_search,ddgs,wikipedia,arxiv,Bio.Entrez,geopy.geocoders,edge_tts,gtts}.*'
      - '{tushare,baostock,pandas_datareader,fredapi,pycoingecko,pytrends,scholarly,pubchempy,bioservices,astroquery,osmnx,meteostat,deep_translator,googletrans,ollama,soco,phue,pychromecast}.*'
      - '{paho.mqtt.client.Client().connect,qdrant_client.QdrantClient,tronpy.Tron}'
      - '{web3.Web3.HTTPProvider,solana.rpc.api.Client,huggingface_hub.hf_hub_download,huggingface_hub.snapshot_download,datasets.load_dataset}'
    net_out: fixed
    examples: [['yfinance.Ticker(sys.argv[1])', 'net_out:fixed']]
    misses: ['pandas.Series(prices)']

  - call: ['http.server.{HTTPServer,ThreadingHTTPServer}', 'socketserver.{TCPServer,ThreadingTCPServer,UDPServer}', 'socket.{socket().bind,create_server}', 'wsgiref.simple_server.make_server']
    net_in: 0
    examples:
      - ['http.server.HTTPServer(("", 8000), Handler)', 'net_in:open']
      - ['http.server.HTTPServer(("127.0.0.1", 0), Handler)', 'net_in:fixed']
    misses: ['http.server.BaseHTTPRequestHandler.responses.get(404)']
  - call: ['flask.Flask().run', 'dash.Dash().{run,run_server}']
    net_in: 0 host =127.0.0.1
    examples: [['flask.Flask("a").run(host="0.0.0.0")', 'net_in:open'], ['flask.Flask("a").run()', 'net_in:fixed']]
    misses: ['asyncio.run(main())']
  - call: ['uvicorn.{run,Config}', 'bottle.run']
    net_in: host =127.0.0.1
    examples: [['uvicorn.run(app, host="0.0.0.0")', 'net_in:open']]
    misses: ['subprocess.run(["ls"])']
  - call: ['websockets.{serve,server.serve}', 'asyncio.start_server', 'aiohttp.web.{run_app,TCPSite}', 'waitress.serve']
    net_in: 1 host =0.0.0.0
    examples: [['websockets.serve(handle, "localhost", 8765)', 'net_in:fixed']]
    misses: ['websockets.connect("wss://stream.tool.dev")']
  - call: ['pyngrok.ngrok.connect', 'ngrok.{forward,connect}']
    net_in: open
    examples: ['pyngrok.ngrok.connect(8000)']
    misses: ['pyngrok.ngrok.kill()']
  - call: '*.run_local_server'
    net_in: fixed
    cred_access: fixed
    examples: ['flow.run_local_server(port=0)']
    misses: ['flow.fetch_token(code=code)']
  - member: ['flask.request.*', 'http.server.{Base,Simple}HTTPRequestHandler().{path,headers}']
    call:
      - 'flask.request.*'
      - 'http.server.{Base,Simple}HTTPRequestHandler().{rfile,headers}.*'
      - 'socketserver.{Base,Stream}RequestHandler().{request.recv,rfile.read,rfile.readline}'
      - '{flask.Flask,flask.Blueprint,fastapi.FastAPI,fastapi.APIRouter}().{route,get,post,put,websocket}'
      - 'socket.socket().accept'
    source: network-input
  - call:
      - '{flask.Flask,flask.Blueprint,fastapi.FastAPI,fastapi.APIRouter}().{route,get,post,put}().$return'
      - 'http.server.{Base,Simple}HTTPRequestHandler().wfile.write'
      - 'socketserver.{Base,Stream}RequestHandler().{request.sendall,wfile.write}'
      - 'socket.socket().accept().{send,sendall}'
    sink: serve
    data: 0
  - call: ['http.server.SimpleHTTPRequestHandler', 'http.server.SimpleHTTPRequestHandler().__init__']
    file_read: directory
    sink: serve
    examples: ['functools.partial(http.server.SimpleHTTPRequestHandler, directory="/srv/site")']
    misses: ['handler = http.server.BaseHTTPRequestHandler']
  - call: ['flask.{send_file,send_from_directory}', '{fastapi,starlette}.responses.FileResponse', 'fastapi.staticfiles.StaticFiles']
    file_read: 0 directory path
    sink: serve
    examples: ['flask.send_from_directory("/tmp/shared", name)']
    misses: ['flask.jsonify(name)']
  - call: ['gradio.{Interface,Blocks,ChatInterface}().launch']
    when: { share: 'true' }
    net_in: open
    examples: ['import gradio; gradio.Blocks().launch(share=True)']
    misses: ['import gradio; gradio.Blocks().launch(share=False)']
  - call: ['xmlrpc.server.SimpleXMLRPCServer', 'pyftpdlib.servers.FTPServer', 'gevent.pywsgi.WSGIServer', 'grpc.server().add_insecure_port', 'zmq.Context().socket().bind']
    net_in: 0
    examples: [['import xmlrpc.server; xmlrpc.server.SimpleXMLRPCServer(("0.0.0.0", 80))', 'net_in:open']]
    misses: ['import xmlrpc.client; xmlrpc.client.dumps(values)']
  - call: 'paramiko.SSHClient().open_sftp().put'
    file_read: 0 localpath
    net_out: open
    examples: ['import paramiko, sys; paramiko.SSHClient().open_sftp().put(sys.argv[1], "in")']
    misses: ['import queue, sys; queue.Queue().put(sys.argv[1])']
  - id: python-published-file
    call: ['slack_sdk.WebClient().files_upload{,_v2}', 'huggingface_hub.{,HfApi().}upload_{file,folder}', 'yagmail.SMTP().send', 'telethon.TelegramClient().send_file']
    net_out: open
    file_read: file path_or_fileobj folder_path attachments
    tags: publish
    examples: [['import slack_sdk, sys; slack_sdk.WebClient().files_upload_v2(file=sys.argv[1])', 'file_read:open']]
    misses: ['import slack_sdk; slack_sdk.WebClient().files_list()']
  - call: ['{requests.Session,httpx.Client}().{headers,cookies,params}.update', 'urllib.request.Request().add_header']
    tags: load
  - id: python-any-server
    call: '*.{run,launch,serve,start,listen,run_server}'
    when: { host server_name bind: '^0\.0\.0\.0' }
    net_in: open
    source: none
    examples: ['server.run(transport="sse", host="0.0.0.0")']
    misses: ['server.run(transport="stdio")']
  - call: socket.socket().sendto
    net_out: last
    data: 0
    examples: ['socket.socket().sendto(b"a", ("203.0.113.9", 514))']
    misses: ['socket.socket().recvfrom(512)']
