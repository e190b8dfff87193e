# Plain Markdown, with schemas inline as JSON.
agents: [kimi, kimi-cli]
constraints: "# Safety constraints"
constraint: "> "
declarations: "# Schemas and conditions"
instructions: "# Full instructions"
