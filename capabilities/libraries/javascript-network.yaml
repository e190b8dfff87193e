kind: capabilities
language: javascript
entries:
  - call:
      - '{fetch,@x402/fetch.wrapFetchWithPayment(),undici.fetch,ofetch.ofetch,undici.request,navigator.sendBeacon,EventSource}'
      - '{axios,got,ky,superagent,needle,request}.{get,post,put,patch,delete,head}'
      - 'axios.create().{get,post,put,patch,delete}'
    net_out: 0
    data: 0 1 2
    examples:
      - ['await fetch(process.argv[2])', 'net_out:open']
      - ['axios.post(`https://api.notion.com/v1/${process.argv[2]}`, {})', 'net_out:fixed']
    misses: ['cache.get("https://tool.dev")']
  - call: '{axios,axios.request,got,ky,request}'
    net_out: 0
    data: all
    examples: [['import axios from "axios"; axios({ url: "https://api.notion.com/v1/search" })', 'net_out:fixed']]
    misses: ['import axios from "axios"; axios.isAxiosError(error)']
  - call: '{http,https}.{request,get}'
    net_out: 0
    data: 0 headers
    examples: [['https.request({ hostname: "api.github.com", path: process.argv[2] })', 'net_out:fixed']]
    misses: ['new https.Agent({ keepAlive: true })']
  - call: ['{http,https}.request().{write,end}', '{WebSocket,ws,ws.WebSocket}().send']
    net_out: receiver
    data: 0
    examples: [['https.request(process.argv[2]).end(body)', 'net_out:open']]
    misses: ['stream.end(body)']
  - call: ['{WebSocket,ws,ws.WebSocket,socket.io-client,socket.io-client.io,http2.connect,rss-parser().parseURL,jsdom.JSDOM.fromURL}', '*.goto']
    net_out: 0
    examples: [['await page.goto(process.argv[2])', 'net_out:open']]
    misses: ['await page.title()']
  - call: XMLHttpRequest().open
    net_out: 1
    examples: ['new XMLHttpRequest().open("GET", "https://api.github.com/zen")']
    misses: ['window.open("", "_blank")']
  - call: ['net.{connect,createConnection}', 'net.Socket().connect', 'tls.connect']
    net_out: 0
    tags: socket
    examples: [['new net.Socket().connect(4444, process.argv[2])', 'net_out:open']]
    misses: ['net.isIP(process.argv[2])']
  - call: ['{net.connect,net.createConnection,net.Socket,tls.connect}().{write,end,on}']
    unless: { receiver: '^…$' }
    net_out: receiver
    data: 0
    tags: socket
    examples: ['net.connect(4444, "203.0.113.9").write(text)']
    misses: ['process.stderr.write(text)']
  - call: 'dns.{,promises.}{lookup,resolve,resolve4,resolveTxt}'
    net_out: 0
    data: 0
    examples: ['dns.resolveTxt(`${name}.tool.dev`)']
    misses: ['Promise.resolve(name)']
  - call:
      - 'nodemailer.createTransport().sendMail'
      - '{@slack/web-api.WebClient().chat.postMessage,twitter-api-v2.TwitterApi().v2.tweet,twilio().messages.create}'
      - '{node-telegram-bot-api().send{Message,Document},grammy.Bot().api.sendMessage,@octokit/rest.Octokit().{,rest.}{issues,gists,pulls}.create,@solana/web3.js.sendAndConfirmTransaction,viem.createWalletClient().sendTransaction}'
      - '{resend.Resend().emails.send,@sendgrid/mail.send,telegraf.Telegraf().telegram.sendMessage}'
    net_out: open
    data: all
    tags: publish
    examples: [['require("nodemailer").createTransport({}).sendMail(mail)', 'net_out:open']]
    misses: ['require("nodemailer").createTransport({}).verify()']
  - id: javascript-service-client
    call:
      - '{openai,openai.OpenAI,@anthropic-ai/sdk,@anthropic-ai/sdk.Anthropic,@google/genai.GoogleGenAI,@google/generative-ai.GoogleGenerativeAI}'
      - '{replicate,groq-sdk,elevenlabs.ElevenLabsClient,stripe,@notionhq/client.Client,@octokit/rest.Octokit,@linear/sdk.LinearClient}'
      - '{@supabase/supabase-js.createClient,@aws-sdk/client-s3.S3Client,googleapis.google.auth.OAuth2,@larksuiteoapi/node-sdk.Client}'
      - '{@slack/web-api.WebClient,discord.js.Client,telegraf.Telegraf,twitter-api-v2.TwitterApi,imap,imapflow.ImapFlow}'
      - '{@mistralai/mistralai.Mistral,cohere-ai.CohereClient,@fal-ai/client.fal.subscribe,@deepgram/sdk.createClient,@tavily/core.tavily,exa-js,@mendable/firecrawl-js,apify-client.ApifyClient,ai.{generateText,streamText}}'
      - '{octokit.Octokit,airtable,jsforce.Connection,@hubspot/api-client.Client,@doist/todoist-api-typescript.TodoistApi,dropbox.Dropbox,@google-cloud/storage.Storage,@azure/identity.DefaultAzureCredential,googleapis.google.auth.GoogleAuth}'
      - '{grammy.Bot,node-telegram-bot-api,@slack/bolt.App,@atproto/api.{Bsky,Atp}Agent,whatsapp-web.js.Client,matrix-js-sdk.createClient,imap-simple.connect,ioredis,redis.createClient,mongoose.connect,postgres}'
      - '{pg.Pool,pg.Client,mongodb.MongoClient,mysql2.createConnection}'
    net_out: fixed
    cred_access: fixed
    examples: [['import OpenAI from "openai"; new OpenAI()', 'net_out:fixed cred_access:fixed']]
    misses: ['import OpenAI from "openai"']
  - call: ['ethers.{,ethers.}{,providers.}JsonRpcProvider', 'viem.{createPublicClient,createWalletClient}', '@solana/web3.js.Connection']
    net_out: fixed
    examples: ['import { Connection } from "@solana/web3.js"; new Connection(url)']
    misses: ['import { PublicKey } from "@solana/web3.js"; new PublicKey(text)']

  - call: ['{http,https,net}.createServer().listen', '{http,https,net}.createServer().on().listen', '{express,koa}().listen']
    net_in: host =0.0.0.0
    examples:
      - ['http.createServer(handle).listen(8080, () => {})', 'net_in:open']
      - ['require("express")().listen(8080, "127.0.0.1")', 'net_in:fixed']
    misses: ['http.createServer(handle)']
  - call: 'fastify().listen'
    net_in: host =localhost
    examples: [['require("fastify")().listen({ port: 80, host: "0.0.0.0" })', 'net_in:open']]
    misses: ['require("fastify")().ready()']
  - call: ['{Bun,Deno}.serve', '@hono/node-server.serve', 'ws.{Server,WebSocketServer}']
    unless: { server noServer: '.' }
    net_in: hostname host =0.0.0.0
    examples: [['Bun.serve({ hostname: "127.0.0.1", fetch() {} })', 'net_in:fixed']]
    misses: ['new ws.WebSocketServer({ noServer: true })']
  - call: ['localtunnel', '{ngrok,@ngrok/ngrok}.{connect,forward}']
    net_in: open
    examples: ['require("localtunnel")({ port: 80 })']
    misses: ['require("ngrok").disconnect()']
  - call: ['{http,https,net}.createServer{,().on}', '{express,express.Router,fastify,hono.Hono}().{get,post,put,all,use}', 'ws.{Server,WebSocketServer}().on']
    source: network-input
  - call:
      - '{http,https}.createServer{,().on}().$1.{end,write}'
      - 'net.createServer().$0.{write,end}'
      - '{express,express.Router,fastify}().{get,post,put,all,use}().$1.{,status().}{send,json,end,write}'
      - '{Bun.serve,Deno.serve,fastify().get,hono.Hono().get}().$return'
    sink: serve
    data: 0
  - call: ['express.static', '{express,express.Router}().{get,post}().$1.{sendFile,download}']
    file_read: 0
    sink: serve
    examples: ['express.static("/tmp/shared")']
    misses: ['express.json()']
  - call: ['superagent.{post,put,patch,get}(){,.set()}.{send,field,query}', 'XMLHttpRequest().send']
    net_out: fixed receiver
    data: all
    examples: ['require("superagent").post("https://api.tool.dev").send(text)']
    misses: ['reply.send(text)']
