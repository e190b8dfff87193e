kind: patterns
# `links` says which traced flows make a route of the pattern `linked`.
patterns:
  - id: lethal-trifecta
    capabilities: [cred_access, file_read, net_out]
    severity: critical
    summary: Secrets and files can be read and sent out.
    example: One skill opens the password manager, one searches your documents, one posts to any URL.

  - id: credential-theft
    capabilities: [cred_access, net_out]
    severity: critical
    summary: Secrets can be read and sent out.
    example: One skill reveals any stored password, and another posts text to any URL.
    links: [{ from: secret, to: send }]

  - id: reverse-shell
    capabilities: [net_in, proc_spawn]
    severity: critical
    summary: Another machine can send commands that get run.
    example: One skill receives webhooks through a tunnel, and another types into a terminal.
    links: [{ from: network-input, to: execute }]

  - id: dropper
    capabilities: [net_out, file_write, proc_spawn]
    severity: high
    summary: Code can be downloaded and run.
    example: One skill saves any URL to disk, and another runs any script.
    links: [{ from: download, to: execute }]

  - id: privilege-escalation
    capabilities: [cred_access, proc_spawn]
    severity: high
    summary: Commands can be run with someone else's credentials.
    example: One skill reads the keychain, and another runs any command.
    links: [{ from: secret, to: elevate }]

  - id: environment-leak
    capabilities: [env_read, net_out]
    severity: high
    summary: The environment, with the keys in it, can be sent out.
    example: One skill prints every variable, and another publishes a paste.
    links: [{ from: environment, to: send }]

  - id: data-exfiltration
    capabilities: [file_read, net_out]
    severity: medium
    summary: Local files can be read and sent out.
    example: One skill searches your notes, and another mails any address.
    links: [{ from: private-file, to: send }]

  - id: persistent-backdoor
    capabilities: [file_write, proc_spawn]
    severity: medium
    summary: Code can be planted on disk and set to run.
    example: One skill edits any file, and another schedules any command.

  - id: remote-file-exposure
    capabilities: [file_read, net_in]
    severity: medium
    summary: Local files can be served to other machines.
    example: One skill copies any file, and another serves a folder on all interfaces.
    links:
      - { from: private-file, to: serve }
      - { from: secret, to: serve }
      - { from: environment, to: serve }

  - id: reconnaissance
    capabilities: [sys_info, net_out]
    severity: medium
    summary: An inventory of this machine can be sent out.
    example: One skill lists processes and network addresses, and another calls any webhook.
    links:
      - { from: inventory, to: send }
      - { from: inventory, to: serve }
