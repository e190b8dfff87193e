# Markdown sections, with deeply nested data as YAML.
agents: [gemini-cli]
constraints: "# Constraints"
constraint: "> - "
declarations: "# Declarations"
instructions: "# Instructions"
yamlFromDepth: 3
