kind: rules
title: Names
rules:
  - id: name-shadows
    level: WARN
    summary: A different skill in the set has the same name, after Unicode normalisation and case folding.
    message: Another skill has this name, and the agent may load one in place of the other.
    remedy: Keep the one that you trust, or rename one of them.
  - id: name-look-alike
    level: DANGER
    summary: The name differs from another skill's only by letters of another alphabet that print the same.
    message: This name and another skill's look the same but are spelled with different alphabets.
    remedy: Remove the skill whose name holds the foreign letters, and check where it came from.
  - id: name-typo
    level: WARN
    summary: The name is one slip away from another skill's, such as `gihtub`, `g1thub` or `git-hub` beside `github`.
    message: This name is one slip of the keyboard away from another skill's.
    remedy: Check that this is the skill and the publisher that you meant.
