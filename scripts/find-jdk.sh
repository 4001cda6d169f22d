# shellcheck shell=sh
# Source this to export JAVA_HOME and PATH for a JDK 25 or newer. If there is none, it says how to get one and exits.
# A caller that only runs Java sets jdk_tool=java first, so that a JRE will do.

# Reads the release file, because asking the JVM for its version would cost more than the rest of the launcher.
is_recent_jdk() {
    [ -x "$1/bin/${jdk_tool:-javac}" ] && [ -r "$1/release" ] || return 1
    while IFS='="' read -r jdk_key _ jdk_version _; do
        if [ "$jdk_key" = JAVA_VERSION ]; then
            [ "${jdk_version%%[!0-9]*}" -ge 25 ] 2>/dev/null
            return
        fi
    done <"$1/release"
    return 1
}

find_jdk() {
    jdk_on_path=$(command -v java) || jdk_on_path=
    for jdk in "${JAVA_HOME:-}" "${jdk_on_path%/bin/java}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/*jdk* \
        /opt/java/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
        /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/.sdkman/candidates/java/* \
        "${HOME:-}"/.jdks/*; do
        is_recent_jdk "$jdk" && return
    done
    # The java on PATH may be a link or a version manager's shim, which only it can resolve.
    jdk=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
    is_recent_jdk "$jdk"
}

if ! find_jdk; then
    cat >&2 <<'MESSAGE'
halflight: no JDK 25 or newer was found. Install one, for example with
    sudo apt install openjdk-25-jdk        (Debian 13, Ubuntu)
    sudo dnf install java-25-openjdk-devel (Fedora)
    brew install openjdk@25                (macOS)
or download it from https://adoptium.net, and set JAVA_HOME if it lies in an unusual place.
MESSAGE
    exit 1
fi
export JAVA_HOME="$jdk"
export PATH="$JAVA_HOME/bin:$PATH"
