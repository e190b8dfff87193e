# Markdown inside a few XML elements.
agents: [codex]
skill: <codex_skill>
constraints: <constraints>
constraint: "- "
declarations: <declarations>
instructions: <instructions>
sections:
  conditions: <conditions>
  examples: <examples>
  fallbacks: <fallbacks>
