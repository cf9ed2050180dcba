# Names the jobs that a plan would end. Needs hostlist.awk.
# Reads the plan, jobs' other partitions, and squeue's ID|STATE|PARTITIONS|NODES|REQUIRED|EXCLUDED|NUMBER.
# Prints: job ID WHY
FILENAME == ARGV[1] {
  if ($1 != "risk") next
  why = $0
  sub(/^risk [^ ]* [^ ]* */, "", why)
  risk[$2, $3] = why
  at_risk[$2] = 1
  next
}

FILENAME == ARGV[2] {
  if (("in-partition", $2) in risk) others[$1] = $2
  next
}

split($0, job, "|") == 7 && job[2] != "COMPLETING" {
  started = job[2] !~ /^(PENDING|REQUEUE|SPECIAL_EXIT|RESV_DEL_HOLD)/
  if (hits("all", "-") || (started && hits("running", "-")) || hits("in-partition", job[3] "," others[job[7]]) ||
    (started && hits("on-nodes", job[4])) || hits("naming-nodes", job[5] "," job[6]))
    print "job", job[1], why
  any_started = any_started || started
}

END {
  if (any_started && hits("in-partition", others["unknown"]))
    print "job", "(one-submitted-to-several-partitions)", why
}

function hits(kind, list,    names, count, i) {
  if (!(kind in at_risk)) return 0
  count = expand(list, names)
  for (i = 1; i <= count; i++)
    if ((kind, names[i]) in risk) {
      why = risk[kind, names[i]]
      return 1
    }
  return 0
}
