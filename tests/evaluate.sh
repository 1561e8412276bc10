#!/usr/bin/env bash
# Scores $CANON on the labelled data in the folder given, and fails if a figure is below its floor.
# The embedding model is downloaded, unless $CANON_TEST_MODEL names its folder.
set -euo pipefail
data=${1:?usage: CANON=path/to/canon tests/evaluate.sh DATA}
CANON=$(realpath "$(command -v "${CANON:-canon}")")
CANON_CACHE=$(mktemp -d)
# The built-in extractor is what is scored, whatever model the user has set up.
CANON_CONFIG=$CANON_CACHE/config.toml
export CANON CANON_CACHE CANON_CONFIG
trap 'rm -rf "$CANON_CACHE"' EXIT

score() {
  printf '%s %s: ' "$1" "$2"
  python3 "$(dirname "$0")/score.py" "$1" "$data/$2" --require "$3"
}

score import adr 'found>=0.99 status>=0.96 date>=0.96 link>=0.85 not_records<=2'
score query adr 'hit1>=0.92 hit3>=0.96 found>=0.90 abstained>=0.80'
score extract meetings/w3c-jsonld 'decision_r>=0.97 task_r>=0.97 decision_p>=0.85 ungrounded<=0'
score transcripts transcripts 'read_right>=1'
score extract meetings/notes 'decision_f1>=0.70 task_f1>=0.80 queued_p>=0.80 queued_r>=0.55 ungrounded<=0'
# From speech it queues only what it is sure of, and gives no reason rather than a wrong one.
for language in en ko ja; do
  score extract "meetings/spoken/$language" 'decision_f1>=0.85 task_f1>=0.85 queued_p>=0.95 queued_r>=0.30 ungrounded<=0'
done
score extract meetings/spoken 'why>=0.20 owner>=0.85 due>=0.85'
# The targets are decision_f1 0.30, task_f1 0.55, and queued_p 0.45 at queued_r 0.20. All but queued_p are missed,
# and these floors, just under the measured figures, only guard against getting worse.
score extract meetings/ami/dev 'decision_f1>=0.14 task_f1>=0.42 queued_p>=0.52 queued_r>=0.10 ungrounded<=0'
score meaning meaning 'plain>=0.95 undecided>=0.80 sound>=0.95 lost<=0 wrongly_retired<=0'

echo 'With meaning on:'
(cd "$CANON_CACHE" && "$CANON" meaning on ${CANON_TEST_MODEL:+--model "$CANON_TEST_MODEL"})
score query adr 'hit1>=0.92 hit3>=0.97 found>=0.90'
score meaning meaning 'plain>=0.95 near>=0.72 undecided>=0.85 misled<=0.05 shown>=0.90 replaces>=0.55 new>=0.75
  lost<=0 wrongly_retired<=0.02 stale>=0.40 sound>=0.90'
