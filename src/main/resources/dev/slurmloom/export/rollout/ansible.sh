#!/bin/sh
# shellcheck disable=SC2034,SC2154,SC2317
# Tells playbook.yml the next step of steps.sh. Usage: ansible.sh FOLDER, with the last step's
# output on standard input, and the options in the environment.
#
# A playbook cannot be called back, so each call runs the steps from the start on the outputs kept
# in FOLDER, and stops at the first step that has none. It prints a line each for the next command's
# payload, the command and its hosts, or else "exit STATUS"; and then what is new to say, or after a
# failure all that was said.
set -uf
cd "$(dirname "$0")/.." || exit 2
state=$1
run=run-${state##*.}
kept=$(find "$state" -name 'output-*' | wc -l)
if [ -e "$state/hosts" ]; then
  kept=$((kept + 1))
  cat >"$state/output-$kept"
else
  awk -F '\t' 'FILENAME != ARGV[2] { playing[$1] = 1; next } $1 in playing' - deploy/hosts.tsv >"$state/hosts"
fi
replayed=0
: >"$state/said"
exec 3>&1 2>>"$state/said"
: >"$state/said-earlier"
trap 'status=$?; echo "exit $status" >&3; [ $status = 0 ] || cat "$state/said-earlier" >&3; cat "$state/said" >&3; exit 0' EXIT

say() {
  if [ "$replayed" -lt "$kept" ]; then file=said-earlier; else file=said; fi
  printf '%s\n' "$*" >>"$state/$file"
}

option() {
  case $1 in
    SKIP) echo "--limit '!$2'" ;;
    *) printf -- '-e slurm_%s=%s\n' "$(echo "${1#SLURM_}" | tr '[:upper:]' '[:lower:]')" "$(echo "$2" | sed 's/^yes$/true/')" ;;
  esac
}

run_on() {
  replayed=$((replayed + 1))
  if [ "$replayed" -le "$kept" ]; then
    cat "$state/output-$replayed"
    return
  fi
  trap - EXIT
  {
    printf '%s\n' "${3:--}" "$2"
    awk -F '\t' 'FILENAME == ARGV[1] { asked[$1] = 1; next } $1 in asked && !seen[$3]++ { print $1 }' \
      "$state/asked" "$state/hosts" | paste -sd ' '
    cat "$state/said"
  } >&3
  exit 0
}

# shellcheck source=steps.sh
. deploy/steps.sh
roll_out
