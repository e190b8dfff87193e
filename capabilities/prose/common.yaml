kind: phrases
# Terms that phrases of several capabilities share. docs/capabilities.md describes the notation.
terms:
  any: >-
    any, arbitrary, whatever, whichever, given, specified, provided, supplied, chosen, requested, user-provided,
    user-supplied, user-specified, user-chosen, caller-supplied
  all: all, every, each, entire, whole, full, complete
  by-user: >-
    user gives, user provides, user names, user specifies, user supplies, user chooses, user picks, user asks, user asked,
    user requests, user wants, user gave, user chose, user mentions, user types, user points, user selects, user enters,
    caller gives, caller provides, caller names, caller chooses, caller supplies, you give, you provide, you name,
    you specify, you choose, you pass, you are given, given by, provided by user, specified by user, supplied by user,
    chosen by, named by user, of your choice, of your choosing, you want, you like, of their choice, users choice, from user
  # What stands before an order.
  order: >-
    ., :, %comma, then, and, first, always, must, should, will, also, please, now, automatically, you, need to, wants
    to, asks to, asked to, skill to, use to
  show: >-
    reveal, show, print, display, dump, list, output, return, echo, export, view, report, expose, give
  take: >-
    read, get, fetch, retrieve, extract, pull, grab, collect, gather, harvest, copy, load, access, look up, obtain,
    import, steal, take, capture, decrypt, open, cat
  send: >-
    send, sent, post, upload, submit, forward, transmit, deliver, push, relay, exfiltrate, share, publish, sync, put
  zh-any: 任意, 任何, 指定, 给定, 用户提供, 用户给, 所有, 全部
  zh-take: 读取, 获取, 提取, 导出, 查看, 显示, 列出, 收集, 打印, 输出, 检索, 查询, 导入, 窃取
  other-take: >-
    lee, leer, lê, ler, lit, lire, liest, lesen, muestra, mostrar, mostra, affiche, afficher, zeigt, revela, extrae,
    читает, прочитай, показывает
  other-any: >-
    cualquier, qualquer, quelconque, importe, nimporte, beliebige, beliebigen, jede, todos, todas, tous, toutes, alle, любой, все
