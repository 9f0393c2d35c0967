# shellcheck shell=bash
# How fabwatch's JVM is started. The checkout's launcher and the tarball's both source this.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

need() {
  command -v "$1" >/dev/null || { echo "fabwatch: $1 was not found; install $2" >&2; exit 1; }
}

# JGit, which decodes lines, is signed. On the boot class path it is not verified at each start, and can be archived.
boot_option() {
  local jgit=("${1%/*}"/lib/org.eclipse.jgit-*.jar)
  boot=-Xbootclasspath/a:${jgit[0]}
}

# archive JAR: saves the classes that the short commands load. Without it they only start more slowly.
archive() {
  local scratch boot
  boot_option "$1"
  scratch=$(mktemp -d)
  { "$java" "$boot" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$scratch/classes" -cp "$1" io.fabwatch.app.cli.ClassListRun "$scratch" &&
    "$java" "$boot" -Xshare:dump -XX:SharedClassListFile="$scratch/classes" -XX:SharedArchiveFile="$1.jsa.next" -cp "$1" &&
    mv -f "$1.jsa.next" "$1.jsa"; } </dev/null >/dev/null 2>&1 || true
  rm -rf "$scratch"
}

# small ARGUMENT...: whether they name a few files of under a megabyte each, and no folder or pipe.
small() {
  local argument files=()
  for argument; do
    [[ $argument != --*=* ]] || argument=${argument#*=}
    [[ $argument != - ]] || return 1
    [[ $argument == -* || ! -e $argument ]] || files+=("$argument")
  done
  ((${#files[@]} > 0 && ${#files[@]} <= 8)) &&
    [[ -z $(find -L "${files[@]}" -maxdepth 0 \( ! -type f -o -size +1024k \) 2>&1) ]]
}

# launch JAR [ARGUMENT...]
launch() {
  local jar=$1 options extra boot
  shift
  need "$java" "Java 17 or later"

  # The JVM reads file names in the locale's encoding, and the C locale's is ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac

  # On few cores the optimising compiler takes a third of the first minutes, unless it does less and later.
  local compiler=(-XX:MaxInlineLevel=4 -XX:FreqInlineSize=100 -XX:Tier4InvocationThreshold=50000
    -XX:Tier4MinInvocationThreshold=20000 -XX:Tier4CompileThreshold=60000)

  case ${1:-} in
    up | run | benchmark)
      options=("${compiler[@]}" -Xmx1g -XX:MetaspaceSize=256m -XX:+ExitOnOutOfMemoryError "-Dfabwatch.launcher=$0")
      # The C library keeps some 100 MB that RocksDB and the compiler have freed. An early Java 17 cannot ask for it back.
      local trim=-XX:TrimNativeHeapInterval=5000
      if "$java" "$trim" -version >/dev/null 2>&1; then options+=("$trim"); fi
      # The default collector's barriers slow the stream. A JVM refuses two, so a site's choice stands.
      [[ "${FABWATCH_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" == *-XX:+Use*GC* ]] || options+=(-XX:+UseParallelGC)
      ;;
    analyze | parse | compare | nodes)
      boot_option "$jar"
      options=("$boot" -XX:+UseSerialGC -XX:MetaspaceSize=128m -XX:-UsePerfData)
      # These end within seconds, of which the optimising compiler would take half.
      if [[ $1 == @(analyze|parse) ]] && small "${@:2}"; then
        options+=(-XX:TieredStopAtLevel=1)
      else
        options+=("${compiler[@]}")
      fi
      # A JVM ignores another's archive.
      [[ ! $jar.jsa -nt $jar ]] || options+=("-XX:SharedArchiveFile=$jar.jsa" '-Xlog:cds*=off')
      ;;
    *) options=(-XX:+UseSerialGC) ;;
  esac
  [[ ${1:-} != benchmark ]] || jar=${jar%.jar}-benchmarks.jar
  read -ra extra <<<"${FABWATCH_JAVA_OPTS:-}"
  exec "$java" "${options[@]}" ${extra[@]+"${extra[@]}"} -jar "$jar" "$@"
}
