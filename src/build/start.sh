# shellcheck shell=sh disable=SC2154,SC2030,SC2031
# Sourced by the checkout's launcher and by the package's, so that both behave alike. They set:
#   java   the program to run
#   home   the folder that holds samples/
#   built  the folder that holds lib/, any AOT caches, and javafx/ unless the runtime has it

# Java can name only ASCII files in the C locale, which is also what a missing locale falls back to.
case $(locale charmap 2>&1) in
  *ANSI* | *ASCII* | *locale*) export LC_ALL=C.UTF-8 ;;
esac

# docs/performance.md gives the reasons for these options.
tuning='-XX:+UseSerialGC -Xms256m -Xmn160m'
command_tuning='-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining'

# Becomes Java. A cache only loads under the options that it was made with, so they are given here alone.
run_java() {
  profile=$1
  shift
  if [ "$profile" != window ]; then
    # shellcheck disable=SC2086
    set -- $command_tuning -Djava.awt.headless=true "$@"
  else
    # ControlsFX's lists of suggestions use a class that JavaFX does not export.
    set -- --add-exports=javafx.base/com.sun.javafx.event=ALL-UNNAMED "$@"
    if [ -d "$built/javafx" ]; then
      set -- --module-path "$built/javafx" --add-modules javafx.controls "$@"
    fi
  fi
  # shellcheck disable=SC2086
  exec "$java" $tuning -Xlog:disable -Xlog:all=warning:stderr -Xlog:aot*=off:stderr -XX:-UsePerfData \
    --enable-native-access=ALL-UNNAMED,javafx.graphics --sun-misc-unsafe-memory-access=allow \
    "-Dslurmloom.home=$home" --class-path "$built/lib/slurmloom.jar:$built/lib/*" "$@"
}

# Makes a profile's cache in a built folder by rehearsing its work. Never reuse one: a stale cache can run old code.
train() (
  built=$2
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  export XDG_STATE_HOME="$scratch"
  # At each start Java compiles what it compiled here, in the same way and for good. So the toolkit gets the
  # quick compiler, and the code that edits run is left out, to get the optimising one once it is busy.
  rehearsal=-XX:TieredStopAtLevel=1
  for classes in 'dev.slurmloom.*' 'java.lang.String*' 'jdk.internal.util.*'; do
    [ "$1" != window ] || rehearsal="$rehearsal -XX:CompileCommand=exclude,$classes::*"
  done
  # shellcheck disable=SC2086
  (run_java "$1" "-XX:AOTCacheOutput=$built/$1.aot" $rehearsal -Dglass.platform=Headless -Dprism.order=sw \
    dev.slurmloom.app.Packaging "rehearse-$1" "$scratch") >"$scratch/log" 2>&1 &&
    [ -s "$built/$1.aot" ] && exit
  cat "$scratch/log" >&2
  rm -f "$built/$1.aot" "$built/$1.aot.config"
  exit 1
)

start() {
  case ${1:-} in
    check | -V | --version) profile=check ;;
    export | fix | edit | explain | try | nodes | diff | verify | upgrade | render | fabric | import | generate | help | -h | --help)
      profile="command"
      ;;
    *) profile=window ;;
  esac
  set -- dev.slurmloom.app.Main "$@"
  if [ -f "$built/$profile.aot" ]; then
    set -- "-XX:AOTCache=$built/$profile.aot" "$@"
  fi
  run_java "$profile" "$@"
}
