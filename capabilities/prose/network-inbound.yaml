kind: phrases
phrases:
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
