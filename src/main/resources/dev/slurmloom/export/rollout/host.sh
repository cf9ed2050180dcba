#!/bin/sh
# One step of steps.sh, on one host. Usage: host.sh FOLDER RUN ROOT STEP [ARGUMENT...]
#
# Answers are lines that start with @slurmloom, so that a login shell's noise is never taken for one.
# A version is a folder with a list of paths, and under files/ those of them that exist:
#   next       what this run installs
#   before     what was on the disk when it began
#   baseline   what the daemons run on; it differs from before while an earlier run is pending
#   current    what the last run installed, to tell a hand edit by
#   previous   what that replaced, for undo
set -eu
umask 022
root=$3
step=$4
shift 4
run=$(cd "$(dirname "$0")/.." && pwd)
work=${run%/*}
tab=$(printf '\t')
# shellcheck source=/dev/null
. "$run/deploy/site.sh"
: "${directory:?}"

reply() { printf '\n@slurmloom %s\n' "$*"; }
reply_lines() { printf '\n' && sed 's/^/@slurmloom /'; }
fail() { reply error "$*" && exit 1; }
is_active() { systemctl is-active "$1" >/dev/null 2>&1; }
same() { if [ -f "$1" ] || [ -f "$2" ]; then cmp -s "$1" "$2"; fi; }
access() { stat -L -c '%a %u %g' "$1"; }
lists() { cut -f 3 "$1/list" | grep -qxF -e "$2"; }

# Adds a path to a version: VERSION ROLE PATH TARGET SOURCE
keep() {
  printf '%s\t%s\t%s\n' "$2" "$3" "$4" >>"$1/list"
  [ -f "$5" ] || return 0
  mkdir -p "$(dirname "$1/files$4")" "$(dirname "$1/files$directory/$3")"
  cp -pL "$5" "$1/files$4"
  # Where the folder has only a link to the file, an Include names the link.
  [ "$3" = - ] || [ -e "$1/files$directory/$3" ] || cp -pL "$5" "$1/files$directory/$3"
}

new_version() { mkdir -p "$1/files" && : >"$1/list"; }

stage_file() {
  [ "$(sha256sum <"$run/$path")" = "$hash  -" ] || fail "$path is damaged: its hash is not the manifest's"
  chmod "$mode" "$run/$path"
  [ "$owner" = root ] || chown -- "$owner" "$run/$path" || fail "there is no user $owner to own $path"
  if [ -f "$root$target" ] && [ "$mode" != 0600 ] && [ "$mode" != 0700 ]; then
    chown --reference="$root$target" "$run/$path" 2>/dev/null || true
    # What the site keeps private stays so, unless users' commands must read it.
    case $readers$(stat -L -c %a "$root$target") in daemons*[0-3]) chmod --reference="$root$target" "$run/$path" ;; esac
  fi
  keep "$run/next" "$role" "$path" "$target" "$run/$path"
}

stage_export() {
  new_version "$run/next"
  while IFS=$tab read -r kind sets hash mode owner readers role path target; do
    case ,$sets, in *,"$1",*) ;; *) continue ;; esac
    case $kind in
      file) stage_file ;;
      overriding) keep "$run/next" "$role" - "$target" '' ;;
      dropped)
        [ ! -f "$root$target" ] || [ "$(sha256sum <"$root$target")" != "$hash  -" ] ||
          keep "$run/next" "$role" - "$target" ''
        ;;
    esac
  done <"$run/deploy/files.tsv"
  [ -f "$work/current/list" ] || return 0
  # Hosts may share the folder, so a file that another one needs stays.
  awk -F '\t' -v served="$2" '
    FILENAME == ARGV[1] { if ($1 == "file" && served != "yes") wanted[$9] = 1; next }
    FILENAME == ARGV[2] { wanted[$3] = 1; next }
    !($3 in wanted)' "$run/deploy/files.tsv" "$run/next/list" "$work/current/list" >"$run/dropped"
  while IFS=$tab read -r role path target; do
    [ ! -f "$work/current/files$target" ] || keep "$run/next" "$role" - "$target" ''
  done <"$run/dropped"
}

refuse_to_strand() {
  [ ! -e "$root$directory/slurm.conf" ] || [ -e "$root/run/slurm/conf/slurm.conf" ] ||
    fail "has its own slurm.conf, and has fetched none from the controller"
}

take_stock() {
  new_version "$run/before"
  while IFS=$tab read -r role path target; do
    keep "$run/before" "$role" "$path" "$target" "$root$target"
  done <"$run/next/list"
  if [ -e "$work/pending" ]; then
    reply pending "$(cat "$work/pending")"
    cp -a "$work/previous" "$run/baseline"
    while IFS=$tab read -r role path target; do
      lists "$run/baseline" "$target" || keep "$run/baseline" "$role" "$path" "$target" "$root$target"
    done <"$run/next/list"
  else
    cp -a "$run/before" "$run/baseline"
  fi
}

report_files() {
  while IFS=$tab read -r role path target; do
    next=$run/next/files$target
    if ! same "$next" "$root$target"; then
      if [ -f "$next" ]; then reply installs "$target"; else reply sets-aside "$target"; fi
      reply changed "$role"
    elif [ -f "$next" ] && [ "$(access "$next")" != "$(access "$root$target")" ]; then
      reply installs "$target"
    fi
    same "$next" "$run/baseline/files$target" || reply changed "$role"
  done <"$run/next/list"
  awk -F '\t' '$1 == "foreign" { print $9 }' "$run/deploy/files.tsv" | while IFS= read -r target; do
    [ ! -e "$root$target" ] || lists "$run/next" "$target" || reply foreign "$target"
  done
}

# Whether the export makes the same edit: it has each line that was added, and none that was taken out.
takes_over() {
  [ -f "$1" ] && [ -f "$2" ] && [ -f "$3" ] && awk '
    FILENAME == ARGV[1] { shipped[$0] = 1; next }
    FILENAME == ARGV[2] { edited[$0] = 1; next }
    { exported[$0] = 1 }
    END {
      for (line in edited) if (!(line in shipped)) { edits++; if (!(line in exported)) exit 1 }
      for (line in shipped) if (!(line in edited)) { edits++; if (line in exported) exit 1 }
      exit !edits
    }' "$1" "$2" "$3"
}

report_hand_edits() {
  [ -f "$work/current/list" ] || return 0
  while IFS=$tab read -r role path target; do
    shipped=$work/current/files$target
    next=$run/next/files$target
    if same "$shipped" "$target" || same "$next" "$target" || ! lists "$run/next" "$target" ||
      takes_over "$shipped" "$target" "$next" ||
      { [ -e "$work/pending" ] && same "$work/previous/files$target" "$target"; }; then
      continue
    fi
    reply edited "$target"
    # Any other file may hold a secret in a form that is not known.
    case $role in slurm.conf | topology.* | gres.conf | cgroup.conf) ;; *) continue ;; esac
    diff -N "$shipped" "$target" | awk '/^[<>]/ {
      secret = tolower($0) ~ /pass|token|secret|key|:\/\/[^ ]*@/ || ($0 !~ /[=:]/ && tolower($0) !~ /^. *(#|include|$)/)
      print "edited  ", (/^</ ? "-" : "+") (secret ? " (a line that may hold a secret)" : substr($0, 2))
    }' | reply_lines
  done <"$work/current/list"
}

own_conf() {
  for conf in "$directory/slurm.conf" /run/slurm/conf/slurm.conf; do
    [ ! -f "$conf" ] || return 0
  done
  return 1
}

report_daemons() {
  ! is_active slurmd || reply active slurmd
  ! is_active slurmctld || reply active slurmctld
  own_conf || reply no-files
  ! own_conf || reply controllers "$(grep -iE '^[[:space:]]*(SlurmctldHost|ControlMachine|BackupController|Include)' "$conf" | cksum)"
}

# Makes the disk hold a version. A file that must go is renamed, unless it is the copy in $2.
apply() {
  while IFS=$tab read -r role path target; do
    wanted=$1/files$target
    if [ -f "$wanted" ]; then
      mkdir -p "$(dirname "$root$target")"
      file=$(readlink -f "$root$target")
      if cmp -s "$wanted" "$file"; then
        [ "$(access "$wanted")" != "$(access "$file")" ] || continue
      elif [ -e "$file" ]; then
        cp -p --backup=numbered "$file" "$file.$(date +%Y-%m-%d@%H:%M:%S)~"
      fi
      fresh=$(mktemp "$file.XXXXXX")
      { cp -p "$wanted" "$fresh" && mv "$fresh" "$file"; } || { rm -f "$fresh" && fail "cannot write $target"; }
      cmp -s "$wanted" "$file" || fail "$target is not what was written"
    elif [ $# = 2 ] && cmp -s "$2/files$target" "$root$target"; then
      rm -f "$root$target"
    elif [ -e "$root$target" ]; then
      mv --backup=numbered "$root$target" "$root$target.set-aside" || [ ! -e "$root$target" ]
    fi
  done <"$1/list"
}

record() {
  rm -rf "${work:?}/$1"
  mkdir -m 700 "$work/$1"
  cp -a "$2/list" "$2/files" "$work/$1"
}

move_records() {
  for version in current previous; do
    rm -rf "${2:?}/$version"
    [ ! -d "$1/$version" ] || mv "$1/$version" "$2/$version"
  done
}

leave() {
  rm -rf "$run"
  rmdir "$work" "${work%/*}" 2>/dev/null || true
}

case $step in
  image) # SET SERVED SET_ASIDE_LOCAL ACTION
    trap leave EXIT
    [ "$2" = no ] || [ "$3" = yes ] || refuse_to_strand
    stage_export "$1" "$2"
    take_stock
    report_files
    [ "$4" = plan ] || apply "$run/next"
    ;;
  stage) # SET SERVED SET_ASIDE_LOCAL ACTION
    # The newest run wins: an earlier one that still goes on fails at its next step.
    [ "$4" = plan ] || for other in "$work"/run-*; do [ "$other" = "$run" ] || rm -rf "$other"; done
    if [ "$4" != undo ]; then
      [ "$2" = no ] || [ "$3" = yes ] || refuse_to_strand
      stage_export "$1" "$2"
    elif [ -f "$work/previous/run" ]; then
      cp -a "$work/previous" "$run/next"
      reply last-run "$(cat "$work/previous/run")"
    else
      new_version "$run/next"
    fi
    take_stock
    report_files
    report_daemons
    ;;
  hand-edits) report_hand_edits ;;
  install) # ACTIVATION
    if [ ! -e "$work/pending" ]; then
      mkdir -p "$work/earlier" && chmod 700 "$work/earlier"
      move_records "$work" "$work/earlier"
    fi
    echo '*' >"${work%/*}/.gitignore"
    record previous "$run/baseline"
    echo "${run##*/}" >"$work/previous/run"
    echo "$1" >"$work/pending"
    : >"$run/installed"
    record current "$run/next"
    apply "$run/next"
    ;;
  put-back)
    if [ -e "$run/installed" ]; then
      apply "$run/baseline" "$run/next"
      move_records "$work/earlier" "$work"
      rm -f "$work/pending"
    fi
    ;;
  systemctl) systemctl "$@" ;;
  finish)
    echo '*' >"${work%/*}/.gitignore"
    [ -e "$run/installed" ] || record current "$run/next"
    [ "$1" = pending ] || rm -rf "$work/pending" "$work/earlier"
    leave
    ;;
  leave) leave ;;
  *)
    # shellcheck source=controller.sh
    . "$run/deploy/controller.sh"
    ;;
esac
reply "done"
