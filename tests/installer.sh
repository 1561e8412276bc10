#!/usr/bin/env bash
# Packs a Linux binary as a release does, installs it with the shell installer from a server on this machine, and runs
# the loop with it. Needs dist. Usage: tests/installer.sh BINARY
set -euo pipefail
binary=$(realpath "$1")
checkout=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
target=$(uname -m)-unknown-linux-gnu
mkdir "$scratch/release" "$scratch/home"
cd "$scratch/release"

# The release's own settings, for a package that is "built" by copying. Nothing is fetched from its repository.
cp "$checkout"/{README.md,LICENSE-*} .
sed 's/"cargo:."/"dist:."/' "$checkout/dist-workspace.toml" >dist-workspace.toml
cat >dist.toml <<END
[package]
name = "canon-cli"
version = "$("$binary" --version | cut -d' ' -f2)"
repository = "https://github.com/OWNER/NAME"
binaries = ["canon"]
build-command = ["cp", "$binary", "canon"]
END
dist build --artifacts local --target "$target" --output-format json >manifest.json
mv manifest.json "target/distrib/$target-dist-manifest.json"
dist build --artifacts global

python3 -u -m http.server --bind 127.0.0.1 --directory target/distrib 0 >server.log 2>&1 &
until address=$(grep -om1 'http://127.0.0.1:[0-9]*' server.log); do kill -0 $! && sleep 0.1 || exit 1; done
as_new_user=(env -i HOME="$scratch/home" PATH=/usr/bin:/bin CANON_CLI_DOWNLOAD_URL="$address")
install() { "${as_new_user[@]}" sh -c "curl -LsSf $address/canon-cli-installer.sh | sh"; }

install
installed=$("${as_new_user[@]}" sh -c '. ~/.profile && command -v canon')
cmp "$binary" "$installed"
"$checkout/tests/loop.sh" "$installed"

echo damage >>"target/distrib/canon-cli-$target.tar.gz"
if install 2>refusal || ! grep -q 'checksum mismatch' refusal; then
  echo 'The installer did not refuse a damaged archive by its checksum' >&2
  exit 1
fi
echo 'The installer works, and refuses a damaged archive'
