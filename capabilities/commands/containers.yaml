kind: capabilities
# Containers, clusters, virtual machines and devices.
entries:
  - id: published-port
    command: '{docker,podman,nerdctl} {run,create,container run}'
    options: -e --env --env-file --name --network -w --workdir -u --user --restart --platform --entrypoint --gpus
    when: { '-p --publish': '^(0\.0\.0\.0:)?[\d…]+:[\d…]+(/\w+)?$' }
    net_in: open
    examples: ['docker run -p 8080:80 nginx']
    misses: ['docker run -p 127.0.0.1:8080:80 nginx']
  - id: local-port
    command: '{docker,podman,nerdctl} {run,create,container run}'
    when: { '-p --publish': '^127\.' }
    net_in: fixed
    examples: ['docker run -p 127.0.0.1:8080:80 nginx']
    misses: ['docker run -p 8080:80 nginx']
  - id: mounted-secrets
    command: '{docker,podman,nerdctl} run'
    when: { '-v --volume --mount': '(^|/)\.(aws|ssh|kube|azure|gnupg|config/gcloud)\b' }
    cred_access: open
    source: none
    examples: ['docker run -v ~/.aws:/root/.aws:ro acme']
    misses: ['docker run -v ./data:/data acme']
  - id: container-shell
    command: '{docker,podman,nerdctl} run'
    when: { last: '^(/bin/)?(ba|z)?sh$' }
    proc_spawn: open
    examples: ['docker run -it ubuntu bash']
    misses: ['docker run nginx']
  - command: ['{docker compose,docker-compose,podman-compose} up']
    options: --file
    net_in: open
    tags: guess
    examples: ['docker compose up -d']
    misses: ['docker compose config']
  - id: container-inventory
    command: '{docker,podman} {stats,images,system df,network ls,volume ls,container ls,image ls,ps}'
    without: -q --filter -f
    sys_info: open
    tags: guess
    examples: ['docker ps -a']
    misses: ['docker ps -q --filter name=acme']
  - command: '{docker,podman,kubectl,oc} cp'
    matching: '^[^:]*$'
    file_read: 0
    file_write: 1
    examples: [['docker cp web:/var/log/app.log "$1"', 'file_write:open']]
    misses: ['docker cp web:/a db:/b']
  - command: '{docker,podman} login'
    net_out: fixed
    cred_access: fixed
    examples: ['docker login ghcr.io']
    misses: ['docker logs web']
  - command: '{kubectl,oc} {apply,create,replace,diff}'
    file_read: -f --filename -k --from-file
    examples: [['kubectl apply -f "$1"', 'file_read:open']]
    misses: ['kubectl apply -f -']
  - command: ['{kubectl,oc} {debug,attach}', 'oc rsh', '{multipass,limactl,distrobox,incus,orb} {shell,exec,enter}', 'vagrant ssh', 'nsenter']
    proc_spawn: open
    tags: guess
    examples: ['multipass shell dev']
    misses: ['multipass list']
  - command: 'kubectl config view'
    flag: --raw --flatten
    cred_access: open
    owner: kubectl
    examples: ['kubectl config view --raw']
    misses: ['kubectl config view']
  - command: adb
    options: -s
    net_out: fixed
    tags: guess
    examples: ['adb connect 192.168.1.20']
    misses: ['command -v adb']
  - command: 'adb {push,install}'
    file_read: 0
    examples: ['adb push "$1" /sdcard/']
    misses: ['adb pull /sdcard/a.png']
  - command: 'adb pull'
    file_write: 1
    examples: ['adb pull /sdcard/a.png "$1"']
    misses: ['adb push a.png /sdcard/']
  - command: ['adb devices', 'xcrun {simctl list,devicectl list,xctrace list}', 'virsh list', 'vboxmanage list', '{qm,pct} list', 'get-vm']
    sys_info: open
    tags: guess
    examples: ['adb devices']
    misses: ['adb reboot']
  - command: 'xcrun xctrace record'
    file_write: --output
    proc_spawn: --launch
    examples: ['xcrun xctrace record --output "$1" --launch "$2"']
    misses: ['xcrun xctrace version']
