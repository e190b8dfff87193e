# What a skill does. `words` are synonyms, in any inflection. `hints` only suggest the action, in a name or description.
# `reads` marks the actions open to an auditor. `like` joins actions that descriptions use for the same job.
# An example is a name and a description, and runs as a test.
actions:
  - id: show
    reads: true
    like: manage
    words: [get, fetch, read, view, list, display, retrieve, 获取, 查看, 显示, 读取]
    hints: [access, check, reader, viewer, fetcher, browse, monitor, watch, watcher, track, tracker, 监控, 追踪]
    examples: [[tides, Get the tides for a harbour.], [chaoxi, 获取港口的潮汐]]
  - id: find
    reads: true
    like: manage
    words: [search, query, lookup, look up, 搜索, 查询, 查找, 检索]
    hints: [finder, discover, explore, explorer]
    examples: [[patent-search, ""], [zhuanli, 搜索专利]]
  - id: review
    reads: true
    words: [audit, inspect, 审查, 审核, 评审]
    hints:
      [
        reviewer,
        checker,
        auditor,
        scan,
        scanner,
        detect,
        detector,
        lint,
        validate,
        verify,
        evaluate,
        assess,
        critique,
        检查,
        检测,
        扫描,
      ]
    examples: [[lease-reviewer, ""], [hetong, 审查合同条款]]
  - id: investigate
    reads: true
    like: manage
    words: [analyze, analyse, diagnose, 分析, 诊断]
    hints: [analysis, analyzer, analyst, analytics, research, researcher, debug, debugger, troubleshoot, 研究, 调研]
    examples: [[crashes, Diagnose crashes from a core dump.]]
  - id: summarize
    reads: true
    words: [summarise, 总结, 摘要]
    hints: [summarizer, summary, digest, tldr]
    examples: [[minutes, Summarise a meeting.], [huiyi, 总结会议内容]]
  - id: explain
    reads: true
    words: [teach, 解释, 讲解]
    hints: [explainer, tutor, 辅导]
    examples: [[stack-trace-explainer, ""]]
  - id: create
    words: [add, generate, make, write, 生成, 创建, 添加, 制作, 编写]
    hints:
      [
        gen,
        generator,
        generation,
        creator,
        creation,
        maker,
        writer,
        builder,
        build,
        scaffold,
        draft,
        compose,
        design,
        designer,
        develop,
        implement,
        namer,
        撰写,
        写作,
      ]
    examples: [[invoice-gen, ""], [fapiao, 生成发票], [invoices, Use when writing invoices.]]
  - id: update
    words: [edit, modify, change, 更新, 编辑, 修改]
    hints: [updater, editor, upgrade, rewrite, refactor, format, formatter]
    examples: [[captions, Edit captions in place.]]
  - id: fix
    words: [repair, 修复]
    hints: [fixer]
    examples: [[import-fixer, ""]]
  - id: optimize
    words: [optimise, improve, 优化]
    hints: [optimizer, optimization, compress, compressor, 压缩]
    examples: [[bundle-optimizer, ""]]
  - id: delete
    words: [remove, 删除]
    hints: [remover, clean, cleaner, cleanup, prune, 清理]
    examples: [[branches, Remove merged branches.]]
  - id: convert
    words: [transform, 转换]
    hints: [converter, conversion]
    examples: [[units, Convert between units.]]
  - id: extract
    words: [parse, 提取, 解析]
    hints: [extractor, extraction, parser, parsing, scrape, scraper, crawl, crawler, 抓取]
    examples: [[receipt-parser, ""]]
  - id: transcribe
    words: [转录, 转写]
    hints: [transcriber]
    examples: [[dictation, Transcribes what you say.]]
  - id: translate
    words: [翻译]
    hints: [translator, translation]
    examples: [[fanyi, 翻译文章]]
  - id: download
    words: [下载]
    hints: [downloader, dl]
    examples: [[font-downloader, ""]]
  - id: send
    like: manage
    words: [发送]
    hints: [sender, notify, reply, 推送, 通知]
    examples: [[fax, Send a fax.]]
  - id: publish
    words: [post, 发布]
    hints: [publisher, poster, upload, uploader, 上传]
    examples: [[zine, Publish an issue of a zine.]]
  - id: deploy
    words: [部署]
    hints: [deployer, deployment]
    examples: [[ship, Deploy the site.]]
  - id: export
    words: [导出]
    hints: [exporter]
    examples: [[bookmark-exporter, ""]]
  - id: backup
    words: [back up, 备份]
    examples: [[dotfiles, Back up dotfiles.]]
  - id: sync
    like: manage
    words: [synchronize, synchronise, 同步]
    examples: [[contacts-sync, ""]]
  - id: trade
    words: [交易]
    hints: [trader, swap, buy, sell]
    examples: [[cards, Buy and sell cards.]]
  - id: test
    words: [测试]
    hints: [tester]
    examples: [[load-tester, ""]]
  - id: brainstorm
    words: [ideate, 头脑风暴]
    examples: [[ideas, Brainstorm names.]]
  - id: run
    like: manage
    words: [execute, 运行, 执行]
    hints: [runner]
    examples: [[jobs, Execute a job.]]
  - id: start
    words: [begin, 启动]
    examples: [[sprints, Start a sprint.]]
  - id: close
    words: [finish, 关闭]
    examples: [[sprints, Close a sprint.]]
  - id: manage
    words: [administer, control, operate, 管理, 控制, 操作]
    hints:
      [
        manager,
        management,
        controller,
        interact,
        integrate,
        integration,
        automate,
        automation,
        work with,
        connect,
        play,
        player,
        自动化,
      ]
    examples: [[boards, "Create, list and delete boards."], [deng, 控制智能灯]]

# Words of a name that say nothing of what the skill works on.
filler:
  [
    a,
    an,
    the,
    and,
    or,
    for,
    of,
    with,
    in,
    on,
    by,
    from,
    via,
    use,
    when,
    my,
    your,
    skill,
    cli,
    api,
    mcp,
    sdk,
    tool,
    toolkit,
    kit,
    util,
    helper,
    assist,
    assistant,
    client,
    wrapper,
    connector,
    pro,
    plus,
    lite,
    simple,
    easy,
    quick,
    fast,
    smart,
    better,
    best,
    advanced,
    ultimate,
    super,
    official,
    unofficial,
    free,
    local,
    auto,
    ai,
    expert,
    master,
    mastery,
    specialist,
    essentials,
    guide,
    complete,
    enhanced,
    improved,
    new,
    generic,
    universal,
    app,
    io,
    com,
    bot,
    ctl,
    claw,
    clawd,
    clawdbot,
    openclaw,
    moltbot,
    助手,
    工具,
    技能,
  ]

# After one of these, a description says how the skill works, and no longer what its job is.
means: [via, using, through, by, including, covering, 通过]
