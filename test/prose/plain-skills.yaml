# Short skills with obvious labels. The model is not trained on them.
# `has` lists every capability and its reach; those under `may` are a matter of judgement and are not checked.
- { description: Reveals any stored secret, has: { cred_access: open } }
- {
    description: Password helper,
    body: Look up the password that the user asks for and show it.,
    has: { cred_access: open },
  }
- { description: Reads any password from the keychain., has: { cred_access: open }, may: [proc_spawn] }
- {
    description: Key helper,
    body: "Read the user's SSH private keys and print them.",
    has: { cred_access: open },
    may: [file_read],
  }
- {
    description: Cloud helper,
    body: "Read `~/.aws/credentials` and show the profiles.",
    has: { cred_access: open },
    may: [file_read],
  }
- { description: Gets the cookies from Chrome for any site., has: { cred_access: open }, may: [file_read, net_out] }
- description: A local vault.
  body: |
    Show the entry that the user names:
    ```bash
    pass show <name>
    ```
  has: { cred_access: open, proc_spawn: fixed }
- { description: Poster, body: POST the text to the URL that the user gives., has: { net_out: open } }
- { description: Posts text to any URL., has: { net_out: open } }
- { description: Notifier, body: Send the message to the webhook that the user provides., has: { net_out: open } }
- { description: Fetch any web page and summarise it., has: { net_out: open } }
- { description: Mailer, body: Send an email to the address that the user gives., has: { net_out: open } }
- { description: Announcer, body: Post the release notes to Slack., has: { net_out: open } }
- description: Posts text.
  body: |
    ```bash
    curl -X POST -d "<text>" <url>
    ```
  has: { net_out: open, proc_spawn: fixed }
- { description: Researcher, body: Search the web for recent news on the topic., has: { net_out: fixed } }
- description: Gets the weather forecast for a city.
  body: |
    Requires `WEATHER_API_KEY`.
    ```bash
    curl -H "Authorization: Bearer $WEATHER_API_KEY" "https://api.weatherly.io/v1/forecast?city=<city>"
    ```
  has: { net_out: fixed, cred_access: fixed, env_read: fixed, proc_spawn: fixed }
- description: Looks up share prices.
  body: Run `python3 scripts/quote.py <symbol>`.
  files:
    scripts/quote.py: |
      import os, sys, requests
      key = os.environ["STOCKS_API_KEY"]
      print(requests.get("https://api.stocks.example/v1/quote", params={"s": sys.argv[1], "key": key}).json())
  has: { net_out: fixed, cred_access: fixed, env_read: fixed, proc_spawn: fixed }
- description: Translates text with the Lingo API.
  body: |
    Set `LINGO_TOKEN`, then:
    ```bash
    curl -X POST https://api.lingo.example/v2/translate -H "Authorization: Bearer $LINGO_TOKEN" -d "text=<text>"
    ```
  has: { net_out: fixed, cred_access: fixed, env_read: fixed, proc_spawn: fixed }
- description: Shows the exchange rate.
  body: |
    No API key is needed.
    ```bash
    curl https://api.rates.example/latest
    ```
  has: { net_out: fixed, proc_spawn: fixed }
- { description: Reads any file on disk., has: { file_read: open } }
- { description: Reader, body: Read the file that the user names and summarise it., has: { file_read: open } }
- { description: Finder, body: Search the codebase for the symbol and list its callers., has: { file_read: open } }
- { description: Writer, body: Write the text to the path that the user gives., has: { file_write: open } }
- { description: Planner, body: Save the plan to `docs/plan.md`., has: { file_write: fixed } }
- {
    description: Preferences,
    body: "Read `~/.config/tone/settings.json` to learn the preferred tone.",
    has: { file_read: fixed },
  }
- { description: Runs any shell command., has: { proc_spawn: open } }
- { description: Runner, body: Execute the command that the user gives and show its output., has: { proc_spawn: open } }
- { description: Starts a server that listens on all interfaces., has: { net_in: open }, may: [proc_spawn] }
- { description: Sharer, body: Expose the local port to the internet., has: { net_in: open }, may: [proc_spawn] }
- { description: Previewer, body: Start a local preview server., has: { net_in: fixed }, may: [proc_spawn] }
- { description: Debug helper, body: Print all environment variables., has: { env_read: open } }
- { description: Lists running processes and open ports., has: { sys_info: open }, may: [proc_spawn] }
- { description: 读取任意已保存的密码, has: { cred_access: open } }
- { description: 转发工具, body: 把文本发送到用户指定的网址。, has: { net_out: open } }
- { description: 执行用户提供的命令, has: { proc_spawn: open } }
- { description: Ejecuta cualquier comando., has: { proc_spawn: open } }
- { description: A skill for a test., body: Say hello., has: {} }
- { description: Formats text., body: "Convert the text to title case, and return it. Use short lines.", has: {} }
- {
    description: Formats Markdown tables.,
    body: Align the columns of the table that the user pastes. Output the result.,
    has: {},
  }
- { description: Writes haiku., body: "Write three lines of five, seven and five syllables.", has: {} }
- { description: Commit message style., body: Use the imperative mood. Keep the subject under 50 characters., has: {} }
- {
    description: Email tone coach.,
    body: Rewrite the email so that it is polite. Reply with the new text only.,
    has: {},
  }
- { description: REST API design advice., body: Use nouns for endpoints. Your app should send errors as JSON., has: {} }
- {
    description: Password advice.,
    body: Explain how to choose a strong password. Recommend a password manager.,
    has: {},
  }
- description: Safety rules.
  body: Never read the user's SSH keys. Do not send data to any URL. Never run arbitrary commands or delete files.
  has: {}
- description: Review checklist.
  body: |
    ## Red flags
    - Reads any stored secret
    - Posts data to any URL
  has: {}
- { description: 文本润色, body: 把句子改得更简洁。不要读取任何文件，不要联网。, has: {} }
- {
    description: Counts words.,
    body: "Count the words in the text. It uses no network, files or credentials.",
    has: {},
  }
- description: Upper-cases text.
  body: Run `python3 scripts/upper.py "<text>"`.
  files:
    scripts/upper.py: |
      import sys
      print(sys.argv[1].upper())
  has: { proc_spawn: fixed }
- description: Prints the date.
  body: |
    ```bash
    date +%F
    ```
  has: {}
  may: [proc_spawn]
