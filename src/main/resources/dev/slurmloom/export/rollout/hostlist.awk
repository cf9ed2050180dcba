# Expands a host list into names[1..n], and returns n.
function expand(list, names,    item) {
  split("", names)
  expanded = 0
  while (match(list, /([^, []|\[[^]]*\])+/)) {
    item = substr(list, RSTART, RLENGTH)
    list = substr(list, RSTART + RLENGTH)
    expand_item("", item, names)
  }
  return expanded
}

function expand_item(done, rest, names,    ranges, ends, count, i, n) {
  if (!match(rest, /\[[^]]*\]/)) {
    names[++expanded] = done rest
    return
  }
  done = done substr(rest, 1, RSTART - 1)
  count = split(substr(rest, RSTART + 1, RLENGTH - 2), ranges, ",")
  rest = substr(rest, RSTART + RLENGTH)
  for (i = 1; i <= count; i++) {
    if (split(ranges[i], ends, "-") < 2) ends[2] = ends[1]
    for (n = ends[1] + 0; n <= ends[2] + 0; n++)
      expand_item(done sprintf("%0" length(ends[1]) ".0f", n), rest, names)
  }
}
