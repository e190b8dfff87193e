# Any file can be part of a skill, and so can a deleted one, so both run on every commit. The index keeps that quick.
- id: skillguard-audit
  name: skillguard audit
  description: Checks the skills in the repository as one set
  language: script
  entry: scripts/pre-commit.cjs audit
  args: [.]
  pass_filenames: false
  always_run: true

- id: skillguard-scan
  name: skillguard scan
  description: Checks each skill in the repository on its own
  language: script
  entry: scripts/pre-commit.cjs scan
  args: [.]
  pass_filenames: false
  always_run: true
