#!/bin/sh
# One step of clush.sh, on one host. Usage: host.sh STEP SET [ROOT]
set -eu
umask 022
@DATA@
step=$1
set=$2
root=${3:-}
work=$root$directory/.slurmloom

has_hash() {
  [ "$(sha256sum < "$2")" = "$1  -" ] || { printf 'wrong hash: %s\n' "$2" >&2; exit 1; }
}

stage_file() {
  mkdir -p "$(dirname "$work/staged$3")"
  cp "$work/received/$2" "$work/staged$3"
  has_hash "$1" "$work/staged$3"
}

install_file() {
  mkdir -p "$(dirname "$root$3")"
  file=$(readlink -f "$root$3")
  if ! cmp -s "$work/staged$3" "$file"; then
    [ ! -e "$file" ] || cp -p --backup=numbered "$file" "$file.$(date +%Y-%m-%d@%H:%M:%S)~"
    install -m "$4" "$work/staged$3" "$file.$$"
    mv "$file.$$" "$file"
  fi
  chmod "$4" "$file"
  [ "$5" = root ] || chown -- "$5" "$file"
  has_hash "$1" "$file"
}

set_aside() {
  [ ! -e "$root$1" ] || mv --backup=numbered "$root$1" "$root$1.set-aside"
}

case $step in
  stage)
    each_file stage_file
    if served && [ -e "$root$directory/slurm.conf" ] && [ ! -e "$root/run/slurm/conf/slurm.conf" ]; then
      echo "has its own slurm.conf, and has fetched none from the controller" >&2
      exit 1
    fi ;;
  install)
    each_file install_file
    each_absent set_aside ;;
esac
