#!/usr/bin/env bash
# Installs canon from its packages alone, then from a git URL, and runs the loop with each outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# With the checkout's profile and target folder, the dependencies that the tests built are used again.
sed -n '/^\[profile\./,$p' Cargo.toml | sed '/^canon-meaning/s/opt-level = 3/opt-level = 0/' >"$scratch/profile.toml"
install() {
  local root=$scratch/$1
  shift
  CARGO_INCREMENTAL=0 cargo install --locked --debug --root "$root" --target-dir "$PWD/target" \
    --config "$scratch/profile.toml" "$@"
  tests/loop.sh "$root/bin/canon"
}

# Cargo's own check would build every dependency again for each package.
rm -rf target/package
cargo package --workspace --locked --allow-dirty --no-verify --quiet
patches=()
for package in target/package/*.crate; do
  name=$(basename "${package%-[0-9]*}")
  mkdir "$scratch/$name"
  tar -xzmf "$package" -C "$scratch/$name" --strip-components 1
  [ "$name" = canon-cli ] || patches+=(--config "patch.crates-io.$name.path='$scratch/$name'")
done
cp Cargo.lock "$scratch/canon-cli"
install from-packages --path "$scratch/canon-cli" "${patches[@]}"

# A repository of the files as they are now, as the checkout may be shallow or have changes.
copy=(git --git-dir "$scratch/canon.git" --work-tree . -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false)
git init --quiet --bare "$scratch/canon.git"
"${copy[@]}" add --all
"${copy[@]}" commit --quiet --no-verify --message 'The checkout'
install from-git --git "file://$scratch/canon.git" canon-cli
