# shellcheck shell=sh disable=SC2154,SC2016
# The steps of a rollout, for ClusterShell and Ansible alike. Every host finishes each step before
# any starts the next. The script that sources this one gives:
#
#   run_on ADDRESSES COMMAND [PAYLOAD]  runs a command, and prints "ADDRESS: LINE" for its output
#   say TEXT                            tells the admin
#   option NAME VALUE                   spells an option as the admin would type it
#   state, run                          a scratch folder, and this run's name
#   action, root, end_jobs, overwrite, set_aside_local, tolerance, wait
#
# and in $state/hosts the lines of hosts.tsv that take part.

# shellcheck source=/dev/null
. deploy/site.sh
# shellcheck source=asking.sh
. deploy/asking.sh
phase=start
strays=

# Ends a run that has installed nothing.
stop() {
  trap '' INT TERM HUP
  [ "$phase" != closed ] || insist "$lead" reopen old || say "$still_closed"
  [ "$phase" = start ] || on "$(union "$everyone" "$unreached")" leave >/dev/null
  say "$* Nothing was changed."
  exit 1
}
still_closed='Partitions or nodes that the rollout closed are still closed. The next run reopens them.'

# WORD TEXT: a line for each file, with its hosts
tell_files() {
  lines=$(awk -v word="$1" -v text="$2" '$2 == word {
      host = $1; sub(/^[^ ]* [^ ]* /, "")
      if (++hosts[$0] <= 5) names[$0] = names[$0] (hosts[$0] > 1 ? "," : "") host
    }
    END { for (file in hosts) print "  " text, file, "on", names[file] (hosts[file] > 5 ? " and " hosts[file] - 5 " more" : "") }' \
    "$state/staged" | sort)
  [ -z "$lines" ] || say "$lines"
}

tell_changes() {
  tell_files installs Installs
  tell_files sets-aside 'Sets aside'
  tell_files foreign 'Not in the design, and left alone:'
}

tell_jobs() {
  say "$(awk '$2 == "job" { id = $3; sub(/^[^ ]* [^ ]* [^ ]* /, ""); ids[$0] = ids[$0] " " id }
    END { for (why in ids) print "Jobs that would be lost, because " why ":" ids[why] }' "$state/replies" | sort)"
}

check_options() {
  case $action in
    '' | reconfigure | restart | none | plan | undo) ;;
    *) say "The action must be plan, undo, reconfigure, restart or none." && exit 2 ;;
  esac
  case ${tolerance%\%} in '' | *[!0-9]* | 0?*) say "$(option TOLERANCE "$tolerance") is neither a number of nodes nor a share such as 5%." && exit 2 ;; esac
  case $wait in '' | *[!0-9]* | 0?*) say "$(option WAIT "$wait") is not a number of seconds." && exit 2 ;; esac
  if is_yes "$set_aside_local"; then set_aside_local=yes; else set_aside_local=no; fi
  [ -s "$state/hosts" ] || stop "There is no host to roll out to."
  [ "$action" = undo ] || sha256sum --quiet -c SHA256SUMS >&2 || stop "The export's files do not match SHA256SUMS. Export again."
}

install_into_image() {
  case $action in reconfigure | restart | undo) say "An image has no daemons, so $action does not go with $(option SLURM_ROOT "$root")." && exit 2 ;; esac
  say "Installing under $root. No daemon is touched."
  send image
  tell_changes
  [ -z "$unreached" ] || { say "Not installed on $(brief "$unreached")." && exit 1; }
  exit 0
}

stage() {
  say "Staging the files on every host"
  phase=staged
  send stage
  [ -z "$unreached" ] || stop "Staging failed on $(brief "$unreached"). To leave out a host that is down: $(option SKIP HOST)."
  lead=$(union "$(among "$controllers" "$(active slurmctld)")" "$controllers" | head -n 1)
  [ "$action" != undo ] || choose_hosts_to_undo
  tell_changes
  on "$controllers" hand-edits || stop "The controller's files cannot be compared."
  [ -n "$(who edited)" ] || return 0
  say "Edited on $(brief "$(who edited)") since the last rollout:
$(what edited)"
  is_yes "$overwrite" || stop "Make the same edit in the design and export again, or discard it with $(option OVERWRITE yes)."
}

choose_hosts_to_undo() {
  last=$(awk -v lead="$lead" '$1 == lead && $2 == "last-run" { print $3 }' "$state/staged")
  [ -n "$last" ] || stop "The controller has no record of a rollout to undo."
  others=$(except "$everyone" "$(awk -v last="$last" '$2 == "last-run" && $3 == last { print $1 }' "$state/staged")")
  [ -n "$others" ] || return 0
  say "The last rollout did not reach $(brief "$others"), so their files stay."
  on "$others" leave
  everyone=$(except "$everyone" "$others")
  controllers=$(except "$controllers" "$others")
}

# A slurmctld that this run does not control could end up as a second primary.
refuse_other_controllers() {
  up=$(what up "$state/plan")
  if [ -z "$answering" ] && [ -n "$lead" ]; then
    on "$(awk '$2 == "controllers" && !seen[$3]++ { print $1 }' "$state/staged")" ping ||
      stop "It is not known whether another slurmctld runs."
    up=$(what up)
  fi
  ours=$(awk -F '\t' '$5 ~ /controller/ { print $1; print $2; print $3 }' "$state/hosts")
  others=$(printf '%s\n' "$up" | while IFS= read -r name; do
    [ -z "$name" ] || [ -n "$(among "$(echo "$name" | tr , '\n')" "$ours")" ] || echo "$name"
  done)
  [ -z "$others" ] || stop "slurmctld runs on $(brief "$others"), which this rollout would not visit as a controller, so two could end up as primary. Stop it there first. To move the primary, then copy StateSaveLocation to the new host, and roll out with $(option ACTION restart)."
}

make_plan() {
  # shellcheck disable=SC2046
  on "$lead" plan "${action:--}" $(what changed "$state/staged") || stop "It is not known what this change needs."
  cp "$state/replies" "$state/plan"
  answering=$(who answers)
  first_install=$(who first-install)
  added=$(among "$nodes" "$(what added)")
  removed=$(what removed)
  [ -z "$(who configless)" ] || configless=yes
  takes=$(what takes)
  needed=reconfigure
  for kind in restart manual unknown; do
    ! printf '%s\n' "$takes" | grep -q "^$kind" || needed=$kind
  done
  if [ -n "$first_install" ]; then
    needed=restart takes='restart this is the first install'
  elif [ -n "$(who runs-on-other-files)" ]; then
    needed=unknown takes="unknown slurmctld has not read the slurm.conf on $lead since it was edited"
  elif [ "$needed" = reconfigure ] && what pending "$state/staged" | grep -q restart; then
    needed=restart takes='restart an earlier rollout left one due'
  fi
  changes=$(who installs "$state/staged")$(who sets-aside "$state/staged")$(who pending "$state/staged")
  if [ -z "$changes" ] && [ "$action" != reconfigure ] && [ "$action" != restart ]; then
    if [ "$action" = plan ]; then on "$everyone" leave; else on "$everyone" finish pending; fi
    say "Every host has these files already."
    exit 0
  fi
  because=$(printf '%s\n' "$takes" | awk -v kind="$needed" '$1 == kind && NF > 1 { sub(/^[^ ]* /, ""); printf "%s%s", (n++ ? "; " : ", because "), $0 }')
  case $needed in
    reconfigure) say "This takes a reconfigure." ;;
    restart) say "This takes a restart of slurmctld and every slurmd$because." ;;
    manual) say "This takes a step by hand and a restart$because." ;;
    unknown) say "It is not known what this takes$because." ;;
  esac
}

wait_for_jobs="Wait until they end, after draining their nodes or partition; or end them with $(option END_JOBS yes)."

decide() {
  [ -z "$(who job)" ] || tell_jobs
  is_yes "$end_jobs" || [ -z "$(who job)" ] || stop "$wait_for_jobs"
  refuse_other_controllers
  case $action in
    reconfigure | restart | none) activation=$action ;;
    *)
      case $needed in
        manual) stop "Once that is done, roll out with $(option ACTION restart)." ;;
        unknown) stop "Choose $(option ACTION reconfigure) or $(option ACTION restart) yourself." ;;
      esac
      activation=$needed
      [ -n "$answering$first_install" ] ||
        stop "slurmctld does not answer on $lead. To start it on the new files, roll out with $(option ACTION restart)."
      ;;
  esac
  [ -n "$answering" ] || [ "$activation" != reconfigure ] || stop "slurmctld does not answer on $lead, so it cannot be reconfigured."
  if [ -z "$answering$first_install" ] && [ -n "$(who can-end-jobs "$state/plan")" ] && [ "$activation" != none ]; then
    is_yes "$end_jobs" || stop "This change can end jobs, and slurmctld does not answer to say which there are. To go ahead: $(option END_JOBS yes)."
  fi
  if [ "$action" = plan ]; then
    on "$everyone" leave
    say "No job stands in its way now. Nothing was changed."
    exit 0
  fi
}

# Jobs keep arriving, so only an answer given behind closed doors counts.
close() {
  in_service=0
  [ -n "$answering" ] && [ "$activation" != none ] || return 0
  say "Closing the partitions and nodes concerned, and asking for jobs again"
  phase=closed
  on "$lead" close $((wait + 600)) || stop "The cluster could not be closed."
  in_service=$(what in-service)
  is_yes "$end_jobs" || [ -z "$(who job)" ] || { tell_jobs && stop "$wait_for_jobs"; }
}

allowed() {
  case $tolerance in *%) echo $((in_service * ${tolerance%\%} / 100)) ;; *) echo "$tolerance" ;; esac
}

# Notes the hosts on which the last step failed, and tells whether the run can go on without them.
tolerate() {
  strays=$(union "$strays" "$failed")
  # shellcheck disable=SC2046
  [ -z "$(among "$failed" "$controllers")" ] && [ "$(count $(except "$strays" "$added"))" -le "$(allowed)" ]
}

# Backups first, or one would take over.
stop_controllers() {
  on "$(except "$controllers" "$lead")" systemctl stop slurmctld && on "$lead" systemctl stop slurmctld
}

# A standby that was stopped stays so: something else, such as Pacemaker, may decide where it runs.
start_controllers() {
  insist "$lead" start "$wait" || return 1
  standbys=$(except "$controllers" "$lead")
  joining=$([ "$phase" = going-back ] || what new-controller "$state/plan")
  [ -z "$answering" ] || standbys=$(among "$standbys" "$(union "$(active slurmctld)" "$joining")")
  on "$standbys" systemctl start slurmctld
}

# SLURMDS. A configless slurmd cannot start until slurmctld serves its files.
restart_daemons() {
  if [ "$configless" = yes ]; then start_controllers || return 1; fi
  insist "$1" systemctl restart slurmd || tolerate || [ "$phase" = going-back ] || return 1
  [ "$configless" = yes ] || start_controllers
}

install() {
  phase=installing
  if [ "$activation" = restart ]; then
    say "Stopping slurmctld"
    touched=restart
    stop_controllers || go_back "slurmctld could not be stopped."
  fi
  [ -n "$changes" ] || return 0
  say "Installing the files, keeping a backup of each that changes"
  on "$everyone" install "$([ "$needed" = reconfigure ] && echo reconfigure || echo restart)" || tolerate ||
    go_back "The files could not be installed on $(brief "$failed")."
}

activate() {
  running=$(except "$(among "$nodes" "$(active slurmd)")" "$removed")
  [ -z "$first_install" ] || added=$nodes
  # A node that missed an earlier rollout may have missed its restart, or its first start.
  behind=$(awk '$2 == "changed" && $3 == "slurm.conf" { print $1 }' "$state/staged")
  [ -n "$(among "$lead" "$behind")" ] ||
    added=$(union "$added" "$(among "$behind" "$(among "$nodes" "$(union "$running" "$(who no-files "$state/staged")")")")")
  if [ "$activation" = reconfigure ]; then
    say "Reconfiguring"
    touched=reconfigure
    on "$lead" reconfigure "$wait" || go_back "slurmctld did not take the new files."
    started=$(except "$added" "$strays")
    [ -z "$started" ] || say "Starting slurmd on $(brief "$started")"
    on "$started" systemctl restart slurmd || tolerate
  else
    say "Restarting slurmd and starting slurmctld"
    started=$(except "$added" "$strays")
    restart_daemons "$(except "$(union "$running" "$added")" "$strays")" || go_back "The daemons did not all start."
  fi
}

tell_nodes() {
  say "$(awk -v word="$1" -v text="$2" '$2 == word { if (++n <= 20) list = list "\n  " $3 " " substr($0, index($0, $3 " " $4) + length($3) + 1) }
    END { print text " (" n "):" list }' "$state/replies")"
}

check() {
  say "Waiting for the controller and the nodes"
  on "$lead" check "$wait" "$activation" "$(printf '%s\n' "$strays" | paste -sd,)" || go_back "slurmctld does not answer."
  missing=$(awk '$2 == "not-back" { print $3 }' "$state/replies")
  [ -z "$(who not-started)" ] || tell_nodes not-started 'New nodes that are not in service yet'
  [ -n "$missing" ] || return 0
  tell_nodes not-back 'Nodes that are not back'
  # shellcheck disable=SC2086
  [ "$(count $missing)" -le "$(allowed)" ] || go_back "That is more than the $(allowed) that $(option TOLERANCE "$tolerance") allows."
}

finish() {
  trap '' INT TERM HUP
  status=0
  insist "$lead" reopen new || { say "$still_closed" && status=1; }
  [ "$activation" = none ] || on "$(among "$removed" "$(among "$everyone" "$(active slurmd)")")" systemctl stop slurmd
  case $activation/$needed in none/* | reconfigure/restart | reconfigure/manual) due=pending ;; *) due= ;; esac
  on "$(except "$everyone" "$strays")" finish "${due:-activated}"
  [ -z "$strays" ] || say "A step failed on $(brief "$strays"). Roll out again once they are back."
  elsewhere=$(except "$removed" "$everyone")
  [ -z "$elsewhere" ] || [ "$activation" = none ] || say "Stop slurmd on the removed nodes: $(brief "$elsewhere")."
  case $activation$due in
    nonepending) say "The files are installed, and no daemon has been told. Roll out again to activate them." ;;
    *pending) say "Reconfigured, but a restart is still due." ;;
    *) say "Done." ;;
  esac
  exit "$status"
}

restore_daemons() {
  was_running=$(among "$everyone" "$(active slurmd)")
  on "$(except "${started:-}" "$was_running")" systemctl stop slurmd
  strays=
  if [ "$touched" = reconfigure ] && insist "$lead" reconfigure "$wait"; then
    on "$was_running" systemctl start slurmd || tolerate
  else
    touched=restart
    stop_controllers
    [ -z "$first_install" ] || return 0
    restart_daemons "$was_running" || return 1
  fi
  insist "$lead" check "$wait" "$touched" "$(printf '%s\n' "$strays" | paste -sd,)" || return 1
  [ -z "$(who not-back)" ] || tell_nodes not-back 'Nodes that are not back'
}

go_back() {
  trap '' INT TERM HUP
  phase=going-back
  say "$1 Putting the old files back."
  insist "$lead" close-to-go-back
  if [ -n "$(who job)" ] && ! is_yes "$end_jobs"; then
    tell_jobs
    insist "$lead" reopen new || say "$still_closed"
    on "$everyone" finish pending
    say "FAILED, and the new files stay, since going back would lose those jobs. Once they have ended: $(option ACTION undo)."
    exit 1
  fi
  outcome='The old files are back.'
  insist "$everyone" put-back || outcome="The old files are back, except perhaps on $(brief "$failed")."
  everyone=$(except "$everyone" "$failed")
  # A slurmctld that still runs is better than one that is stopped to be started on bad files.
  [ -n "$(among "$lead" "$everyone")" ] || [ "${touched:-}" != reconfigure ] || touched=
  [ -z "${touched:-}" ] || restore_daemons || outcome="$outcome slurmctld is NOT running on $lead: start it by hand."
  insist "$lead" reopen old || say "$still_closed"
  on "$everyone" leave
  say "FAILED. $outcome"
  exit 1
}

interrupted() {
  if [ "$phase" = installing ]; then go_back "Interrupted."; else stop "Interrupted."; fi
}

roll_out() {
  everyone=$(hosts_where 1)
  unreached=
  controllers=$(hosts_where '$5 ~ /controller/')
  nodes=$(hosts_where '$5 ~ /compute/')
  check_options
  [ -z "$root" ] || install_into_image
  [ -n "$controllers" ] || [ "$action" = none ] ||
    stop "No controller takes part, so it is not known what this change needs. To install the files only: $(option ACTION none)."
  stage
  make_plan
  decide
  close
  install
  [ "$activation" = none ] || { activate && check; }
  finish
}
