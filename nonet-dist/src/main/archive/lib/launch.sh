# shellcheck shell=sh
# Starts the JVM, for the launchers of the archive and of the checkout.
# JAVA_HOME picks the JDK, and NONET_JAVA_OPTS passes options to it.

fail() {
  echo "nonet: $1" >&2
  exit 2
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "cannot find ${JAVA_HOME:+$JAVA_HOME/bin/}java. Install a JDK, 17 or later, or set JAVA_HOME."

# An archive of loaded classes halves the start-up time. It suits only the JDK and the jar that
# wrote it; the JVM ignores any other, and an empty one, which keeps this from being tried again.
archive_classes() {
  mkdir -p "${archive%/*}" 2>/dev/null && [ -w "${archive%/*}" ] || return 0
  draft=$archive.$$
  printf '1 2 | . .\n. . | 1 2\n----+----\n2 1 | . .\n. . | 2 .\n\n%081d\n' 0 |
    "$java" -XX:ArchiveClassesAtExit="$draft" -jar "$jar" solve --strategy auto - ................ \
      >/dev/null 2>&1 || true
  [ -f "$draft" ] || touch "$draft"
  mv -f "$draft" "$archive"
}

# Takes the jar, a folder for the archive of classes, and Nonet's arguments.
launch() {
  jar=$1
  jdk=${JAVA_HOME:-default}
  jdk=${jdk%/}
  archive=$2/classes-${jdk##*/}.jsa
  shift 2
  # shellcheck disable=SC3013 # every shell in use knows -nt
  if [ ! -f "$archive" ] || [ "$jar" -nt "$archive" ] || [ "$java" -nt "$archive" ]; then
    archive_classes
  fi

  # In the C locale, Java cannot decode accents in arguments and file names.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

  # The JVM would log to standard output, among the answers. The vector kernel has no branches to
  # profile, so it may be optimised sooner than other code.
  # shellcheck disable=SC2086 # the options are meant to be split
  exec "$java" -XX:SharedArchiveFile="$archive" -Xshare:auto -Xlog:disable -XX:-UsePerfData \
    -XX:CompileCommand=quiet '-XX:CompileCommand=CompileThresholdScaling,*.VectorKernel::*,0.02' \
    ${NONET_JAVA_OPTS:-} -jar "$jar" "$@"
}
