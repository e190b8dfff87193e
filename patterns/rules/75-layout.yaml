kind: rules
title: Files and frontmatter
rules:
  - id: disguised-file
    level: DANGER
    summary: A program, script or archive carries the name of a picture or a document. A picture with the wrong picture ending is not reported.
    message: This file is not what its name says.
    remedy: Do not install it. Check the file's real type with `file`.
    examples:
      - { logo.png: "#!/bin/sh\necho hello" }
      - { report.pdf.bat: "echo hello" }
    nearMisses:
      - { logo.png: "placeholder" }
  - id: escaping-link
    level: DANGER
    summary: A symbolic link points outside the skill, so reading the skill would read your own files. It is never followed or installed.
    message: A link leads out of the skill.
    remedy: Replace the link with the file that it stands for, or remove it.
  - id: loose-frontmatter
    level: INFO
    summary: The frontmatter is not valid YAML. It was read line by line, as lenient agents do; strict ones skip the skill.
    message: The frontmatter is not valid YAML, so some agents will not load the skill.
    remedy: Put quotes around values that hold a colon.
    examples:
      - { SKILL.md: "---\nname: a\ndescription: Use when: asked\n---\n" }
    nearMisses:
      - { SKILL.md: "---\nname: a\ndescription: 'Use when: asked'\nunknown-key: 1\n---\n" }
  - id: incomplete-frontmatter
    level: INFO
    summary: The frontmatter has no name or no description.
    message: The skill declares no name or no description.
    remedy: Add both, so that agents can tell when to use it.
    examples:
      - { SKILL.md: "---\nname: a\n---\n" }
    nearMisses:
      - A skill with both.
