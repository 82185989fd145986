# Sourced by the launcher and the scripts, after they have set $root: where things are, and how to fail.

cache=${REEVE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reeve}
[[ $cache == /* ]] || cache=$PWD/$cache

fail() {
  echo "$*" >&2
  exit 1
}

is_jdk_25() {
  [[ -x $1/bin/javac ]] && grep -qsE '^JAVA_VERSION="25[."]' "$1/release"
}

# Prints the home of a JDK 25. One that the user installed comes before the one that setup installs.
find_jdk() {
  local home on_path
  on_path=$(readlink -f "$(type -P javac)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/*; do
    if is_jdk_25 "$home"; then
      echo "$home"
      return
    fi
  done
  [[ -f $cache/java/installed.yml ]] && echo "$cache/java/lib/jvm"
}
