name: exportlint
description: Annotates what would make a PyTorch-to-ONNX export fail, and leaves SARIF to upload.

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  run:
    description: A shell command that exports, to lint as it runs. It takes the place of `paths`.
    default: ""
  args:
    description: Further options, separated by white space, such as `--torch 2.9 --fail-on warning`.
    default: ""
  baseline:
    description: An earlier SARIF report, whose findings are left out.
    default: ""
  sarif:
    description: Where to write the SARIF report.
    default: exportlint.sarif
  executable:
    description: An installed exportlint. Without it, the action builds its own.
    default: ""

outputs:
  sarif:
    description: The SARIF report's path, unless none could be written.
    value: ${{ steps.lint.outputs.sarif }}

runs:
  using: composite
  steps:
    - name: Build exportlint
      if: inputs.executable == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/setup"'

    # Inputs arrive as variables, so that their text is never read as this script.
    - name: Lint
      id: lint
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_RUN: ${{ inputs.run }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_EXECUTABLE: ${{ inputs.executable }}
      run: |
        exportlint=${INPUT_EXECUTABLE:-$GITHUB_ACTION_PATH/build/exportlint}
        read -r -d '' -a options <<<"$INPUT_ARGS" || true
        options+=(--format github --sarif "$INPUT_SARIF")
        [ -z "$INPUT_BASELINE" ] || options+=(--baseline "$INPUT_BASELINE")
        status=0
        if [ -n "$INPUT_RUN" ]; then
          "$exportlint" run "${options[@]}" -- bash -e -c "$INPUT_RUN" || status=$?
        else
          IFS=$'\n' read -r -d '' -a paths <<<"$INPUT_PATHS" || true
          "$exportlint" check "${options[@]}" -- "${paths[@]}" || status=$?
        fi
        [ ! -f "$INPUT_SARIF" ] || echo "sarif=$INPUT_SARIF" >>"$GITHUB_OUTPUT"
        exit "$status"
