# shellcheck shell=sh
# Sourced by the launcher and by CI. `find_jdk` sets $jdk to the home of a recent enough JDK, or fails.

oldest_jdk=25

# Takes the first of its arguments that will do. Reading `release` is far quicker than asking java.
pick_jdk() {
  for jdk; do
    if [ -x "$jdk/bin/javac" ] && [ -r "$jdk/release" ]; then
      while IFS='="' read -r jdk_key _ jdk_version _; do
        if [ "$jdk_key" = JAVA_VERSION ] && [ "${jdk_version%%[!0-9]*}" -ge "$oldest_jdk" ]; then
          return 0
        fi
      done <"$jdk/release"
    fi
  done
  return 1
}

find_jdk() {
  pick_jdk "${JAVA_HOME:-}" && return
  jdk=$(command -v java) && jdk=$(readlink -f "$jdk") && pick_jdk "${jdk%/bin/java}" && return
  pick_jdk /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* \
    "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* "${HOME:-}"/.jdks/* \
    "${CONDA_PREFIX:-}/lib/jvm" "${MAMBA_ROOT_PREFIX:-/opt/conda}"/envs/*/lib/jvm \
    "${HOME:-}"/.conda/envs/*/lib/jvm "${HOME:-}"/*conda3/envs/*/lib/jvm \
    "${HOME:-}"/miniforge3/envs/*/lib/jvm "${HOME:-}"/micromamba/envs/*/lib/jvm && return
  [ -x /usr/libexec/java_home ] && pick_jdk "$(/usr/libexec/java_home -v "$oldest_jdk+" 2>/dev/null)"
}
