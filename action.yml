name: skillguard
description: Checks the AI-agent skills in a repository, each alone and all together
branding:
  icon: shield
  color: blue

inputs:
  command:
    description: audit checks the skills as one set; scan checks each on its own
    default: audit
  paths:
    description: Folders that hold skills, one to a line
    default: .
  fail-on:
    description: The verdict at which the step fails (warn, danger or block)
    default: danger
  profile:
    description: default or strict; the policy's when empty
    default: ""
  policy:
    description: A policy file that you vouch for, with its waivers
    default: ""
  upload-sarif:
    description: Whether to upload the results to code scanning, which needs the security-events write permission
    default: "false"
  category:
    description: The code scanning category, to tell two uses in one workflow apart
    default: skillguard

outputs:
  verdict:
    description: PASS, WARN, DANGER or BLOCK
    value: ${{ steps.check.outputs.verdict }}
  sarif-file:
    description: The path of the SARIF report
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Build skillguard
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/cli.cjs || npm ci --include=dev --no-audit --no-fund

    - name: Check the skills
      id: check
      shell: bash
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_POLICY: ${{ inputs.policy }}
      run: node "$GITHUB_ACTION_PATH/dist/action.cjs"

    - name: Upload to code scanning
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.check.outputs.upload-file != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.upload-file }}
        category: ${{ inputs.category }}
