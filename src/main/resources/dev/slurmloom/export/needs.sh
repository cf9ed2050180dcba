#!/bin/sh
# Runs on a controller once the files are staged. It compares them with those in use, and prints
# reconfigure, restart or restart-losing-jobs. Usage: needs.sh [ROOT]
set -eu
@DATA@
root=${1:-}
work=$root$directory/.slurmloom

# Prints each fact of the configuration under a root that only a restart can change.
facts() {
  ROOT=$1 DIRECTORY=$directory awk -v keys="$keys" -v nodes="$nodes" -v nested="$nested" '
    function expand(done, rest,    ranges, ends, head, count, i, n) {
      if (!match(rest, /\[[^]]*\]/)) { print "node=" done rest; return }
      head = done substr(rest, 1, RSTART - 1)
      count = split(substr(rest, RSTART + 1, RLENGTH - 2), ranges, ",")
      rest = substr(rest, RSTART + RLENGTH)
      for (i = 1; i <= count; i++) {
        if (split(ranges[i], ends, "-") < 2) ends[2] = ends[1]
        for (n = ends[1] + 0; n <= ends[2] + 0; n++)
          expand(head sprintf("%0" length(ends[1]) ".0f", n), rest)
      }
    }
    function take(word,    at, key, text, item) {
      at = index(word, "="); key = tolower(substr(word, 1, at - 1)); text = substr(word, at + 1)
      if (key == "clustername") cluster = tolower(text)
      if (key == "slurmctldhost") print "controller" (++controllers) "=" text
      if (key == "controlmachine") print "controller1=" text
      if (key == "backupcontroller") print "controller2=" text
      if (key in value) { sub(/^[^\/]*\//, "", text); value[key] = tolower(text) }
      if (key == "nodename" && nodes && tolower(text) != "default")
        while (match(text, /([^,[]|\[[^]]*\])+/)) {
          item = substr(text, RSTART, RLENGTH); text = substr(text, RSTART + RLENGTH)
          expand("", item)
        }
    }
    function scan(file, depth,    line, held, words, count, i, folder) {
      folder = ENVIRON["ROOT"] ENVIRON["DIRECTORY"]
      if (nested) { folder = file; sub(/\/[^\/]*$/, "", folder) }
      while (depth <= 32 && (getline line < file) > 0) {
        sub(/#.*/, "", line); gsub(/[\r"]/, "", line)
        if (sub(/\\[ \t]*$/, "", line)) { held = held line; continue }
        line = held line; held = ""
        gsub(/[ \t]*=[ \t]*/, "=", line)
        count = split(line, words)
        if (tolower(words[1]) == "include") {
          gsub(/%c/, cluster, words[2])
          scan((words[2] ~ /^\// ? ENVIRON["ROOT"] : folder "/") words[2], depth + 1)
        } else for (i = 1; i <= count; i++) take(words[i])
      }
      close(file)
    }
    BEGIN {
      count = split(keys, pairs)
      for (i = 1; i <= count; i++) { split(pairs[i], pair, "="); value[pair[1]] = pair[2] }
      scan(ENVIRON["ROOT"] ENVIRON["DIRECTORY"] "/slurm.conf", 0)
      for (key in value) print key "=" value[key]
    }' | LC_ALL=C sort -u
}

fact() { printf '%s\n' "$2" | sed -n "s/^$1=//p"; }
changes() { [ -n "$(fact "$1" "$before")" ] && [ "$(fact "$1" "$before")" != "$(fact "$1" "$after")" ]; }

if [ ! -e "$root$directory/slurm.conf" ]; then
  echo restart
  exit
fi
before=$(facts "$root")
after=$(facts "$work/staged")
if changes clustername || changes statesavelocation ||
  { changes selecttype && [ "$(fact selecttype "$before") $(fact selecttype "$after")" != "cons_res cons_tres" ]; }; then
  echo restart-losing-jobs
elif [ "$before" != "$after" ] || [ -e "$work/restart-due" ]; then
  echo restart
else
  echo reconfigure
fi
