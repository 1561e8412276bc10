name: canon
description: Lists the decisions that govern a pull request, verifies the canon against its base, and lints its documents
inputs:
  base:
    description: The branch or commit to compare with. By default, the pull request's base
    default: ""
  directory:
    description: The folder that holds canon/
    default: .
  lint:
    description: The documents to lint if they have changed, as git pathspecs, one a line. Empty for none
    default: "*.md"
  comment:
    description: 'If "true", keeps the list in a comment on the pull request. That needs `pull-requests: write`'
    default: "false"
  token:
    description: The token for that comment
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - id: source
      name: Look for canon
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/source.sh"
    - if: steps.source.outputs.digest
      uses: actions/cache/restore@v4
      id: cache
      with:
        path: ${{ runner.temp }}/canon
        key: canon-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - if: steps.source.outputs.digest && steps.cache.outputs.cache-hit != 'true'
      name: Build canon
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH/cli" --root "$RUNNER_TEMP/canon"
    - if: steps.source.outputs.digest && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/canon
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Check the changes
      shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        BASE: ${{ inputs.base }}
        LINT: ${{ inputs.lint }}
        COMMENT: ${{ inputs.comment }}
        GH_TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
      run: bash "$GITHUB_ACTION_PATH/action/check.sh"
