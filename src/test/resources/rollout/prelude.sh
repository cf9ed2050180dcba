# shellcheck shell=bash disable=SC2029
# What the scripts of LiveCluster can call. Lines of NAME=VALUE are their results.

# TOOL EXPORT [ACTION]; options are clush.sh's variables
roll_out() {
  if [[ $1 == clush ]]; then
    sh "$2/deploy/clush.sh" ${3:+"$3"}
  else
    ansible-playbook --become -i "$2/deploy/inventory.yml" "$2/deploy/playbook.yml" ${3:+-e "slurm_action=$3"} \
      ${END_JOBS:+-e slurm_end_jobs=true} ${OVERWRITE:+-e slurm_overwrite=true} ${WAIT:+-e "slurm_wait=$WAIT"} \
      ${TOLERANCE:+-e "slurm_tolerance=$TOLERANCE"} ${SKIP:+--limit "!$SKIP"} | grep -vE '^(skipping|ok|included|TASK|$)'
    return "${PIPESTATUS[0]}"
  fi
} </dev/null 2>&1

submit() { ssh head "sbatch --parsable -o /dev/null $* --wrap 'exec sleep 900'" 2>/dev/null | grep -x '[0-9]*' >>submitted; }
await_running() { until (($(ssh head squeue -h -t R | grep -cv '^Maint') >= $1)) || ((SECONDS > 60)); do sleep 0.3; done; }
await_scheduler() { while ssh head squeue -h -t PD -o %r | grep -qx None && ((SECONDS < 90)); do sleep 0.3; done; }

# The submitted jobs that have ended, or gone back to the queue.
lost() {
  ssh head scontrol -o show job | awk '/JobState=(RUNNING|PENDING)/ && /Restarts=0/ { print substr($1, 7) }' >alive
  touch submitted
  grep -vxFf alive submitted | xargs
}

# HOST N [onwards]: its Nth step fails, since each step starts by asking for the host's name.
fail_step() {
  cat >"$CLUSTER/$1/opt/uname" <<SCRIPT
#!/bin/sh
if [ "\$1" = -n ]; then
  echo >>/tmp/steps
  if [ \$(wc -l </tmp/steps) $([[ ${3:-} ]] && echo -ge || echo -eq) $2 ]; then echo /dev/null/broken; exit 1; fi
fi
exec /usr/bin/uname "\$@"
SCRIPT
  chmod +x "$CLUSTER/$1/opt/uname"
}

holders() { for host in "$CLUSTER"/*; do ! cmp -s "$1/slurm.conf" "$host/etc/slurm/slurm.conf" || echo "${host##*/}"; done | xargs; }

report() {
  echo "lost=$(lost)"
  echo "answers=$(ssh head timeout 20 squeue >/dev/null && echo 1 || echo 0)"
  echo "closed=$(ssh head "sinfo -h -a -o '%R %a'" | awk 'NF == 2 && $2 != "up" { print $1 }' | xargs)"
  echo "out=$(ssh head "sinfo -h -N -o '%N %T'" | awk 'NF == 2 && $2 !~ /^(idle|mixed|allocated|completing|planned)[-+]?$/ { print $1 }' | sort -u | xargs)"
}
