# Layered XML: every part of the skill has an element of its own.
agents: [claude-code]
skill: <agent_skill>
constraints: <strict_constraints>
constraint: <anti_pattern>
declarations: <declared_contract>
instructions: <skill_instructions>
sections:
  context: <additional_context>
  conditions: <pre_conditions>
  steps: <execution_steps>
  examples: <examples>
  rules: <author_constraints>
  fallbacks: <fallbacks>
step: <step>
