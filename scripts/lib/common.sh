# shellcheck shell=bash
# What every script shares.

has() { command -v "$1" >/dev/null; }

say() { printf 'sapper: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}
