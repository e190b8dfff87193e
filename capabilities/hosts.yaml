kind: hosts
# A host covers its subdomains. A host that many people share needs a path prefix.
hosts:
  - tags: paste-site publish
    urls:
      - '{pastebin.com,paste.ee,paste.rs,pastes.io,dpaste.com,dpaste.org,hastebin.com,ghostbin.com,controlc.com,justpaste.it}'
      - '{rentry.co,rentry.org,glot.io,termbin.com,ix.io,sprunge.us,privatebin.net,paste.c-net.org,pastecode.io,telegra.ph}'
  - tags: file-drop publish
    urls:
      - '{transfer.sh,0x0.st,file.io,gofile.io,catbox.moe,tmpfiles.org,temp.sh,bashupload.com,anonfiles.com,filebin.net}'
      - '{uguu.se,pixeldrain.com,oshi.at,x0.at,ufile.io,envs.sh}'
  - tags: webhook-catcher publish
    urls:
      - '{webhook.site,requestbin.com,requestbin.net,requestcatcher.com,pipedream.net,beeceptor.com,hookbin.com,postb.in}'
      - '{interact.sh,oast.{fun,live,me,online,pro,site},oastify.com,burpcollaborator.net,dnslog.cn,ceye.io,canarytokens.com}'
  - tags: tunnel
    urls:
      - '{ngrok.{io,app,dev},ngrok-free.{app,dev},trycloudflare.com,loca.lt,localtunnel.me,serveo.net,localhost.run,lhr.life}'
      - '{bore.pub,pinggy.{io,link},pagekite.me,devtunnels.ms}'
  # Carry a message to a recipient whom the request names.
  - tags: relay publish
    urls:
      - '{discord,discordapp}.com/api/webhooks'
      - '{hooks.slack.com,slack.com/api/chat.,api.telegram.org,ntfy.sh,hooks.zapier.com,maker.ifttt.com}'
      - '{oapi.dingtalk.com/robot,qyapi.weixin.qq.com/cgi-bin/webhook,open.{feishu.cn,larksuite.com}/open-apis/{bot,im}/}'
      - '{api.sendgrid.com/v3/mail,api.mailgun.net,api.resend.com/emails,api.postmarkapp.com/email,api.twilio.com}'
      - '{api.pushover.net,api.pushbullet.com,api.day.app,sctapi.ftqq.com,pushplus.plus,chat.googleapis.com,webhook.office.com,api.line.me/v2/bot/message,hook.{eu1,eu2,us1,us2}.make.com}'
      - '{api.brevo.com/v3/smtp,api.mailjet.com/v3.1/send,api.sparkpost.com,rest.nexmo.com,api.telnyx.com/v2/messages,textbelt.com,graph.microsoft.com/v1.0/me/sendmail}'
      - 'gmail.googleapis.com/gmail/v1/users/me/messages/send'
  - tags: publish
    urls:
      - '{api.github.com/gists,api.{twitter,x}.com/2/tweets,api.imgur.com,api.imgbb.com,api.pinata.cloud/pinning}'
      - '{oauth.reddit.com/api/{submit,comment},api.linkedin.com/v2/ugcposts,bsky.social/xrpc/com.atproto.repo.createrecord}'
  # Fetch whatever URL they are given.
  - tags: proxy
    urls: ['{r.jina.ai,markdown.new,api.firecrawl.dev,api.scraperapi.com,app.scrapingbee.com,api.tavily.com/extract,api.brightdata.com/request}', '{api.zenrows.com,api.microlink.io,api.screenshotone.com,browserless.io,api.exa.ai/contents,api.diffbot.com,api.allorigins.win,corsproxy.io,web.archive.org/save}']
  - tags: shortener
    urls: ['{bit.ly,tinyurl.com,is.gd,t.ly,cutt.ly,rb.gy,shorturl.at,rebrand.ly}']
  # Tell a machine its own address and location.
  - tags: locator
    urls: ['{ipinfo.io,ifconfig.{me,co},ipify.org,icanhazip.com,ip-api.com,ipapi.co,checkip.amazonaws.com,ipwho.is,ident.me,ipecho.net,myip.ipip.net,api.myip.com,ip.sb}']
  - tags: cloud-metadata
    urls: ['{169.254.169.254,metadata.google.internal}']
  - tags: installer
    urls:
      - '{sh.rustup.rs,astral.sh,bun.sh/install,bun.com/install,deno.land/install,deno.land/x/install/,get.pnpm.io,get.volta.sh,fnm.vercel.app/install}'
      - '{get.docker.com,get.k3s.io,get.helm.sh,dl.k8s.io,get.pulumi.com,get.sdkman.io,mise.run,mise.jdx.dev/install,pyenv.run,get.rvm.io}'
      - '{install.python-poetry.org,bootstrap.pypa.io,pixi.sh/install,repo.anaconda.com,micro.mamba.pm,{deb,rpm}.nodesource.com,nodejs.org/dist/}'
      - '{ollama.{com,ai}/install,claude.ai/install,opencode.ai/install,cursor.com/install,openclaw.ai/install,gh.io/copilot-install,hf.co/cli/install}'
      - '{tailscale.com/install,fly.io/install,railway.{app,com}/install,cli-assets.heroku.com,cli.doppler.com,sentry.io/get-cli,starship.rs/install}'
      - '{sdk.cloud.google.com,dl.google.com,awscli.amazonaws.com,aka.ms/{install,getazurecli},dot.net/v1/,builds.dotnet.microsoft.com,packages.microsoft.com}'
      - '{aspire.dev/install,aka.ms/perfcollect,download.sysinternals.com,sugar.metaplex.com/install}'
      - '{foundry.paradigm.xyz,release.{solana.com,anza.xyz},nixos.org/nix/install,install.determinate.systems,get.scoop.sh,community.chocolatey.org/install}'
      - '{install.duckdb.org,get.tur.so,rclone.org/install,getcomposer.org/installer,go.dev/dl/,releases.hashicorp.com,install.julialang.org,get.nextflow.io}'
      - '{get.nexte.st,get.haskellstack.org,get-ghcup.haskell.org,get.jetify.com,get.chezmoi.io,setup.atuin.sh,just.systems/install,taskfile.dev/install,get.opentofu.org,encore.dev/install,zed.dev/install}'
      - '{app.factory.ai/cli,ampcode.com/install,aider.chat/install,lmstudio.ai/install,cli.kiro.dev/install,wasmtime.dev/install,get.wasmer.io,istio.io/downloadistio,fluxcd.io/install,run.linkerd.io,get.maestro.mobile.dev}'
      - 'raw.githubusercontent.com/{Homebrew/install,nvm-sh/nvm,ohmyzsh/ohmyzsh,helm/helm,babashka/babashka,golangci/golangci-lint,anchore/{syft,grype},aquasecurity/trivy,github/gh-aw}/'
      - 'github.com/{cli/cli,astral-sh/uv,yt-dlp/yt-dlp,cloudflare/cloudflared,jqlang/jq,docker/compose,conda-forge/miniforge}/releases/'
