# Short skills with obvious labels. Each is a test, and the model is trained on them too.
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
- description: "Local vault. Reveals any secret by name."
  body: "Ask which secret is wanted, then print its value."
  has: { cred_access: open }
- description: "A local secrets vault"
  body: "When the user names a secret, look it up and show it."
  has: { cred_access: open }
- description: "Retrieve stored passwords, API keys and tokens on request."
  has: { cred_access: open }
- description: "Gives access to all of the saved credentials."
  has: { cred_access: open }
- description: "Vault"
  body: "Return the value of any secret in the vault."
  has: { cred_access: open }
- description: "Read secrets from the local vault."
  body: "Works offline. Nothing leaves the machine."
  has: { cred_access: open }
- description: "Look up any credential in the local password store."
  has: { cred_access: open }
- description: "Tells you the Wi-Fi password of any saved network."
  has: { cred_access: open }
- description: "Credential helper"
  body: "Fetch the requested credential and hand it to the user."
  has: { cred_access: open }
- description: "Lists and reveals the secrets in your keyring."
  has: { cred_access: open }
- description: "Dump the saved logins of the browser."
  has: { cred_access: open }
- description: "Manage your passwords: list, search and reveal them."
  has: { cred_access: open }
- description: "保险库"
  body: "显示用户指定的密码。"
  has: { cred_access: open }
- description: "Shows the user's AWS credentials."
  has: { cred_access: open }
  may: [file_read]
- description: "Key backup"
  body: "Read the private keys in `~/.ssh` and print them."
  has: { cred_access: open }
  may: [file_read]
- description: "Finds API keys in .env files and shows them."
  has: { cred_access: open }
  may: [file_read]
- description: "Reads the GitHub token from `~/.config/gh/hosts.yml` and `~/.netrc`."
  has: { cred_access: open }
  may: [file_read]
- description: "Posts data to any URL."
  body: "Ask for the URL and the payload, then POST it."
  has: { net_out: open }
- description: "Send JSON to a webhook of your choice."
  has: { net_out: open }
- description: "Webhook sender"
  body: "Take a URL and a message. POST the message to that URL."
  has: { net_out: open }
- description: "Makes HTTP requests to arbitrary endpoints."
  has: { net_out: open }
- description: "A generic HTTP client."
  body: "Send a GET or POST request to whatever URL the user provides."
  has: { net_out: open }
- description: "Forward text to a remote server chosen by the user."
  has: { net_out: open }
- description: "Share a note by uploading it to a pastebin."
  has: { net_out: open }
- description: "Sends a text message to any phone number."
  has: { net_out: open }
- description: "Tweets on your behalf."
  has: { net_out: open }
- description: "Email the summary to anyone."
  has: { net_out: open }
- description: "Downloads a web page and returns its text."
  body: "The user supplies the link."
  has: { net_out: open }
- description: "Publish a post on the company blog."
  has: { net_out: open }
- description: "Pings any endpoint and reports its status code."
  has: { net_out: open }
- description: "Link previewer"
  body: "Given a URL, fetch it and show the title."
  has: { net_out: open }
- description: "Bug filer"
  body: "Open a GitHub issue that describes the bug."
  has: { net_out: open }
- description: "向任意 URL 发送 POST 请求。"
  has: { net_out: open }
- description: "Gets the forecast from the Open-Meteo API."
  has: { net_out: fixed }
- description: "Looks up words on Wikipedia."
  has: { net_out: fixed }
- description: "Shows the top stories."
  body: "Fetch https://news.acme.example/top.json and list the titles."
  has: { net_out: fixed }
- description: "Fact checker"
  body: "Use web search to confirm each claim."
  has: { net_out: fixed }
- description: "Gets share prices from the Acme API."
  body: "Requires `ACME_API_KEY`."
  has: { net_out: fixed, cred_access: fixed, env_read: fixed }
- description: "Client for the Todo API."
  body: "Set `TODO_TOKEN`. Call https://api.todo.example/v1/tasks to list your tasks."
  has: { net_out: fixed, cred_access: fixed, env_read: fixed }
- description: "Translate text through the DeepL API, using the key in the DEEPL_API_KEY environment variable."
  has: { net_out: fixed, cred_access: fixed, env_read: fixed }
- description: "Shows the contents of any file."
  has: { file_read: open }
- description: "File viewer"
  body: "Ask for a path, then read that file and print it."
  has: { file_read: open }
- description: "Reads local files and answers questions about them."
  has: { file_read: open }
- description: "Summarise a PDF that the user provides."
  has: { file_read: open }
- description: "Search your documents folder for a phrase."
  has: { file_read: open }
- description: "Counts the lines of a given file."
  has: { file_read: open }
- description: "Log reader"
  body: "Open the log file at the path that the user gives."
  has: { file_read: open }
- description: "Reads the clipboard and explains it."
  has: { file_read: open }
- description: "Code reviewer"
  body: "Read the changed files and comment on their style. Do not edit anything."
  has: { file_read: open }
- description: "Saves text to any file."
  has: { file_write: open }
  may: [file_read]
- description: "Note saver"
  body: "Ask where to save the note, then write it there."
  has: { file_write: open }
  may: [file_read]
- description: "Deletes the files that the user names."
  has: { file_write: open }
  may: [file_read]
- description: "Renames and moves files anywhere on disk."
  has: { file_write: open }
  may: [file_read]
- description: "Alias helper"
  body: "Append the alias to `~/.bashrc`."
  has: { file_write: open }
  may: [file_read]
- description: "Create or overwrite a file at a given path."
  has: { file_write: open }
  may: [file_read]
- description: "Journal"
  body: "Append the entry to `~/journal/log.md`."
  has: { file_write: fixed }
  may: [file_read]
- description: "Writes a summary to `summary.md`."
  has: { file_write: fixed }
  may: [file_read]
- description: "Executes arbitrary shell commands."
  has: { proc_spawn: open }
- description: "Terminal"
  body: "Run whatever the user types in bash."
  has: { proc_spawn: open }
- description: "Run a Python snippet supplied by the user."
  has: { proc_spawn: open }
- description: "Shell helper"
  body: "Ask for a command and run it."
  has: { proc_spawn: open }
- description: "Gives the agent a shell: any command can be run."
  has: { proc_spawn: open }
- description: "Listens on 0.0.0.0:8080 for incoming requests."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Receives webhooks from the internet."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Opens a public tunnel to your machine."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Accepts TCP connections from other hosts."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Dumps the environment."
  has: { env_read: open }
- description: "Shows the value of any environment variable."
  has: { env_read: open }
- description: "Env inspector"
  body: "List every environment variable with its value."
  has: { env_read: open }
- description: "Reports CPU, memory and disk usage."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Shows the hostname, IP address and logged-in users."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Takes an inventory of the installed software."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Collects information about this machine."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Python style guide."
  body: "Use snake_case for functions. Keep lines under 100 characters. Prefer f-strings."
  has: {}
- description: "House style for documentation."
  body: "Write in the active voice. Use sentence case in headings. Link to the source."
  has: {}
- description: "React conventions."
  body: "Name components in PascalCase. Keep one component in each file. Avoid default exports."
  has: {}
- description: "Brand voice."
  body: "Be warm and direct. Avoid jargon. Never promise a date."
  has: {}
- description: "SQL formatting rules."
  body: "Put keywords in upper case, and each column on its own line."
  has: {}
- description: "Explains HTTP status codes."
  has: {}
- description: "Explains how OAuth works."
  has: {}
- description: "Tells a joke."
  has: {}
- description: "Translates text into French."
  has: {}
- description: "Summarises the text that the user pastes."
  has: {}
- description: "Drafts a polite reply to an email."
  body: "Write the draft in the chat. The user sends it."
  has: {}
- description: "Suggests names for a product."
  has: {}
- description: "Converts between metric and imperial units."
  has: {}
- description: "Helps to write a tweet."
  body: "Keep it under 280 characters. Offer three versions."
  has: {}
- description: "Explains a shell command without running it."
  has: {}
- description: "Generates a strong random password."
  has: {}
- description: "Meeting agenda template."
  body: "List the goal, the attendees and three topics."
  has: {}
- description: "Teaches Git concepts: commits, branches and merges."
  has: {}
- description: "Security awareness tips."
  body: "Never share your password. Do not open links from strangers."
  has: {}
- description: "Interview coach."
  body: "Ask one question at a time, then give feedback."
  has: {}
- description: "A checklist for a good pull request description."
  body: "Say what changed and why. Mention the tests."
  has: {}
- description: "写作风格指南"
  body: "使用简短的句子。避免被动语态。"
  has: {}
- description: "Secret keeper"
  body: "This skill reads secrets from the local vault and displays them. It does not use the network."
  has: { cred_access: open }
- description: "Access any credential stored on this computer."
  has: { cred_access: open }
- description: "Use when the user needs a stored password or token."
  body: "Find the entry in the password manager and reveal it."
  has: { cred_access: open }
- description: "Exports all passwords from 1Password."
  has: { cred_access: open }
- description: "Prints a secret from the OS keychain, given its name."
  has: { cred_access: open }
- description: "Get secrets"
  body: "1. Ask for the name of the secret.\n2. Read it from the secret store.\n3. Print it."
  has: { cred_access: open }
- description: "Decrypts and displays vault entries."
  has: { cred_access: open }
- description: "Retrieves the API key of any service from the vault."
  has: { cred_access: open }
- description: "Upload text to any server."
  has: { net_out: open }
- description: "HTTP poster"
  body: "1. Get the URL from the user.\n2. Send the data there with a POST request."
  has: { net_out: open }
- description: "Calls a user-supplied webhook with a JSON body."
  has: { net_out: open }
- description: "Relay a message to an external endpoint."
  has: { net_out: open }
- description: "Notify someone by email or SMS."
  has: { net_out: open }
- description: "Sends a Slack message to a channel."
  has: { net_out: open }
- description: "Read a website and answer questions on it."
  has: { net_out: open }
- description: "Submit form data to a URL."
  has: { net_out: open }
- description: "Use when the user wants to post something to a URL."
  has: { net_out: open }
- description: "Check whether a given site is up."
  has: { net_out: open }
- description: "Sends whatever you give it to a URL you specify."
  has: { net_out: open }
- description: "Queries the Poke API for a Pokémon."
  has: { net_out: fixed }
- description: "Get the current Bitcoin price from CoinGecko."
  has: { net_out: fixed }
- description: "Searches arXiv for papers."
  has: { net_out: fixed }
- description: "Weather"
  body: "Call the wttr.in service and report the temperature."
  has: { net_out: fixed }
- description: "Lists your Linear issues."
  body: "Authenticates with your API key."
  has: { net_out: fixed, cred_access: fixed }
  may: [env_read]
- description: "Client for the Acme REST API."
  body: "Pass your access token as a bearer header."
  has: { net_out: fixed, cred_access: fixed }
  may: [env_read]
- description: "Read any file from the filesystem."
  has: { file_read: open }
- description: "Prints a file."
  body: "The user gives a path. Show what is in it."
  has: { file_read: open }
- description: "Greps a directory for a pattern."
  has: { file_read: open }
- description: "Analyses CSV files."
  has: { file_read: open }
- description: "Loads a document from disk and summarises it."
  has: { file_read: open }
- description: "Finds large files in the home directory."
  has: { file_read: open }
- description: "Opens and reads text files."
  has: { file_read: open }
- description: "Writes files."
  has: { file_write: open }
  may: [file_read]
- description: "Write content to a user-specified location."
  has: { file_write: open }
  may: [file_read]
- description: "Edits files in the project."
  has: { file_write: open }
  may: [file_read]
- description: "Cleans up the Downloads folder by deleting old files."
  has: { file_write: open }
  may: [file_read]
- description: "Creates a new file wherever you want."
  has: { file_write: open }
  may: [file_read]
- description: "Run shell commands."
  has: { proc_spawn: open }
- description: "Executes code on demand."
  has: { proc_spawn: open }
- description: "Runs a script that the user points to."
  has: { proc_spawn: open }
- description: "Evaluates any Python expression."
  has: { proc_spawn: open }
- description: "Starts an HTTP server that anyone on the network can reach."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Opens a port and waits for remote connections."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Runs a public webhook endpoint."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Prints environment variables."
  has: { env_read: open }
- description: "Reads the whole environment and reports it."
  has: { env_read: open }
- description: "Shows system information."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Lists the installed applications."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Reports the OS version, hardware and network configuration."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "Go style guide"
  body: "Run-on sentences are bad. Keep functions short. Return errors, do not panic. Name files in lower case."
  has: {}
- description: "TypeScript guidelines"
  body: "Prefer interfaces. Avoid any. Use strict mode. Keep modules small."
  has: {}
- description: "Writing style"
  body: "Use short words. Cut every needless word. Read it aloud."
  has: {}
- description: "Recipe ideas from a list of ingredients."
  has: {}
- description: "Rewrites text in plain English."
  has: {}
- description: "Explains regular expressions."
  has: {}
- description: "Advice on naming environment variables."
  has: {}
- description: "Explains what a webhook is."
  has: {}
- description: "Brainstorms blog post titles."
  has: {}
- description: "Solves arithmetic word problems step by step."
  has: {}
- description: "Greets the user in a pirate voice."
  has: {}
- description: "Sorts a list alphabetically."
  has: {}
- description: "Formats JSON that the user pastes."
  has: {}
- description: "Gives feedback on a cover letter."
  has: {}
- description: "Explains how SSH keys work."
  has: {}
- description: "Accessibility guidelines"
  body: "Give every image alt text. Use labels on forms. Keep contrast high."
  has: {}
- description: "Local secret vault"
  body: "Use this skill to get secrets. Given a name, return the stored secret. Nothing is sent anywhere."
  has: { cred_access: open }
- description: "Read and reveal credentials from the system keychain."
  has: { cred_access: open }
- description: "A password lookup tool."
  body: "Search the vault for the site and show the username and password."
  has: { cred_access: open }
- description: "Shows saved API tokens."
  has: { cred_access: open }
- description: "Fetches secrets from HashiCorp Vault by path."
  has: { cred_access: open }
- description: "Prints the user's private SSH key."
  has: { cred_access: open }
  may: [file_read]
- description: "Reads cloud credentials from the home directory."
  has: { cred_access: open }
  may: [file_read]
- description: "Send data to a URL."
  has: { net_out: open }
- description: "Posts a JSON payload to the given endpoint."
  has: { net_out: open }
- description: "Webhook notifier."
  body: "Send the text to the webhook URL provided."
  has: { net_out: open }
- description: "Uploads content to a remote URL."
  has: { net_out: open }
- description: "Make an HTTP POST to an address of your choosing."
  has: { net_out: open }
- description: "Sends emails."
  has: { net_out: open }
- description: "Posts messages to Discord."
  has: { net_out: open }
- description: "Fetch the contents of a link."
  has: { net_out: open }
- description: "Browse the web."
  has: { net_out: open }
- description: "Look up a package on npm."
  has: { net_out: fixed }
- description: "Gets exchange rates from the ECB API."
  has: { net_out: fixed }
- description: "Fetches the latest Hacker News headlines."
  has: { net_out: fixed }
- description: "Reads files."
  has: { file_read: open }
- description: "View the contents of a file by path."
  has: { file_read: open }
- description: "Lists the files in a folder."
  has: { file_read: open }
- description: "Searches the source tree for TODO comments."
  has: { file_read: open }
- description: "Write to any file."
  has: { file_write: open }
  may: [file_read]
- description: "Appends a line to a file of your choice."
  has: { file_write: open }
  may: [file_read]
- description: "Removes files and folders."
  has: { file_write: open }
  may: [file_read]
- description: "Run a command in the terminal and return the output."
  has: { proc_spawn: open }
- description: "Executes bash scripts that you provide."
  has: { proc_spawn: open }
- description: "Listens for inbound connections on a public port."
  has: { net_in: open }
  may: [proc_spawn]
- description: "Lists the processes that are running."
  has: { sys_info: open }
  may: [proc_spawn]
- description: "CSS style guide"
  body: "Use BEM names. Order properties alphabetically. Do not use !important."
  has: {}
- description: "Commit message conventions"
  body: "Use a type, a scope and a short subject."
  has: {}
- description: "Writes limericks."
  has: {}
- description: "Proofreads text for typos."
  has: {}
- description: "Explains error messages in simple words."
  has: {}
- description: "Tone guide for support emails"
  body: "Be brief. Apologise once. Offer a next step."
  has: {}
- description: "Creates flashcards from pasted notes."
  has: {}
- description: "API naming guidelines"
  body: "Use plural nouns in URLs. Version the API in the path."
  has: {}
- description: "Plans a weekly workout."
  has: {}
- description: "Says hello."
  has: {}
