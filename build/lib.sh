# What the commands in scripts/ share. They start with: source "$OFFSLICE_ROOT/build/lib.sh"
# The working directory stays the caller's, so that file arguments mean what the caller meant.
set -euo pipefail

# Prints a one-line error and ends the script.
fail() {
    echo "run: $*" >&2
    exit 1
}

# Runs Maven in a directory: maven_in DIRECTORY ARGS...
maven_in() {
    command -v mvn >/dev/null || fail "found no mvn on PATH. Install Maven 3.8.7 or newer, from https://maven.apache.org."
    (cd "$1" && mvn --batch-mode --no-transfer-progress "${@:2}")
}

# Runs Maven on all modules. Choose some with -pl.
maven() {
    maven_in "$OFFSLICE_ROOT" -f build/pom.xml "$@"
}

# Prints the directory of a module: library, generator, examples, native-tests, bench or stress.
module_dir() {
    if [[ $1 == library ]]; then
        echo "$OFFSLICE_ROOT"
    elif [[ $1 != build && -f $OFFSLICE_ROOT/$1/pom.xml ]]; then
        echo "$OFFSLICE_ROOT/$1"
    else
        fail "no module '$1'; there are library, generator, examples, native-tests, bench and stress"
    fi
}

# Prints the name by which Maven's -pl knows a module.
module_id() {
    module_dir "$1" >/dev/null
    if [[ $1 == library ]]; then echo :offslice; else echo ":offslice-$1"; fi
}

# Builds a module, unless it is up to date, and prints its classes and run-time dependencies as one path,
# fit for --class-path or --module-path. Assign the result, so that a failed build ends the script:
#     path=$(module_path examples)
module_path() {
    local dir listing
    dir=$(module_dir "$1") || exit
    listing=$dir/target/runtime-path.txt
    if [[ ! -f $listing || ! -d $dir/target/classes || ! -d $OFFSLICE_ROOT/target/classes ]] ||
        [[ $1 != library && $(<"$listing") != *"$OFFSLICE_ROOT/target/classes"* ]] ||
        [[ -n $(find {"$OFFSLICE_ROOT","$dir"}/{pom.xml,src/main} "$OFFSLICE_ROOT"/{build/pom.xml,src/generated} -newer "$listing") ]]; then
        echo "Building $1 (the first build downloads Maven's plugins)..." >&2
        rm -f "$listing"
        maven --quiet -pl "$(module_id "$1")" -am compile dependency:build-classpath \
            -DincludeScope=runtime -Dmdep.outputFile=target/runtime-path.txt >&2 || exit
    fi
    echo "$dir/target/classes:$(<"$listing")"
}

# Replaces the script with a main class of the examples, on the module path: run_example [JVM_FLAG...] CLASS [ARG...]
# CLASS is relative to io.offslice.examples. It runs in native mode where that exists, unless the environment has
# JDK_JAVA_OPTIONS=-Doffslice.native=false.
run_example() {
    local path flags=(--enable-native-access=io.offslice)
    path=$(module_path examples)
    while [[ $1 == -* ]]; do
        flags+=("$1")
        shift
    done
    exec java "${flags[@]}" --module-path "$path" --module "io.offslice.examples/io.offslice.examples.$1" "${@:2}"
}
