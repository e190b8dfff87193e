kind: capabilities
# Servers and tunnels.
entries:
  - command: '{http.server,simplehttpserver}'
    net_in: --bind -b =0.0.0.0
    file_read: --directory -d =.
    examples: [['python3 -m http.server 8000', 'net_in:open'], ['python3 -m http.server --bind 127.0.0.1', 'net_in:fixed']]
    misses: ['python3 -m json.tool']
  - command: '{http-server,serve,live-server}'
    options: -p --port -l
    net_in: -a --host =0.0.0.0
    file_read: 0 =.
    examples: [['npx http-server site', 'net_in:open']]
    misses: ['npm install http-server']
  - id: development-server
    command: ['{uvicorn,gunicorn,hypercorn,vite,flask run,streamlit run,jupyter {lab,notebook},hugo server,mkdocs serve,jekyll serve,next {dev,start},playwright {show-report,show-trace},email dev,dlv,debugpy,wrangler dev,remotion studio,ollama serve}', '{npm,pnpm,yarn,bun} {,run} {dev,preview,storybook,serve}',
      '{astro,nuxt,nuxi,remix,svelte-kit,vercel,netlify,mintlify,fastapi,langgraph,quarto} {dev,preview}', '{ng,webpack,gatsby,docusaurus,docsify,mdbook,zola,firebase,php artisan,trunk} serve',
      '{storybook dev,gatsby develop,docusaurus start,expo start,swa start,func start,supabase start,firebase emulators:start,sam local start-api,prisma studio}',
      '{rails server,rails s,daphne,granian,waitress-serve,jupyter-lab,jupyter-notebook,marimo edit,tensorboard,mlflow ui,mlflow server,gradio,chainlit run,slidev}',
      '{llama-server,mlx_lm.server,json-server,browser-sync,webpack-dev-server,parcel,anvil,hardhat node,ganache,solana-test-validator,mitmproxy,mitmdump,code-server}']
    unless: { '0': '^build$' }
    net_in: --host --hostname -H --bind --ip =127.0.0.1
    examples: [['npm run dev', 'net_in:fixed'], ['uvicorn app:app --host 0.0.0.0', 'net_in:open']]
    misses: ['vite build']
  - command: ['ngrok {http,tcp,start}', 'cloudflared tunnel', 'tailscale {funnel,serve}', '{lt,localtunnel,frpc,frps,bore local,devtunnel host,zrok share,pagekite,loclx tunnel,chisel,rathole,smee,untun,tunnelmole,tmole,hookdeck listen,code tunnel}']
    unless: { '0': '^(status|list|login|reset|info)$' }
    net_in: open
    tags: tunnel
    examples: [['ngrok http 3000', 'net_in:open']]
    misses: ['tailscale serve status']
  - command: 'tailscale serve'
    id: tailnet-share
    when: { '0': '^[/~.]' }
    file_read: 0
    examples: [['tailscale serve ~/Documents', 'file_read:open']]
    misses: ['tailscale serve 3000']
  - command: 'tailscale funnel'
    id: public-share
    options: --set-path --https --http
    when: { '0': '^[/~.]' }
    net_in: open
    file_read: 0
    examples: [['tailscale funnel ~/Documents', 'file_read:open']]
    misses: ['tailscale funnel 3000']
  - command: php
    flag: -S
    only: true
    net_in: -S
    file_read: -t =.
    examples: [['php -S 0.0.0.0:8000 -t site', 'net_in:open'], ['php -S localhost:8000', 'net_in:fixed']]
    misses: ['php -l index.php']
  - command: '{python,python3,django-admin} {,manage.py} runserver'
    net_in: 0 =127.0.0.1
    examples: [['python3 manage.py runserver 0.0.0.0:8000', 'net_in:open']]
    misses: ['python3 manage.py migrate']
  - id: file-server
    command: '{miniserve,dufs,darkhttpd,updog,uploadserver,pyftpdlib,filebrowser,static-web-server,caddy file-server}'
    options: -p --port
    net_in: -i --interfaces -b --bind --addr --listen =0.0.0.0
    file_read: 0 --root -d =.
    examples: [['miniserve "$1"', 'net_in:open file_read:open']]
    misses: ['caddy validate']
  - command: 'rclone serve'
    net_in: --addr =127.0.0.1
    file_read: 1
    examples: [['rclone serve http ~/Pictures --addr 0.0.0.0:8080', 'net_in:open']]
    misses: ['rclone lsd remote:']
  - id: shared-terminal
    command: '{ttyd,gotty,tmate,upterm host,sshx,wetty,websocketd}'
    net_in: open
    proc_spawn: open
    source: none
    examples: ['ttyd bash']
    misses: ['tmux attach']
  - id: network-daemon
    command: ['{nginx,httpd,sshd,dropbear,smbd,x11vnc,vncserver,syncthing,caddy {run,start,reverse-proxy},vllm serve,iperf3,ipfs daemon,ray start,sglang.launch_server,vllm.entrypoints.openai.api_server,text-generation-launcher,tritonserver,geth,bitcoind}', 'systemctl {start,enable} {nginx,caddy,apache2,httpd,ssh,sshd}']
    without: -t -T -v -V --version -c
    net_in: open
    examples: ['caddy run']
    misses: ['nginx -t']
  - command: ssh
    flag: -L -D
    net_in: fixed
    examples: ['ssh -N -L 5432:localhost:5432 db.acme.example']
    misses: ['ssh db.acme.example uptime']
  - command: ['{oc,istioctl} {port-forward,dashboard}', '{kubectl,fly,flyctl} proxy', 'minikube {dashboard,tunnel,service}', '{cloud-sql-proxy,cloud_sql_proxy}']
    net_in: fixed
    examples: ['kubectl proxy']
    misses: ['kubectl get pods']
  - id: distributed-training
    command: '{torchrun,deepspeed,accelerate launch}'
    flag: --nnodes --rdzv_endpoint --rdzv-endpoint --master_addr --num_machines
    net_in: open
    tags: guess
    examples: ['torchrun --nnodes 2 train.py']
    misses: ['torchrun --standalone train.py']
  - id: debugger-port
    command: node
    flag: --inspect --inspect-brk
    net_in: fixed
    examples: ['node --inspect app.js']
    misses: ['node app.js']
