#!/usr/bin/env bash
# Checks the deployment files as far as that is possible without a Docker engine or a cluster.
set -euo pipefail
cd "$(dirname "$0")"

cache="${LASTCALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lastcall}"
packages=(docker-compose=5.5.1 kustomize=5.8.1 actionlint=1.7.12)
tools="$cache/$(IFS=_ && echo "${packages[*]//=/-}")"
PATH="$tools/bin:$PATH:$cache/promtool/usr/bin"

if [ ! -x "$tools/bin/kustomize" ]; then
  conda=$(command -v micromamba mamba conda | head -1) || [ -n "$conda" ] || { echo "Install micromamba, which fetches the checkers." >&2; exit 1; }
  "$conda" create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
fi

# conda-forge's Prometheus has no promtool. Debian's package is only unpacked, which needs no root.
unpack_promtool() (
  command -v apt-get >/dev/null || { echo "Put promtool, which comes with Prometheus, on PATH." >&2; exit 1; }
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" && mkdir -p lists/partial
  apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" download promtool 2>/dev/null || "${apt[@]}" download prometheus # Older releases have them in one package.
  dpkg-deb --extract ./*.deb "$cache/promtool"
)
command -v promtool >/dev/null || unpack_promtool

set -x
docker-compose --file compose.yaml --profile demo config --quiet
kustomize build kubernetes >/dev/null
promtool check rules prometheus/alerts.yaml
promtool test rules prometheus/alerts_test.yaml
actionlint ../.github/workflows/ci.yml
