#!/usr/bin/env bash
# The checks of the GitHub Action. Each runs even if one before it has failed.
set -euo pipefail

base=${BASE:-origin/${GITHUB_BASE_REF:?this is no pull request, so set the input \"base\"}}
if ! fork=$(git merge-base --end-of-options "$base" HEAD); then
  echo "::error::canon cannot find where this branch left its base. Check out with fetch-depth: 0."
  exit 2
fi
status=0

list=$(canon context --diff "$fork") || status=1
echo "$list" >>"$GITHUB_STEP_SUMMARY"

# The pull request that starts a canon has none in its base.
if [ -n "$(git ls-tree --name-only "$fork" -- canon/canon.toml canon.toml)" ]; then
  canon verify --against "$fork" || status=1
else
  canon verify || status=1
fi

pathspecs=() documents=()
while IFS= read -r line; do
  if [ -n "$line" ]; then pathspecs+=("$line"); fi
done <<<"${LINT:-}"
if [ ${#pathspecs[@]} -gt 0 ]; then
  while IFS= read -r -d '' file; do
    documents+=("$file")
  done < <(git diff --name-only --relative --diff-filter=d -z "$fork" -- "${pathspecs[@]}" ':!canon/')
fi
if [ ${#documents[@]} -gt 0 ]; then
  canon lint --format github -- "${documents[@]}" || status=1
fi

comment() {
  local mark='<!-- canon: governing decisions -->' issues="repos/$GITHUB_REPOSITORY/issues" own
  own=$(gh api --paginate "$issues/$PULL_REQUEST/comments" --jq ".[] | select(.body | startswith(\"$mark\")) | .id") || return
  if [ -n "$own" ]; then
    gh api --silent --method PATCH "$issues/comments/${own%%$'\n'*}" --field body=@- <<<"$mark"$'\n'"$list"
  elif grep -q '^- ' <<<"$list"; then
    gh api --silent "$issues/$PULL_REQUEST/comments" --field body=@- <<<"$mark"$'\n'"$list"
  fi
}
if [ "${COMMENT:-}" = true ] && [ -n "${PULL_REQUEST:-}" ] && [ -n "$list" ]; then
  # The token of a pull request from a fork cannot write.
  comment || echo "::warning::canon could not comment. The decisions are in the job's summary."
fi
exit "$status"
