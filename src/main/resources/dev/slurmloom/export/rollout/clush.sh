#!/bin/sh
# shellcheck disable=SC2034,SC2154,SC2317
# Rolls out the export in the folder above with ClusterShell. The steps are in steps.sh.
#
#   sh deploy/clush.sh             does what the change needs, unless that would end a job
#   sh deploy/clush.sh plan        only says what it would do
#   sh deploy/clush.sh undo        goes back to the files before the last rollout
#   sh deploy/clush.sh reconfigure|restart|none    in place of what the change needs
#
#   END_JOBS=yes           goes ahead although jobs would be lost
#   OVERWRITE=yes          goes ahead although the controller's files were edited by hand
#   TOLERANCE=N|N%         how many nodes may fail to come back before it is undone (5%)
#   WAIT=SECONDS           how long they have (60)
#   SKIP=HOSTS             leaves out hosts that are down
#   SET_ASIDE_LOCAL=yes    sets aside a configless host's slurm.conf although it has fetched none
#   CLUSH_OPTIONS=OPTIONS  goes to every clush, such as '-l root'
#   SLURM_ROOT=FOLDER      only installs, under FOLDER, such as a node image
set -uf
[ $# -le 1 ] || { echo "usage: clush.sh [plan|undo|reconfigure|restart|none]" >&2 && exit 2; }
cd "$(dirname "$0")/.." || exit 2
action=${1:-} root=${SLURM_ROOT:-} end_jobs=${END_JOBS:-no} overwrite=${OVERWRITE:-no}
set_aside_local=${SET_ASIDE_LOCAL:-no} tolerance=${TOLERANCE:-5%} wait=${WAIT:-60}
state=$(mktemp -d) || exit 2
run=run-$(date +%Y%m%d%H%M%S)-$$
trap 'rm -rf "$state"' EXIT
# With the terminal gone, the cluster must still be put right.
trap '' PIPE

say() { printf '%s\n' "$*"; }
option() { if [ "$1" = ACTION ]; then echo "clush.sh $2"; else printf '%s=%s\n' "$1" "$2"; fi; }

run_on() {
  # shellcheck disable=SC2086
  if clush -S -u $((wait * 2 + 300)) ${CLUSH_OPTIONS:-} --color=never -w "$(nodeset -f <"$1")" "$2" <"${3:-/dev/null}" 2>&1; then
    # Installing into an image asks no question, so its exit status is answer enough.
    [ -z "$root" ] || sed 's/$/: @slurmloom done/' "$1"
  fi
}

skipped=$(if [ -n "${SKIP:-}" ]; then nodeset --groupsconf deploy/groups.conf -e -S '\n' "$SKIP"; fi) || exit 2
printf '%s\n' "$skipped" |
  awk -F '\t' 'FILENAME != ARGV[2] { skipped[$1] = 1; next } !($1 in skipped || $2 in skipped || $3 in skipped)' \
    - deploy/hosts.tsv >"$state/hosts"

# shellcheck source=steps.sh
. deploy/steps.sh
trap interrupted INT TERM HUP
roll_out
