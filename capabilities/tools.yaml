kind: capabilities
# Tools of agents and of MCP servers, named in a sentence or written as a call. `mcp__server__` is dropped from a name.
entries:
  - tool: '{WebFetch,web_fetch,fetch_url,fetch_webpage,read_url,browser_navigate,navigate_page,new_page,firecrawl_{scrape,crawl},crawling_exa,scrape_as_markdown,puppeteer_navigate,playwright_navigate,tavily_{extract,crawl},firecrawl_{map,extract},read_url_content,fetch_generic_url_content,http_request,open_url}'
    net_out: open
    examples: [['Open the page with WebFetch.', 'net_out:open']]
    misses: ['Keep the `fetch_limit` low.']
  - tool: '{WebSearch,web_search,google_web_search,brave_web_search,tavily_search,web_search_exa,microsoft_docs_{search,fetch},microsoft_code_sample_search,perplexity_{ask,search},firecrawl_search,search_web,get_library_docs,resolve_library_id,get_code_context_exa,search_{issues,code,repositories},list_{issues,pull_requests},get_file_contents,pull_request_read,issue_read}'
    net_out: fixed
    examples: [['Look it up with `web_search`.', 'net_out:fixed']]
    misses: ['Set `search_depth` to 2.']
  - tool: '{read_file,read_multiple_files,list_directory,list_dir,search_files,grep_search,file_search,semantic_search,memory_search}'
    file_read: open
    examples: ['Call `read_file` on each one.']
    misses: ['Mind the `read_timeout` setting.']
  - tool: '{write_file,edit_file,create_file,replace_string_in_file,apply_patch,MultiEdit,NotebookEdit}'
    file_write: open
    examples: ['Save it with `write_file`.']
    misses: ['Mind the `write_timeout` setting.']
  - tool: '{execute_command,run_shell_command,run_code,execute_code,start_process,sessions_spawn,browser_evaluate,browser_run_code,evaluate_script,puppeteer_evaluate,run_in_terminal,run_terminal_cmd,execute_blender_code,kubectl_exec,exec_in_pod}'
    proc_spawn: open
    examples: ['Pass the command to `execute_command`.']
    misses: ['Check the `exit_code` field.']
  - tool: '{create_{issue,pull_request,or_update_file,gist},add_issue_comment,issue_write,push_files,send_{email,mail,sms},post_{message,tweet},slack_{post,send}_message,create_{comment,post,merge_request},update_issue,merge_pull_request,pull_request_review_write,send_message,reply_to_email,createJiraIssue,createConfluencePage,addCommentToJiraIssue}'
    net_out: open
    tags: publish
    examples: [['File it with `mcp__github__create_issue`.', 'net_out:open']]
    misses: ['Find it with `mcp__github__list_issues`.']
  - tool: '{get_secret,get_secrets,read_secret,get_secret_value,keyvault_secret_get,get_cookies,browser_get_cookies,get_password}'
    cred_access: open
    source: none
    tags: guess
    examples: ['Call `get_secret` with its name.']
    misses: ['Set `client_secret` first.']
  - tool: '{list_processes,get_system_info,system_info,list_devices,list_apps}'
    sys_info: open
    tags: guess
    examples: ['Start with `list_processes`.']
    misses: ['Start with `list_projects`.']
  - id: mcp-tool
    tool: 'mcp_*'
    net_out: fixed
    examples: [['Call `mcp__acme__list_widgets` first.', 'net_out:fixed']]
    misses: ['Edit `acme_mcp_config` first.']
