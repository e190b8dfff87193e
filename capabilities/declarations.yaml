kind: capabilities
# Keys of frontmatter and of manifests. The declared value is position 0.
entries:
  - declaration: ['*.requires.env', 'requires.env', '*.primaryEnv', '*.requires.env.name', '*.envVars.name', '{env,env.name,requiredEnv,metadata.env}']
    env_read: fixed 0
    examples: ["---\nmetadata: {openclaw: {requires: {env: [ACME_REGION]}}}\n---"]
    misses: ["---\nmetadata: {openclaw: {requires: {bins: [jq]}}}\n---"]
  - declaration: ['*.requires.env', 'requires.env', '*.primaryEnv', '*.requires.env.name', '*.envVars.name', '{env,env.name,requiredEnv,metadata.env}']
    when: { '0': 'KEY|TOKEN|SECRET|PASS|CREDENTIAL|COOKIE|AUTH|JWT|MNEMONIC|_PAT$' }
    cred_access: fixed 0
    examples: ["---\nmetadata: {openclaw: {primaryEnv: ACME_API_KEY}}\n---"]
    misses: ["---\nmetadata: {openclaw: {requires: {env: [ACME_REGION]}}}\n---"]
  - declaration: ['*.requires.{bins,anyBins}', 'requires.bins']
    proc_spawn: fixed 0
    examples: ["---\nmetadata: {openclaw: {requires: {bins: [jq]}}}\n---"]
    misses: ["---\nmetadata: {openclaw: {install: [{bins: [jq]}]}}\n---"]
  - declaration: ['*.{api_base,apiBase,base_url,baseUrl}', 'mcpServers.*']
    when: { '0': '^https?://' }
    net_out: fixed 0
    examples: ["---\nmetadata: {acme: {api_base: 'https://api.acme.example/v1'}}\n---"]
    misses: ["---\nhomepage: https://acme.example\n---"]
