# Sourced by the launcher and the scripts, after they have set $root: where things are, and how to fail.

cache=${REEVE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reeve}
[[ $cache == /* ]] || cache=$PWD/$cache

fail() {
  echo "$*" >&2
  exit 1
}
