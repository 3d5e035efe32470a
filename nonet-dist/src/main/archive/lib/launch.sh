# shellcheck shell=sh
# Starts the JVM, for the launchers of the archive and of the checkout.
# JAVA_HOME picks the JDK, and NONET_JAVA_OPTS passes options to it.
#
# What is known about a JDK is kept in a folder named after its whole path:
#   classes.jsa   an archive of loaded classes, which halves the start-up time
#   options       what the JVM needs in place of the jar's manifest
#   java, jar     empty, and exactly as old as the JDK and the jar for which those two were made
#   started       the settings with which the JVM was last seen to start, and how it took the archive

fail() {
  echo "nonet: $1" >&2
  exit 2
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "cannot find ${JAVA_HOME:+$JAVA_HOME/bin/}java. Install a JDK, 17 or later, or set JAVA_HOME."

# The JVM would log to standard output, among the answers. Loops are compiled sooner than usual,
# and so is the vector kernel, which has no branches to profile. With less inlining the compiler
# is done sooner, and leaves its core to a worker. The archive is mapped where it was made, since
# moving it takes a fifth of a short run.
# Loading the kernel makes one call by reflection, for which the JDK would generate classes.
tuning='-Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:+DisplayVMOutputToStderr -XX:-UsePerfData
  -XX:ArchiveRelocationMode=0 -XX:Tier3BackEdgeThreshold=3000 -XX:FreqInlineSize=60 -XX:InlineSmallCode=500
  -Djdk.reflect.useNativeAccessorOnly=true
  -XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,*.VectorKernel::*,0.02'
vector_access=--add-exports=java.base/jdk.internal.module=ALL-UNNAMED

# shellcheck disable=SC3013 # every shell in use knows -nt
is_as_old() {
  [ -f "$1" ] && [ ! "$1" -nt "$2" ] && [ ! "$2" -nt "$1" ]
}

# Each file is written under another name first, since both ends of a pipeline may get here at once.
keep() {
  cat >"$cache/$1.$$" && mv -f "$cache/$1.$$" "$cache/$1"
}

# shellcheck disable=SC2086 # the options are meant to be split
archive_classes() {
  [ ! -t 2 ] || echo "nonet: preparing for this JDK, which is needed only once..." >&2
  rm -f "$cache/classes.jsa" "$cache/started"
  draft=$cache/draft.$$
  if options=$("$java" $tuning -XX:DumpLoadedClassList="$draft.list" --enable-native-access=ALL-UNNAMED \
    -cp "$jar" dev.nonet.cli.TrainingRun 2>/dev/null) &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" \
      ${options%"$vector_access"} -cp "$jar" >/dev/null 2>&1; then
    mv -f "$draft" "$cache/classes.jsa"
    echo "$options" | keep options
  fi
  rm -f "$draft" "$draft.list"
  touch -r "$java" "$cache/java"
  touch -r "$jar" "$cache/jar"
}

# A JVM that fails to start exits with 1, which means "no solution", and one that is given an
# archive that it cannot use shares no classes at all. So new settings get a trial first.
# shellcheck disable=SC2086 # the options are meant to be split
try_settings() {
  sharing=on
  { read -r options <"$cache/options"; } 2>/dev/null &&
    "$java" $tuning $options -XX:SharedArchiveFile="$cache/classes.jsa" ${NONET_JAVA_OPTS:-} -Xshare:on \
      --dry-run -cp "$jar" dev.nonet.cli.Main >/dev/null 2>&1 && return
  sharing=off
  complaint=$("$java" $tuning ${NONET_JAVA_OPTS:-} --dry-run -jar "$jar" 2>&1) ||
    fail "$java cannot start Nonet, which needs a JDK of 17 or later and valid NONET_JAVA_OPTS. It says:
$complaint"
}

# Finds out whether the archive can be used, from the cache if nothing has changed.
# shellcheck disable=SC3013,SC3045 # every shell in use knows -nt and ulimit -v
prepare() {
  settings="$jar $(ulimit -v 2>/dev/null || :) ${NONET_JAVA_OPTS:-}|${JAVA_TOOL_OPTIONS:-}|${JDK_JAVA_OPTIONS:-}|${_JAVA_OPTIONS:-}"
  if is_as_old "$cache/java" "$java" && is_as_old "$cache/jar" "$jar" &&
    [ -f "$cache/started" ] && [ ! "$cache/classes.jsa" -nt "$cache/started" ]; then
    { read -r sharing options && IFS= read -r started; } <"$cache/started" &&
      [ "$started" = "$settings" ] && { [ "$sharing" = off ] || [ -s "$cache/classes.jsa" ]; } && return
  elif { [ -d "$cache" ] || mkdir -p "$cache"; } 2>/dev/null && [ -w "$cache" ]; then
    archive_classes </dev/null
  fi
  try_settings </dev/null
  [ ! -w "$cache" ] || printf '%s\n' "$sharing ${options:-}" "$settings" | keep started
}

# Takes the jar, a folder for what is kept between runs, and Nonet's arguments.
# shellcheck disable=SC2086 # the options are meant to be split
launch() {
  jar=$1
  cache=$2/jvm/$java
  shift 2
  set -f

  # In the C locale, Java cannot decode accents in arguments and file names.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

  prepare
  if [ "$sharing" = off ]; then
    exec "$java" $tuning ${NONET_JAVA_OPTS:-} -jar "$jar" "$@"
  fi
  [ -z "${NONET_KERNEL:-}" ] || options="$options $vector_access"
  exec "$java" $tuning $options -XX:SharedArchiveFile="$cache/classes.jsa" -Dnonet.started="$cache/started" \
    ${NONET_JAVA_OPTS:-} -cp "$jar" dev.nonet.cli.Main "$@"
}
