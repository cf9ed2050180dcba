# Looks up each difference between two versions in changes.tsv, the table that `slurmloom diff`
# uses too. Needs hostlist.awk and facts.awk. Prints:
#
#   takes ACTIVATION WHY     for each kind of change
#   risk JOBS NAME WHY       the jobs that it would end; NAME is a node, a partition or -
#   added NODE, removed NODE, new-controller HOST
#   state PARTITION OLD NEW  as the files give it
#   configless               if either version serves files
BEGIN {
  read_table(ENVIRON["table"])
  release_count = split(ENVIRON["releases"], releases)
  read_version("old", ENVIRON["old"])
  read_version("new", ENVIRON["new"])
  configless = has_option("old", "slurmctldparameters", "enable_configless") ||
    has_option("new", "slurmctldparameters", "enable_configless")
  if (configless) print "configless"
  for (path in unreadable) report("unknown\tall\t" path " cannot be read\n", "-")
  report_new_controllers()
  compare_settings()
  compare_entries()
  compare_files()
  compare_live_nodes()
  compare_live_partitions()
}

function read_table(file,    line, cells, keys, count, i, row) {
  while ((getline line < file) > 0) {
    split(line, cells, "\t")
    row++
    when[row] = tolower(cells[3]); from[row] = cells[4]; before[row] = cells[5]; unset[row] = cells[6]
    answer[row] = cells[7] "\t" cells[8] "\t" cells[10] "\n"
    count = split(tolower(cells[2]), keys, ",")
    for (i = 1; i <= count; i++) rows[cells[1], keys[i]] = rows[cells[1], keys[i]] " " row
  }
}

function has_option(side, key, option) {
  return index(tolower(value_of(side, "global", key)), option) > 0
}

function report_new_controllers(    old, list, count, i) {
  old = " " value_of("old", "global", "slurmctldhost") " "
  gsub(/\([^)]*\)|,/, " ", old)
  count = split(value_of("new", "global", "slurmctldhost"), list)
  for (i = 1; i <= count; i++) {
    sub(/\(.*/, "", list[i])
    if (!index(old, " " list[i] " ")) print "new-controller", list[i]
  }
}

function compare_settings(    id, at) {
  for (id in known) {
    split(id, at, SUBSEP)
    report(look_up(at[1], at[2], value_of("old", at[1], at[2]), value_of("new", at[1], at[2])), "-")
  }
}

function compare_entries(    id, at, scope, name, old, new, judged) {
  for (id in names) {
    split(id, at, SUBSEP)
    scope = at[1]; name = at[2]
    if (!(("old", scope, name) in entry)) {
      report(look_up(scope, "(added)", "", "yes"), name)
      if (scope == "node") print "added", name
    } else if (!(("new", scope, name) in entry)) {
      report(look_up(scope, "(removed)", "", "yes"), name)
      if (scope == "node") print "removed", name
    } else {
      old = entry["old", scope, name]; new = entry["new", scope, name]
      if (!((scope, old, new) in judged)) judged[scope, old, new] = compare_keys(scope, old, new)
      report(judged[scope, old, new], name)
      if (scope == "node" && is_down("new", name) && !is_down("old", name)) report(going_down(), name)
      if (scope == "partition") print "state", name, state_in(old), state_in(new)
    }
  }
}

function compare_keys(scope, old_text, new_text,    old, new, key, answers) {
  unpack(old_text, old)
  unpack(new_text, new)
  same_cores = scope == "node" && old["sockets"] * old["corespersocket"] == new["sockets"] * new["corespersocket"]
  for (key in old) if (!(key in new)) new[key] = ""
  for (key in new) answers = answers look_up(scope, key, old[key], new[key])
  return answers
}

function is_down(side, node) {
  return (side, node) in listed_down || (side, "ALL") in listed_down ||
    tolower("\n" entry[side, "node", node]) ~ /\nstate=down\n/
}

function going_down() { return look_up("node", "state", "", "DOWN") }

function state_in(text,    own) {
  unpack(text, own)
  return "state" in own ? toupper(own["state"]) : "UP"
}

function compare_files(    files, count, i) {
  count = split(ENVIRON["changed_files"], files)
  for (i = 1; i <= count; i++)
    if (files[i] != "slurm.conf" && files[i] != "cgroup.conf")
      report(look_up("file", files[i], "", "changed"), "-")
}

# One that the files call DOWN and an admin has resumed goes down again, with its jobs.
function compare_live_nodes(    line, cells) {
  while ((getline line < (ENVIRON["live"] "/nodes")) > 0) {
    split(line, cells)
    if (("new", "node", cells[1]) in entry && is_down("new", cells[1]) && cells[2] !~ /DOWN/)
      report(going_down(), cells[1])
  }
}

# One made with scontrol is in neither version, and goes when the files are read again.
function compare_live_partitions(    line, cells) {
  if (has_option("new", "reconfigflags", "keeppartinfo") && !restarts && ENVIRON["action"] != "restart") return
  while ((getline line < (ENVIRON["live"] "/partitions")) > 0) {
    split(line, cells)
    if (!(("partition", cells[1]) in names)) report(look_up("partition", "(removed)", "", "yes"), cells[1])
  }
}

# The table's answers, a line each, on every release that a daemon runs.
function look_up(scope, key, old, new,    i, answers) {
  if (old "" == new "") return ""
  for (i = 1; i <= release_count; i++) answers = answers look_up_on(releases[i], scope, key, old, new)
  return answers
}

function look_up_on(release, scope, key, old, new,    list, count, i, row, general, matching) {
  count = split(rows[scope, key], list)
  for (i = 1; i <= count; i++)
    if (holds_on(list[i], release) && when[list[i]] == "") general = list[i]
  is_new = old == ""
  old = plain(key, old == "" && general ? unset[general] : old)
  new = plain(key, new == "" && general ? unset[general] : new)
  if (old "" == new "") return ""
  for (i = 1; i <= count; i++)
    if (holds_on(list[i], release) && is_met(when[list[i]], old, new)) matching = matching answer[list[i]]
  if (matching != "") return matching
  return general ? answer[general] : "unknown\tall\tthe effect of changing " key " is not known\n"
}

function holds_on(row, release) {
  return (from[row] == "" || release + 0 >= from[row] + 0) && (before[row] == "" || release + 0 < before[row] + 0)
}

function plain(key, value) {
  if (key !~ /(type|plugin)$/) return value
  sub(/^[^\/]*\//, "", value)
  return tolower(value)
}

function is_met(conditions, old, new,    list, count, i, condition, word) {
  old = tolower(old); new = tolower(new)
  count = split(conditions, list, ",")
  for (i = 1; i <= count; i++) {
    condition = list[i]; word = substr(condition, 2)
    if (condition == old ">" new || (condition == "configless" && configless)) return 1
    if (condition == "states-known" || (condition == "new" && is_new) || (condition == "same-cores" && same_cores)) return 1
    if (condition == "raised" && (new + 0 > old + 0 || !are_numbers(old, new))) return 1
    if (condition == "lowered" && (new + 0 < old + 0 || !are_numbers(old, new))) return 1
    if (condition ~ /^\+/ && item(new, word) != "" && item(new, word) != item(old, word)) return 1
    if (condition ~ /^-/ && item(old, word) != "" && item(new, word) != item(old, word)) return 1
  }
  return 0
}

function are_numbers(one, other) {
  return one ~ /^[0-9]+$/ && other ~ /^[0-9]+$/
}

function item(list, word,    items, count, i) {
  count = split(list, items, ",")
  for (i = 1; i <= count; i++) if (items[i] == word || index(items[i], word "=") == 1) return items[i]
  return ""
}

function report(answers, name,    lines, count, i, cells, kinds, kind_count, k) {
  count = split(answers, lines, "\n")
  for (i = 1; i < count; i++) {
    split(lines[i], cells, "\t")
    once("takes " cells[1] " " cells[3])
    if (cells[1] != "reconfigure") restarts = 1
    sub(/:.*/, "", cells[3])
    kind_count = split(cells[2], kinds, ",")
    for (k = 1; k <= kind_count; k++)
      if (kinds[k] != "none")
        once("risk " kinds[k] " " (kinds[k] ~ /^(running|all)$/ ? "-" : name) " " cells[3])
  }
}

function once(line) {
  if (!(line in printed)) print line
  printed[line] = 1
}
