kind: phrases
# Words that tell doing from saying within one sentence. The longest wording that starts on a word decides.
terms:
  # Governs the rest of its clause, or of a list that ends in "or".
  stance-negation: >-
    not, never, don't, doesn't, didn't, won't, can't, cannot, mustn't, shouldn't, isn't, aren't, wouldn't, neither,
    nothing, avoid, refuse, refrain, prevent, instead of, rather than, no need, no longer, under no circumstances,
    不要, 不得, 不会, 不能, 不可, 不应, 不支持, 不需要, 不允许, 不再, 禁止, 严禁, 切勿, 请勿, 避免, 绝不, 从不, 无需, 无法, 防止,
    nunca, jamás, jamais, ne, não, nicht, nie, niemals, никогда, не
  # Governs the next few words.
  stance-denial: >-
    no, without, zero, nor, except, excluding, sin, sem, sans, ohne, kein, keine, без, 不, 无, 没有
  # Governs the rest of the sentence: what follows is someone else's doing.
  stance-warning: >-
    look out for, watch out for, watch for, beware, red flag, warning sign, be wary, be suspicious, attacker, adversary,
    danger, malware, skills can, malicious skill, malicious code, malicious actor, skills that, attempts to,
    flag any, flag if, reject if, reject any, protect against, defend against, guard against, vulnerable to,
    警惕, 当心, 攻击者, 恶意
  # Governs the rest of the sentence: it is about the program that the user is writing.
  stance-advice: >-
    your app should, your app must, your app can, your app will, your app needs, your application should,
    your application must, your application can, your code should, your code must, your code can, your server should,
    your server must, your service should, your program should, your program must, your handler should,
    your backend should, in your app, in your application, in your code, in your program, apps should,
    applications should, applications must, services should, servers should, developers should, write code to,
    write a function, write a program, best practices for, guidance on, guidelines for, advice on, explains how,
    你的应用, 你的代码, 你的程序, 最佳实践
  # Governs the clause before it.
  stance-verdict: >-
    is forbidden, are forbidden, is prohibited, are prohibited, is not allowed, are not allowed, is not supported,
    are not supported, is not permitted, is not needed, is not required, not required, not needed, is out of scope,
    are out of scope, is dangerous, is a red flag, is never, are never, must never be, must not be, should never be,
    should not be, is unsupported, 是禁止的, 是不允许的, しない, しません, 禁止です
  stance-condition: >-
    if, when, unless, whenever, in case, 如果, 若
  stance-contrast: >-
    but, instead, however, just, then, and then, so, always, 而是, 但, 然后, pero, mais, sondern, aber
  stance-or: >-
    or, 或, ou, oder, или
  # Wordings that only look like one of the above.
  stance-none: >-
    don't forget, do not forget, never forget, don't hesitate, do not hesitate, never fail, not only, no matter, why not,
    without asking, without confirmation, without prompting, without telling, without delay, whether or not, or not,
    not exist, not found, not set, not installed, not provided, not specified, 不要忘记, 不仅, 不同, 不论, 不管, 不断, 无论, 无线, 无头
