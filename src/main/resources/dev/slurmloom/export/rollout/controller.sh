# shellcheck shell=sh disable=SC2154
# The steps of host.sh that talk to slurmctld.

reason='slurmloom rollout'
closed=$work/closed
# A profile may narrow what the commands list, or send them to another cluster.
for name in $(env | sed -nE 's/^((SQUEUE|SCONTROL|SLURM)_[A-Z_]*)=.*/\1/p'); do unset "$name"; done
export directory nested_includes SLURM_TIME_FORMAT=standard

slurm() { SLURM_CONF=$conf timeout 60 "$@"; }
# Not by ping, which waits for every backup too.
responds() { SLURM_CONF=$conf timeout 20 scontrol -a -o show partition >/dev/null 2>&1; }
ping() { slurm scontrol ping 2>/dev/null | sed -nE 's/^Slurmctld\(.*\) at (.*) is UP$/\1/p'; }

# While new files wait to be activated, only the old ones may say where slurmctld listens.
answers() {
  own_conf && responds && return
  conf=$run/baseline/files$directory/slurm.conf
  [ -e "$work/pending" ] && [ -f "$conf" ] && responds
}

runs_on_its_files() { ! slurm scontrol show config | grep -q '^HASH_VAL *= Different'; }

# NAME STATE
read_partitions() {
  slurm scontrol -a -o show partition >"$run/shown"
  sed -nE 's/^PartitionName=([^ ]*) .* State=([A-Z]*).*/\1 \2/p' "$run/shown" >"$run/partitions"
}

# NAME STATE RELEASE STARTED OURS, where OURS tells whether a rollout drained it
read_nodes() {
  slurm scontrol -a -o show nodes >"$run/shown"
  awk -v reason=" Reason=$reason" '
    function field(key) {
      return match(" " $0, " " key "=[^ ]+") ? substr($0, RSTART + length(key) + 1, RLENGTH - length(key) - 2) : "-"
    }
    /^NodeName=/ {
      print field("NodeName"), field("State"), substr(field("Version"), 1, 5), field("SlurmdStartTime"), (index($0, reason) ? "ours" : "-")
    }' "$run/shown" >"$run/nodes"
}

# OLD NEW [FOLDER of live nodes and partitions]
compare() {
  old=$run/$1 new=$run/$2 table=$run/deploy/changes.tsv live=${3:-/nonexistent} \
    releases=$(cat "$run/releases") changed_files=$(cat "$run/changed") action=$(cat "$run/action") \
    awk -f "$run/deploy/hostlist.awk" -f "$run/deploy/facts.awk" -f "$run/deploy/changes.awk"
}

# Before 26.05 a running job also ends with any other partition that it was submitted to, though
# squeue's columns show only the one that it runs in. Prints: JOB PARTITION
other_partitions() {
  grep -q '^risk in-partition' "$1" && awk '$1 == "SLURM_VERSION" { exit $3 + 0 >= 26.05 }' "$run/config" || return 0
  [ -s "$run/queue" ] || return 0
  if slurm squeue --local -a --json 2>/dev/null | tr ',{}' '[\n*]' >"$run/shown" && grep -q priority_by_partition "$run/shown"; then
    awk -F '"' '$2 == "job_id" { job = substr($3, 2) + 0 } $2 == "partition" { print job, $4 }' "$run/shown"
  else
    # Older releases show it nowhere but in their saved state, without the job's number.
    saved=$(sed -nE 's/^StateSaveLocation *= //p' "$run/config")/job_state
    [ ! -f "$saved" ] || tr -c '[:graph:]' '\n' <"$saved" | grep , | tr , '\n' | sort -u | sed 's/^/unknown /'
  fi
}

report_jobs() {
  grep -q '^risk' "$1" || return 0
  slurm squeue --local -a -h -o '%i|%T|%P|%N|%n|%x|%A' >"$run/queue" || fail "squeue failed"
  other_partitions "$1" >"$run/other-partitions"
  awk -f "$run/deploy/hostlist.awk" -f "$run/deploy/jobs.awk" "$1" "$run/other-partitions" "$run/queue" >"$run/lost"
  reply_lines <"$run/lost"
}

# STATE_WORDS...; the names are in $run/names
update_nodes() {
  [ ! -s "$run/names" ] || slurm scontrol update "NodeName=$(slurm scontrol show hostlist "$run/names")" "$@"
}

# Keeps new jobs away from what a plan puts at risk. The kinds of risk to leave open are in $2.
close() {
  read_partitions
  read_nodes
  touch "$closed"
  awk -v open=" $2 " -v closed="$closed" '
    FILENAME == ARGV[1] {
      if ($1 == "risk" && !index(open, " " $2 " ")) { risk[$2] = 1; named[$2, $3] = 1 }
      if ($1 == "state") { old[$2] = $3; new[$2] = $4 }
      next
    }
    FILENAME == ARGV[2] { noted[$1] = 1; next }
    {
      hit = "all" in risk || ("in-partition", $1) in named
      queues = $2 ~ /^(UP|DOWN)$/ && !hit && !("naming-nodes" in risk)
      starts = $2 ~ /^(UP|DRAIN)$/ && !hit && !("running" in risk)
      state = queues ? (starts ? "UP" : "DOWN") : (starts ? "DRAIN" : "INACTIVE")
      # Reading the files again would also undo a state that an admin has set with scontrol.
      if (!($1 in noted) && (state != $2 || ($1 in old && old[$1] != $2)))
        print $1, $2, (old[$1] == new[$1] ? $2 : new[$1]) >>closed
      if (state != $2) print $1, state
    }' "$1" "$closed" "$run/partitions" >"$run/states"
  set_states
  awk 'FILENAME == ARGV[1] { if ($1 == "risk" && $2 == "on-nodes") named[$3] = 1; next }
    $1 in named && $2 !~ /DOWN|DRAIN|FAIL|FUTURE/ { print $1 }' "$1" "$run/nodes" >"$run/names"
  update_nodes State=DRAIN "Reason=$reason"
}

set_states() {
  while read -r partition state; do
    slurm scontrol update "PartitionName=$partition" "State=$state" </dev/null
  done <"$run/states"
}

# Gives the partitions the states that they had, or that the new files give them.
restore_partitions() {
  read_partitions
  awk -v column="$([ -e "$closed.activated" ] && echo 3 || echo 2)" '
    FILENAME == ARGV[1] { wanted[$1] = $column; next }
    $1 in wanted && wanted[$1] != $2 { print $1, wanted[$1] }' "$closed" "$run/partitions" >"$run/states"
  set_states
}

reopen() {
  [ -e "$closed" ] || return 0
  restore_partitions
  read_nodes
  awk '$5 == "ours" && $2 !~ /INVAL/ { print $1 }' "$run/nodes" >"$run/names"
  update_nodes State=UNDRAIN
  rm -f "$closed" "$closed.activated"
  # Slurm takes an undrained node for silent until its next ping.
  for _ in 1 2 3 4 5 6 7 8 9 10; do
    read_nodes
    awk 'FILENAME == ARGV[1] { named[$1] = 1; next } $1 in named && $2 ~ /NOT_RESP/ { exit 1 }' \
      "$run/names" "$run/nodes" && break
    sleep 1
  done
}

# What going back would put at risk stays closed until the nodes are seen to be back.
hold() {
  [ -e "$closed" ] || return 0
  : >"$closed.activated"
  grep -v '^state' "$run/plan-back" >"$run/plan-held" || true
  close "$run/plan-held" naming-nodes
  awk 'FILENAME == ARGV[1] { if ($1 == "risk" && $2 ~ /^(all|running|in-partition)$/) held[$3] = 1; next }
    FILENAME == ARGV[2] { state[$1] = $2; next }
    $1 in state && state[$1] != $3 && !($1 in held) && !("-" in held) { print $1, $3 }' \
    "$run/plan-held" "$run/partitions" "$closed" >"$run/states"
  set_states
}

await_controller() {
  deadline=$(($(date +%s) + $1))
  until own_conf && responds; do
    is_active slurmctld || fail "slurmctld has stopped; see its log"
    [ "$(date +%s)" -lt "$deadline" ] || fail "slurmctld does not answer after $1 s"
    sleep 1
  done
}

# A node's state is stale until its slurmd registers anew, which shows in its time of start.
# Before 23.11 a reconfigure does not start slurmd again, so there the state must do.
# Prints: waiting|missing NODE STATE
nodes_not_back() {
  read_nodes
  awk -v activation="$1" -v lost=",$2," -v wanted="$3" '
    FILENAME == ARGV[1] { if ($1 == wanted || $1 == "in-service") started[$2] = $3; next }
    $1 in started {
      fresh = $4 != "None" && ($4 != started[$1] || (activation == "reconfigure" && $3 + 0 < 23.11))
      if ($2 ~ /INVAL/ && fresh) print "missing", $1, $2
      else if (index(lost, "," $1 ",")) print "missing", $1, "(a step failed there)"
      else if ($2 ~ /DOWN|NOT_RESP|\*|UNKNOWN|INVAL/ || ($2 ~ /DRAIN/ && $5 != "ours")) print "waiting", $1, $2
      else if (!fresh) print "waiting", $1, "(slurmd has not taken up the files)"
    }' "$run/expected" "$run/nodes"
}

# ACTIVATION FAILED_NODES KIND SECONDS
await_nodes() {
  deadline=$(($(date +%s) + $4))
  while
    nodes_not_back "$1" "$2" "$3" >"$run/not-back"
    grep -q '^waiting' "$run/not-back" && [ "$(date +%s)" -lt "$deadline" ]
  do
    touch "$run/alive"
    sleep 0.5
    [ "$3" = added ] || resume_invalid
  done
}

# Slurm leaves a node drained once it has registered with files that do not fit it.
resume_invalid() {
  [ -s "$run/invalid" ] || return 0
  awk 'FILENAME == ARGV[1] { invalid[$1] = 1; next }
    $1 in invalid && $2 ~ /DRAIN|DOWN/ && $2 !~ /INVAL|NOT_RESP/ && $5 != "ours" { print $1 }' \
    "$run/invalid" "$run/nodes" >"$run/names"
  update_nodes State=RESUME
}

note_nodes_in_service() {
  awk 'FILENAME == ARGV[1] { taking_part[$1] = 1; next }
    FILENAME == ARGV[2] { if ($1 == "added" && $2 in taking_part) print "added", $2, "None"; next }
    $1 in taking_part && $2 !~ /DOWN|DRAIN|FAIL|FUTURE|INVAL|NOT_RESP|POWER|REBOOT|UNKNOWN|[*~#%]/ { print "in-service", $1, $4 }' \
    "$run/.hosts" "$run/plan" "$run/nodes" >"$run/expected"
}

plan() {
  echo "$1" >"$run/action"
  shift
  echo "$*" >"$run/changed"
  echo "$releases" >"$run/releases"
  : >"$run/partitions"
  : >"$run/nodes"
  [ -f "$run/baseline/files$directory/slurm.conf" ] || reply first-install
  in_force=baseline
  if answers; then
    reply answers
    ping | sed 's/^/up /' | reply_lines
    [ "$(cat "$run/action")" = plan ] || reopen
    read_partitions
    read_nodes
    slurm scontrol show config >"$run/config"
    # The daemons know their releases better than the design does.
    { sed -nE 's/^SLURM_VERSION *= ([0-9]+\.[0-9]+).*/\1/p' "$run/config" && cut -d ' ' -f 3 "$run/nodes"; } |
      grep -E '^[0-9]+\.[0-9]+$' | sort -u >"$run/live-releases" && mv "$run/live-releases" "$run/releases"
    if grep -q '^HASH_VAL *= Different' "$run/config"; then
      [ -e "$work/pending" ] || reply runs-on-other-files
    elif [ "$conf" = "$directory/slurm.conf" ] && ! same "$conf" "$run/baseline/files$conf"; then
      in_force=before
    fi
  fi
  compare "$in_force" next "$run" >"$run/plan"
  [ ! -e "$work/pending" ] || [ "$in_force" = before ] || compare before next >>"$run/plan"
  compare next baseline >"$run/plan-back"
  grep -E '^(takes|added|removed|new-controller|configless)' "$run/plan" | sort -u | reply_lines
  ! grep -q '^risk' "$run/plan" || reply can-end-jobs
  [ ! -s "$run/config" ] || report_jobs "$run/plan"
}

# Reopens the cluster if the rollout is killed, or its machine is cut off.
watch() {
  while sleep 5 && [ -e "$run/alive" ]; do
    if [ $(($(date +%s) - $(stat -c %Y "$run/alive"))) -gt "$1" ] && answers; then
      reopen
      break
    fi
  done
}

[ "$step" = watch ] || touch "$run/alive"
case $step in
  ping) ! own_conf || ping | sed 's/^/up /' | reply_lines ;;
  plan) plan "$@" ;;
  watch) watch "$1" ;;
  close) # SECONDS_OF_SILENCE
    answers || fail "slurmctld no longer answers"
    read_nodes
    note_nodes_in_service
    reply in-service "$(grep -c '^in-service' "$run/expected" || true)"
    nohup sh "$0" - - '' watch "$1" </dev/null >/dev/null 2>&1 &
    close "$run/plan" ''
    report_jobs "$run/plan"
    # Times of start are in whole seconds.
    sleep 1
    ;;
  reconfigure) # SECONDS
    own_conf
    [ -e "$closed" ] || [ -e "$run/going-back" ] || fail "the cluster was reopened meanwhile, so jobs may have arrived"
    SLURM_CONF=$conf timeout $(($1 + 30)) scontrol reconfigure || fail "scontrol reconfigure failed; see slurmctld's log"
    await_controller "$1"
    [ -e "$run/going-back" ] || hold
    ;;
  start) # SECONDS
    systemctl start slurmctld || fail "slurmctld does not start; see its log"
    await_controller "$1"
    [ -e "$run/going-back" ] || hold
    ;;
  check) # SECONDS ACTIVATION FAILED_NODES
    await_controller "$1"
    if [ -e "$run/expected" ]; then
      await_nodes "$2" "$3" "$([ -e "$run/going-back" ] && echo in-service || echo added)" "$1"
      awk '/INVAL/ { print $2 }' "$run/not-back" >>"$run/invalid"
      awk 'FILENAME == ARGV[1] { kind[$2] = $1; next } { $1 = kind[$2] == "added" ? "not-started" : "not-back"; print }' \
        "$run/expected" "$run/not-back" | reply_lines
    fi
    ;;
  close-to-go-back)
    : >"$run/going-back"
    if own_conf && responds && runs_on_its_files && [ -e "$closed.activated" ]; then
      close "$run/plan-held" ''
      report_jobs "$run/plan-back"
      if [ -e "$run/expected" ]; then
        awk 'FILENAME == ARGV[1] { started[$1] = $4; next } $2 in started { $3 = started[$2] } 1' \
          "$run/nodes" "$run/expected" >"$run/names" && mv "$run/names" "$run/expected"
      fi
      sleep 1
    fi
    ;;
  reopen) # old|new
    [ "$1" = new ] || rm -f "$closed.activated"
    [ ! -e "$closed" ] || answers || fail "slurmctld does not answer"
    reopen
    ;;
  *) fail "there is no step $step" ;;
esac
