kind: rules
title: Content that was not read
rules:
  - id: scan-limit
    level: DANGER
    summary: A size, count, depth or time limit was reached, so anything could lie in the part that was not read.
    message: Reading stopped at a limit.
    remedy: Remove or shrink the file. If it must stay, read it yourself and waive the finding.
  - id: unread-code
    level: DANGER
    summary: A script, installer or instruction file could not be opened or analysed.
    message: This could run, and it could not be analysed.
    remedy: Ask the author for plain, valid source, or read the file yourself and waive the finding.
  - id: unread-file
    level: WARN
    summary: A file that is neither text, media nor a known archive was not read.
    message: This file was not read.
    remedy: Find out what the file is for. Remove it if the skill works without it.
  - id: bundled-executable
    level: DANGER
    summary: The skill ships a native program or library, recognised by its bytes under any name.
    message: A compiled program is bundled, and what it does cannot be read.
    remedy: Get the program from its maker's package, or build it from source.
  - id: bundled-bytecode
    level: DANGER
    summary: The skill ships bytecode, which an interpreter can run in place of the source beside it.
    message: Bytecode is bundled, and it need not match any source.
    remedy: Delete the compiled files, such as `__pycache__`, and install again.
  - id: encrypted-archive
    level: DANGER
    summary: An archive needs a password, which keeps scanners out and serves no other purpose in a published skill.
    message: An encrypted archive is bundled.
    remedy: Do not open it. Ask the author for the files in the clear.
