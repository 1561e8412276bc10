#!/usr/bin/env bash
# Installs canon from its packages alone, and runs the loop with it outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$PWD/target
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Cargo's own check would build every dependency again for each package.
rm -rf target/package
cargo package --workspace --locked --allow-dirty --no-verify --quiet
settings=(--config profile.dev.debug=false)
for name in canon-text canon-log canon-lint canon-meaning canon-minutes canon-app canon-cli; do
  mkdir "$scratch/$name"
  tar -xzmf target/package/"$name"-*.crate -C "$scratch/$name" --strip-components 1
  [ "$name" = canon-cli ] || settings+=(--config "patch.crates-io.$name.path='$scratch/$name'")
done
cp Cargo.lock "$scratch/canon-cli"
cargo install --path "$scratch/canon-cli" --locked --debug --root "$scratch" --target-dir "$target" "${settings[@]}"

mkdir "$scratch/team"
cd "$scratch/team"
export PATH="$scratch/bin:$PATH" HOME="$scratch" CANON_CACHE="$scratch/cache" CANON_CONFIG="$scratch/config.toml"
canon init --example
printf 'Decision: Ship samples by courier because parcels get lost\n' >notes.md
canon ingest notes.md
canon approve --all --as Ana --yes
canon query how do we ship samples
canon verify
canon lint notes.md
