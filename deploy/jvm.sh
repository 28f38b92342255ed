# Sourced by start and create-aot-cache, with their directory in $here.
# Finds the JVM, the jar and its AOT cache, or exits if there is no suitable JVM.

# An environment file that was saved on Windows leaves a carriage return in each value.
for name in JAVA_HOME JAVA_OPTS UMPIRE_JAR UMPIRE_CACHE_DIRECTORY; do
  [ -z "${!name:-}" ] || declare "$name=${!name%$'\r'}"
done

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java" || true)
if [ -z "$java" ]; then
  echo "umpire: Java 25 or newer is required, but none was found: install it, or set JAVA_HOME to it" >&2
  exit 1
fi

# A version manager's shim has no release file. An older JVM would reject the flags before the jar could check it.
java_path=$(readlink -f "$java")
java_release=$(cat "${java_path%/*}/../release" 2>/dev/null || "$java" -version 2>&1 || true)
version_pattern='(JAVA_VERSION=| version )"(1\.)?([0-9]+)'
if [[ $java_release =~ $version_pattern ]] && [ "${BASH_REMATCH[3]}" -lt 25 ]; then
  echo "umpire: Java 25 or newer is required, but found Java ${BASH_REMATCH[3]}: install it, or set JAVA_HOME to it" >&2
  exit 1
fi

jar=$(readlink -f "${UMPIRE_JAR:-$here/umpire.jar}" || echo "$UMPIRE_JAR")

# The flags with which the AOT cache is both created and used.
# Cached adapters are machine code, which can crash another CPU before Java 25.0.5 (JDK-8388703).
aot_flags=(-XX:+UseCompactObjectHeaders -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)

# Prints the start of the path of a cache for this jar and this JVM. It has a checksum of both, because
# before Java 25.0.4 the JVM runs a cache's classes even if the jar has changed (JDK-8377932).
get_aot_prefix() {
  local checksum
  checksum=$({ cksum <"$jar"; date -r "$jar" +%s; echo "$java_release" "${aot_flags[@]}"; } 2>/dev/null | cksum)
  echo "$cache_directory/umpire-${checksum%% *}"
}

# Prints the path for the cache in the file $1. It ends in that file's checksum, because damage can be fatal to the JVM.
get_aot_cache_path() {
  local checksum
  checksum=$(cksum "$1" 2>/dev/null)
  echo "$aot_prefix-${checksum%% *}.aot"
}

# Prints the path of an intact cache for this jar and this JVM, or nothing.
find_aot_cache() {
  local file
  for file in "$aot_prefix"-*.aot; do
    if [ -f "$file" ] && [ "$file" = "$(get_aot_cache_path "$file")" ]; then
      echo "$file"
      return
    fi
  done
}

cache_directory=${UMPIRE_CACHE_DIRECTORY:-${jar%/*}}
aot_prefix=$(get_aot_prefix)
