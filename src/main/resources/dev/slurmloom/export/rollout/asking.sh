# shellcheck shell=sh disable=SC2154,SC2016,SC2034
# How steps.sh runs a step of host.sh on some hosts, and reads their replies. Lists of hosts have a
# name on each line.

quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }
is_yes() { case $1 in [Yy]es | [Tt]rue | 1) ;; *) return 1 ;; esac }
count() { echo $#; }
hosts_where() { awk -F '\t' "$1 { print \$1 }" "$state/hosts"; }
# NAMES NAMES: those of the first that are, or are not, among the second
among() { printf '%s\n--\n%s\n' "$2" "$1" | awk '$1 == "--" { on = 1 } !on { second[$1] = 1 } on && NF && $1 in second'; }
except() { printf '%s\n--\n%s\n' "$2" "$1" | awk '!on { second[$1] = 1 } on && NF && !($1 in second); $1 == "--" { on = 1 }'; }
union() { printf '%s\n%s\n' "$1" "$2" | awk 'NF && !seen[$1]++'; }
brief() { printf '%s\n' "$1" | awk 'NR <= 20 { printf "%s%s", (NR > 1 ? "," : ""), $0 } END { if (NR > 20) printf " and %d more", NR - 20 }'; }

# WORD [FILE]: the hosts that answered so, or what they said after it
who() { awk -v word="$1" '$2 == word && !seen[$1]++ { print $1 }' "${2:-$state/replies}"; }
what() { awk -v word="$1" '$2 == word { sub(/^[^ ]* [^ ]* ?/, ""); if (!seen[$0]++) print }' "${2:-$state/replies}"; }
active() { awk -v daemon="$1" '$2 == "active" && $3 == daemon { print $1 }' "$state/staged"; }

# HOSTS COMMAND [PAYLOAD]. Leaves "HOST WORDS" in $state/replies, and in $failed who did not finish.
ask() {
  asked=$1
  failed=
  : >"$state/replies"
  [ -n "$asked" ] || return 0
  printf '%s\n' "$asked" >"$state/asked"
  awk -F '\t' 'FILENAME == ARGV[1] { asked[$1] = 1; next } $1 in asked && !seen[$3]++ { print $3 }' \
    "$state/asked" "$state/hosts" >"$state/addresses"
  run_on "$state/addresses" "$2" "${3:-}" >"$state/output"
  awk -F '\t' -v other="$state/other" '
    FILENAME == ARGV[1] { asked[$1] = 1; printf "" >other; next }
    FILENAME == ARGV[2] { if ($1 in asked) names[$3] = names[$3] " " $1; next }
    {
      sub(/\r$/, "")
      at = index($0, ": ")
      line = substr($0, at + 2)
      count = split(names[substr($0, 1, at - 1)], list, " ")
      for (i = 1; i <= count; i++)
        if (line ~ /^@slurmloom /) print list[i], substr(line, 12)
        else if (line != "") print list[i], line >other
    }' "$state/asked" "$state/hosts" "$state/output" >"$state/replies"
  failed=$(except "$asked" "$(who "done")")
  [ -n "$failed" ] || return 0
  for host in $(printf '%s\n' "$failed" | head -n 5); do
    cause=$({ awk -v host="$host" '$1 == host && tolower($0) !~ /pass[a-z]*=|token|secret/' "$state/other" | tail -n 2 &&
      awk -v host="$host" '$1 == host && $2 == "error" { $2 = ""; print }' "$state/replies"; } | sed -E 's/^[^ ]* +/  /')
    say "$host failed:
${cause:-  no answer. $(grep -v @slurmloom "$state/output" | tail -n 1)}"
  done
  return 1
}

arguments() {
  for word in "$root$directory" "$run" "$root" "$@"; do printf ' %s' "$(quoted "$word")"; done
}

# HOSTS STEP [ARGUMENT...]
on() {
  these=$1
  shift
  ask "$these" "sh -c $(quoted 'exec sh "$1/.slurmloom/$(uname -n)/$2/deploy/host.sh" "$@"') sh$(arguments "$@")"
}

# As on, for the steps that put things right: a host that gave no answer is asked once more.
insist() {
  on "$@" && return
  [ -z "$(who error)" ] || return 1
  shift
  on "$failed" "$@"
}

# STEP. Sends each set of hosts its files, and leaves every reply in $state/staged.
send() {
  receive='umask 022; to=$1/.slurmloom/$(uname -n)/$2; mkdir -p -m 700 "$to" && tar -xof - -C "$to" && exec sh "$to/deploy/host.sh" "$@"'
  : >"$state/staged"
  unreached=
  sets=$(cut -f 4 "$state/hosts" | sort -u)
  for set in $sets; do
    {
      printf 'deploy/%s\n' site.sh host.sh controller.sh files.tsv changes.tsv hostlist.awk facts.awk changes.awk jobs.awk
      [ "$action" = undo ] || awk -F '\t' -v set=",$set," '$1 == "file" && index("," $2 ",", set) { print $8 }' deploy/files.tsv
    } >"$state/paths"
    # Only a controller needs to know who takes part.
    awk -F '\t' -v set="$set" '$4 == set && $5 ~ /controller/ { needed = 1 } { names[NR] = $1 }
      END { for (i = 1; needed && i <= NR; i++) print names[i] }' "$state/hosts" >"$state/.hosts"
    tar -chf "$state/payload" --verbatim-files-from --no-unquote -T "$state/paths" -C "$state" .hosts ||
      stop "The export is incomplete."
    served=$(awk -F '\t' -v set="$set" '$4 == set { print $6; exit }' "$state/hosts")
    ask "$(hosts_where "\$4 == \"$set\"")" \
      "sh -c $(quoted "$receive") sh$(arguments "$1" "$set" "$served" "$set_aside_local" "${action:--}")" "$state/payload"
    unreached=$(union "$unreached" "$failed")
    cat "$state/replies" >>"$state/staged"
  done
  everyone=$(except "$everyone" "$unreached")
}
