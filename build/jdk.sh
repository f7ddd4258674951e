# Finds a JDK that can build the project. Sourced by ./run and .ci/run.

MINIMUM_JDK=22

# Prints the feature release (22, 25, ...) of the JDK in a directory, or 0 if it holds none.
jdk_release() {
    local release=
    if [[ -x $1/bin/javac && -r $1/release ]]; then
        release=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
    fi
    echo "${release:-0}"
}

# Prints the home of the JDK whose java is on PATH, if there is one.
jdk_on_path() {
    java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p' || true
}

# Prints the directories where package managers, version managers and IDEs put JDKs, one a line.
installed_jdks() {
    printf '%s\n' /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
        {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home \
        {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        /home/linuxbrew/.linuxbrew/opt/openjdk*/libexec \
        ~/{.sdkman/candidates/java,.jdks,.gradle/jdks,.asdf/installs/java,.local/share/mise/installs/java}/*
}

# Prints the first of these that is new enough: JAVA_HOME, the JDK on PATH, the newest one installed.
find_jdk() {
    local home=${JAVA_HOME:-} release newest= newest_release=0
    (($(jdk_release "$home") >= MINIMUM_JDK)) || home=$(jdk_on_path)
    if (($(jdk_release "$home") >= MINIMUM_JDK)); then
        (cd "$home" && pwd)
        return
    fi
    while IFS= read -r home; do
        release=$(jdk_release "$home")
        if ((release > newest_release)); then
            newest=$home newest_release=$release
        fi
    done < <(installed_jdks)
    if ((newest_release < MINIMUM_JDK)); then
        echo "run: found no JDK $MINIMUM_JDK or newer. Install one (such as Temurin 25, from https://adoptium.net)," \
            "or set JAVA_HOME to the one you have." >&2
        return 1
    fi
    echo "$newest"
}
