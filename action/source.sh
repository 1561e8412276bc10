#!/usr/bin/env bash
# Unless the job has installed canon, names this version of its source, under which a build is cached.
set -euo pipefail

if command -v canon >/dev/null; then exit; fi
cd "$GITHUB_ACTION_PATH"
digest=$(find . -type f -not -path './.git/*' -not -path './target/*' | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
echo "digest=$digest" >>"$GITHUB_OUTPUT"
echo "$RUNNER_TEMP/canon/bin" >>"$GITHUB_PATH"
