# Reads a version of slurm.conf and cgroup.conf as facts. Needs hostlist.awk.
#
#   setting[SIDE, SCOPE, KEY]  a value; for nodeset lines and their like, all of them under "(any)"
#   entry[SIDE, SCOPE, NAME]   a node's or partition's keys, as lines of KEY=VALUE
#   listed_down[SIDE, NODE]    set DOWN by a DownNodes line
#   names[SCOPE, NAME]         every node and partition of either side
function read_version(side, version,    folder, line, cells) {
  split("", defaults)
  split("", listed)
  while ((getline line < (version "/list")) > 0) {
    split(line, cells, "\t")
    listed[cells[3]] = 1
  }
  close(version "/list")
  folder = ENVIRON["directory"]
  read_file(side, "global", version, folder "/slurm.conf", 0)
  read_file(side, "cgroup", version, folder "/cgroup.conf", 0)
}

# A version holds only the files that a rollout touches. The others are read where they lie.
function locate(version, path,    kept, line, found) {
  kept = version "/files" path
  found = (getline line < kept) >= 0
  close(kept)
  return found || path in listed ? kept : path
}

function read_file(side, scope, version, path, depth,    file, status, line, held, words, folder) {
  file = locate(version, path)
  folder = ENVIRON["directory"]
  if (ENVIRON["nested_includes"] == "yes") { folder = path; sub(/\/[^\/]*$/, "", folder) }
  while (depth <= 32 && (status = (getline line < file)) > 0) {
    gsub(/\\#/, "\001", line)
    sub(/#.*/, "", line)
    sub(/[ \t\r]+$/, "", line)
    if (sub(/\\$/, "", line)) { held = held line; continue }
    line = held line
    held = ""
    if (split(line, words) == 2 && tolower(words[1]) == "include") {
      gsub(/%c/, value_of(side, "global", "clustername"), words[2])
      read_file(side, scope, version, (words[2] ~ /^\// ? "" : folder "/") words[2], depth + 1)
    } else if (line ~ /=/) {
      read_line(side, scope, line)
    }
  }
  close(file)
  if (depth > 0 && status != 0) unreadable[path] = 1
}

function value_of(side, scope, key) {
  return (side, scope, key) in setting ? setting[side, scope, key] : ""
}

function read_line(side, scope, line,    keys, values, count, i, kind) {
  while (match(line, /[A-Za-z0-9_]+[ \t]*[-+*\/]?=[ \t]*/)) {
    keys[++count] = tolower(substr(line, RSTART, RLENGTH))
    line = substr(line, RSTART + RLENGTH)
    sub(/[^a-z0-9_].*/, "", keys[count])
    if (!match(line, /^"[^"]*"/)) match(line, /^[^ \t]*/)
    values[count] = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    gsub(/"/, "", values[count])
  }
  kind = scope == "global" ? keys[1] : ""
  sub(/name$/, "", kind)
  if (kind == "node" || kind == "partition") {
    read_entry(side, kind, keys, values, count)
  } else if (kind ~ /^(nodeset|downnodes|frontend|poweraction)$/) {
    for (i = 1; i <= count; i++) add_to(side, kind, "(any)", keys[i] "=" values[i])
    if (kind == "downnodes") read_down_nodes(side, keys, values, count)
  } else {
    for (i = 1; i <= count; i++) read_setting(side, scope, keys[i], values[i])
  }
}

function read_down_nodes(side, keys, values, count,    list, i) {
  for (i = 2; i <= count; i++) if (keys[i] == "state" && toupper(values[i]) != "DOWN") return
  count = expand(values[1], list)
  for (i = 1; i <= count; i++) listed_down[side, list[i]] = 1
}

function add_to(side, scope, key, value,    before) {
  before = value_of(side, scope, key)
  setting[side, scope, key] = before (before == "" ? "" : " ") value
  known[scope, key] = 1
}

function read_setting(side, scope, key, value,    name) {
  if (key ~ /^(slurmctldhost|controlmachine|backupcontroller)$/) {
    name = tolower(value)
    sub(/\(.*/, "", name)
    if (key != "backupcontroller" && value_of(side, scope, "(primary)") == "")
      add_to(side, scope, "(primary)", name)
  }
  if (key == "clustername") value = tolower(value)
  if (key ~ /^(slurmctldhost|control(machine|addr)|backup(controller|addr))$/) {
    add_to(side, scope, "slurmctldhost", value)
  } else if (key ~ /^(prolog|epilog)(slurmctld)?$/) {
    add_to(side, scope, key, value)
  } else {
    setting[side, scope, key] = value
    known[scope, key] = 1
  }
}

function read_entry(side, scope, keys, values, count,    own, key, i, text, list, hosts, addresses) {
  unpack(defaults[scope], own)
  for (i = 2; i <= count; i++) {
    key = keys[i]
    if (key == "procs") key = "cpus"
    if (key == "feature") key = "features"
    own[key] = values[i]
  }
  if (tolower(values[1]) == "default") {
    defaults[scope] = pack(own)
    return
  }
  if (scope == "partition") {
    names[scope, values[1]] = 1
    entry[side, scope, values[1]] = pack(own)
    return
  }
  if ("nodehostname" in own) expand(own["nodehostname"], hosts)
  if ("nodeaddr" in own) expand(own["nodeaddr"], addresses)
  delete own["nodehostname"]
  delete own["nodeaddr"]
  fill_in_hardware(own)
  text = pack(own)
  count = expand(values[1], list)
  for (i = 1; i <= count; i++) {
    names[scope, list[i]] = 1
    entry[side, scope, list[i]] = text \
      (i in hosts && hosts[i] != list[i] ? "nodehostname=" hosts[i] "\n" : "") \
      (i in addresses && addresses[i] != list[i] ? "nodeaddr=" addresses[i] "\n" : "")
  }
}

# As Slurm does, so that writing out what was implied is no change.
function fill_in_hardware(own,    key, per_socket) {
  if (!("boards" in own)) own["boards"] = 1
  if (!("corespersocket" in own)) own["corespersocket"] = 1
  if (!("threadspercore" in own)) own["threadspercore"] = 1
  per_socket = own["corespersocket"] * own["threadspercore"]
  if ("socketsperboard" in own) own["sockets"] = own["socketsperboard"] * own["boards"]
  delete own["socketsperboard"]
  if (!("sockets" in own))
    own["sockets"] = "cpus" in own && per_socket && own["cpus"] + 0 >= per_socket ? int(own["cpus"] / per_socket) : own["boards"]
  if (!("cpus" in own)) own["cpus"] = own["sockets"] * per_socket
}

function pack(own,    key, text) {
  for (key in own) text = text key "=" own[key] "\n"
  return text
}

function unpack(text, own,    lines, count, i, at) {
  split("", own)
  count = split(text, lines, "\n")
  for (i = 1; i < count; i++) {
    at = index(lines[i], "=")
    own[substr(lines[i], 1, at - 1)] = substr(lines[i], at + 1)
  }
}
