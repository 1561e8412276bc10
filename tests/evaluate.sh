#!/usr/bin/env bash
# Scores $CANON on the labelled data in the folder given, and fails if a figure is below its floor.
set -euo pipefail
data=${1:?usage: CANON=path/to/canon tests/evaluate.sh DATA}
CANON_CACHE=$(mktemp -d)
export CANON_CACHE
trap 'rm -rf "$CANON_CACHE"' EXIT

score() {
  printf '%s %s: ' "$1" "$2"
  python3 "$(dirname "$0")/score.py" "$1" "$data/$2" --require "$3"
}

score import adr 'found>=0.99 status>=0.96 date>=0.96 link>=0.85 not_records<=2'
score query adr 'hit1>=0.92 hit3>=0.96 found>=0.90 abstained>=0.80'
score extract meetings/w3c-jsonld 'decision_r>=0.97 task_r>=0.97 decision_p>=0.85 ungrounded<=0'
