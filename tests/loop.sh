#!/usr/bin/env bash
# Runs the whole loop with an installed canon, as a new user in a new home. Usage: tests/loop.sh BINARY
set -euo pipefail
binary=$(realpath "$1")
home=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$home"' EXIT
mkdir "$home/우리 team"
cd "$home/우리 team"
as_new_user=(env -i HOME="$home" PATH="$PATH" CANON_USER=Ana CANON_DETECT=off "$binary")
canon() { "${as_new_user[@]}" "$@" </dev/null; }
says() {
  local text
  text=$(cat)
  [[ $text == *"$1"* ]] || { printf 'expected "%s" in:\n%s\n' "$1" "$text" >&2 && return 1; }
}

canon init --example
canon query quote-approval | says 'Only quotes over'

printf '# Weekly, 2026-07-24\n\n## Samples\n- Decision: Ship samples by courier\n  - Why: Parcels get lost\n' >notes.md
canon ingest notes.md
canon queue | says 'Ship samples by courier'
canon approve --all --as Ana --yes
canon query 'how do we ship samples' | says 'Parcels get lost'

old=$(canon log --oneline | grep 'Ship samples by courier' | cut -f1)
canon decide samples 'Deliver samples in person' --why 'Couriers cost too much' --supersedes "$old" --rules-out 'by courier'
canon approve --all --as Ana --yes
canon query samples | says 'Deliver samples in person'
canon context | says 'Deliver samples in person'
echo 'We send them by courier.' >draft.md
{ canon lint draft.md || [ $? = 1 ]; } | says 'draft.md:1'
canon verify
canon export --format html | says 'Deliver samples in person'

"${as_new_user[@]}" serve --no-open >address </dev/null &
until [ -s address ]; do kill -0 $! && sleep 0.1 || exit 1; done
curl --silent --fail --noproxy '*' "$(head -1 address)js/main.js" | says 'import'
echo "The loop ran with $binary"
