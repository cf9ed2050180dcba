#!/bin/sh
# Rolls out the export in the folder above with ClusterShell, as playbook.yml does with Ansible.
# Every host finishes each step before any starts the next, and one failure stops them all.
#
#   sh deploy/clush.sh [reconfigure|restart|none]    in place of what the change needs
#
#   SKIP=HOSTS             leaves out hosts that are down
#   CLUSH_OPTIONS=OPTIONS  goes to every clush, such as '-l root'
#   SLURM_ROOT=FOLDER      puts every path under FOLDER, such as a node image
set -eu
@DATA@
action=${1:-}
case $action in
  '' | reconfigure | restart | none) ;;
  *) echo "usage: clush.sh [reconfigure|restart|none]" >&2; exit 2 ;;
esac
cd "$(dirname "$0")/.."

quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }
root=$(quoted "${SLURM_ROOT:-}")
work=$root$(quoted "$directory/.slurmloom")
environment="env SLURM_CONF=$root$(quoted "$directory/slurm.conf")"

hosts() { nodeset --groupsconf deploy/groups.conf -f "$1&@rollout" ${SKIP:+-x "$SKIP"}; }

# Runs a command on a group, unless it is empty. Further arguments go to clush.
on() {
  nodes=$(hosts "$1")
  command=$2
  shift 2
  [ -z "$nodes" ] || clush -S ${CLUSH_OPTIONS:-} "$@" -w "$nodes" "$command"
}

echo "Putting every file on every host, and checking the hashes"
for set in $sets; do
  pack "$set" | on "@$set" "mkdir -p $work/received && chmod 700 $work && tar -xof - -C $work/received &&
    sh $work/received/deploy/host.sh stage $set $root" -b
done

needed=$(on @controller "sh $work/received/deploy/needs.sh $root" -n -N)
if [ -z "$action" ]; then
  case $needed in
    *losing-jobs*)
      echo "A change of SelectType loses every job, and one of ClusterName or StateSaveLocation needs" >&2
      echo "the saved state seen to first (slurmloom diff says how). To go ahead, run: clush.sh restart" >&2
      exit 1
      ;;
    *restart*) action=restart ;;
    *) action=reconfigure ;;
  esac
fi
case "$needed $action" in *restart*) on @controller "touch $work/restart-due" -n -b ;; esac

if [ "$action" = restart ]; then
  echo "Stopping slurmctld"
  on @controller "$environment systemctl stop slurmctld" -n -b
fi

echo "Installing the files, keeping a backup of each that changes"
for set in $sets; do
  on "@$set" "sh $work/received/deploy/host.sh install $set $root" -n -b
done

case $action in
  reconfigure)
    echo "Reconfiguring"
    for host in $controllers; do
      if [ -n "$(hosts "$host")" ]; then
        on "$host" "$environment scontrol reconfigure" -n -b
        break
      fi
    done ;;
  restart)
    echo "Restarting slurmd and starting slurmctld"
    on '@compute!@served' "$environment systemctl restart slurmd" -n -b
    on @controller "$environment systemctl start slurmctld" -n -b
    on '@compute&@served' "$environment systemctl restart slurmd" -n -b ;;
esac

if [ "$action" = none ]; then
  on @rollout "rm -r $work/received && rm -rf $work/staged" -n -b
else
  on @rollout "rm -rf $work" -n -b
fi
