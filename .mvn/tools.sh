# Sourced by the scripts in the root. Sets JAVA_HOME to a JDK of version 25 or newer.

fail() {
  echo "umpire: $1" >&2
  exit 1
}

# Prints nothing unless the folder is a JDK.
jdk_version() {
  if [ -x "$1/bin/javac" ] && [ -r "$1/release" ]; then
    sed -nE 's/^JAVA_VERSION="(1\.)?([0-9]+).*/\2/p' "$1/release"
  fi
}

# JAVA_HOME if it will do, else the JDK on the PATH, else the newest of those and the usual directories.
find_jdk() {
  local home version best='' newest=0
  for home in "${JAVA_HOME:-}" "$(dirname "$(dirname "$(readlink -f "$(command -v javac || echo /)")")")"; do
    version=$(jdk_version "$home")
    if [ "${version:-0}" -ge 25 ]; then
      echo "$home"
      return
    elif [ "${version:-0}" -gt "$newest" ]; then
      best=$home newest=$version
    fi
  done
  for home in /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* ~/.sdkman/candidates/java/* ~/.jdks/* \
    {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    version=$(jdk_version "$home")
    if [ "${version:-0}" -gt "$newest" ]; then
      best=$home newest=$version
    fi
  done
  echo "$best"
}

# require_version NAME REQUIRED FOUND ADVICE: exits unless FOUND is at least REQUIRED. FOUND is empty if NAME is missing.
require_version() {
  local name=$1 required=$2 found=$3 advice=$4
  [ -n "$found" ] || fail "$name $required or newer is required, but none was found: $advice"
  printf '%s\n' "$required" "$found" | sort -C -t . -k 1,1n -k 2,2n ||
    fail "$name $required or newer is required, but found $name $found: $advice"
}

require_node() {
  require_version Node.js 26 "$(node --version 2>/dev/null | tr -d v)" "install it from nodejs.org"
  command -v npm >/dev/null || fail "npm is required, but none was found: install it with Node.js from nodejs.org"
}

need_build_tools() {
  require_version Maven 3.10 "$(mvn -B --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9.]*\).*/\1/p')" \
    "install it from maven.apache.org"
  require_node
}

# is_stale FILE MODULE...: whether the file is missing, or older than the source of those modules.
is_stale() {
  [ ! -f "$1" ] || [ -n "$(cd "$root" && find pom.xml "${@:2}" \
    \( -name target -o -name node_modules -o -name generated -o -name dist -o -name test -o -name test-results -o -name e2e \) -prune \
    -o -type f -newer "$1" -print -quit)" ]
}

# build FILE MODULE: builds the module that makes the file, with no checks, and quietly unless it fails.
build() {
  mkdir -p "$root/target"
  (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl "$2" -am package) >"$root/target/build.log" 2>&1 || {
    tail -n 30 "$root/target/build.log" >&2
    rm -f "$1"
    fail "the build failed; all of its output is in $root/target/build.log"
  }
  touch "$1"
}

JAVA_HOME=$(find_jdk)
require_version JDK 25 "$(jdk_version "$JAVA_HOME")" "install one, such as Temurin from adoptium.net, or set JAVA_HOME to it"
export JAVA_HOME
