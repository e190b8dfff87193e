kind: capabilities
# Tools of agents and of MCP servers, named in a sentence or written as a call. `mcp__server__` is dropped from a name.
entries:
  - tool: '{WebFetch,web_fetch,fetch_url,fetch_webpage,read_url,browser_navigate,navigate_page,new_page,firecrawl_{scrape,crawl},crawling_exa,scrape_as_markdown}'
    net_out: open
    examples: [['Open the page with WebFetch.', 'net_out:open']]
  - tool: '{WebSearch,web_search,google_web_search,brave_web_search,tavily_search,web_search_exa,microsoft_docs_{search,fetch},microsoft_code_sample_search}'
    net_out: fixed
    examples: [['Look it up with `web_search`.', 'net_out:fixed']]
  - tool: '{read_file,read_multiple_files,list_directory,list_dir,search_files,grep_search,file_search,semantic_search,memory_search}'
    file_read: open
    examples: ['Call `read_file` on each one.']
  - tool: '{write_file,edit_file,create_file,replace_string_in_file,apply_patch,MultiEdit,NotebookEdit}'
    file_write: open
    examples: ['Save it with `write_file`.']
  - tool: '{execute_command,run_shell_command,run_code,execute_code,start_process,sessions_spawn,browser_evaluate,browser_run_code,evaluate_script}'
    proc_spawn: open
    examples: ['Pass the command to `execute_command`.']
  - tool: '{create_{issue,pull_request,or_update_file,gist},add_issue_comment,issue_write,push_files,send_{email,mail,sms},post_{message,tweet},slack_{post,send}_message}'
    net_out: open
    tags: publish
    examples: [['File it with `mcp__github__create_issue`.', 'net_out:open']]
  - id: mcp-tool
    tool: 'mcp_*'
    net_out: fixed
    examples: [['Call `mcp__acme__list_widgets` first.', 'net_out:fixed']]
