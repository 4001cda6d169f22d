# shellcheck shell=sh disable=SC2154
# Sourced by the launcher in $root: brings the jars and start-up caches in $app up to date, and sets the JVM's options.

common_options="-XX:MaxRAMPercentage=70 -XX:-UsePerfData"
# G1 never copies large arrays, and huge pages spare most of the faults of touching them. The JVM refuses two collectors.
case "${HALFLIGHT_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
    *-XX:+Use*GC*) ;;
    *) common_options="$common_options -XX:+UseG1GC" ;;
esac
[ ! -d /sys/kernel/mm/transparent_hugepage ] || common_options="$common_options -XX:+UseTransparentHugePages"
# Kernels are few calls of long loops, which the JVM would interpret for most of a frame.
common_options="$common_options -XX:Tier3BackEdgeThreshold=2000 -XX:Tier3CompileThreshold=1000"
common_options="$common_options -XX:Tier3MinInvocationThreshold=10"
# In a run of a second, the optimising compiler and the profiling that feeds it cost more than they save.
scalar_options="$common_options -XX:TieredStopAtLevel=1 -Dhalflight.oneOff=true"
vector_options="$common_options --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED"
vector_options="$vector_options --sun-misc-unsafe-memory-access=allow"
# The cache's profiles are of scalar runs, and would only keep the optimising compiler from the vector kernels.
vector_options="$vector_options -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining"

if [ -f "$root/pom.xml" ]; then
    work=$root/target
    app=$work/app
else
    work=$root
    app=$root
fi

# Folders count too, since deleting a file leaves no other trace.
needs_build() {
    [ "$app" != "$root" ] || return 1
    [ ! -f "$app/started" ] || [ -n "$(cd "$root" && find pom.xml viewer/src/assembly \
        simd-core/pom.xml simd-core/src/main reference/pom.xml reference/src/main formats/pom.xml formats/src/main \
        verify/pom.xml verify/src/main viewer/pom.xml viewer/src/main -newer "$app/started" 2>/dev/null)" ]
}

needs_caches() {
    [ ! -f "$app/trained" ] && [ -w "$app" ]
}

# A link is made atomically and can name its owner, so the lock of a killed launcher is recognised.
take_lock() {
    waiting=
    until ln -s "$$" "$lock" 2>/dev/null; do
        if ! owner=$(readlink "$lock"); then
            # Either it was just released, or no link can be made here and the work goes ahead without one.
            ln -s "$$" "$lock" 2>/dev/null || [ ! -L "$lock" ] || continue
            return
        elif [ ! -d "/proc/$owner" ] && ! kill -0 "$owner" 2>/dev/null && [ "$(readlink "$lock")" = "$owner" ]; then
            rm -f "$lock"
        else
            [ -n "$waiting" ] || echo "halflight: waiting for the build in process $owner"
            waiting=yes
            sleep 1
        fi
    done
}

build() {
    if ! command -v mvn >/dev/null; then
        echo "halflight: building needs Maven; install the package 'maven', or see https://maven.apache.org"
        exit 1
    fi
    echo "halflight: building; the first time, Maven downloads the libraries..."
    next=$work/app.next
    rm -rf "$next" "$root/viewer/target/application"
    mkdir "$next"
    # Dated before the build, so that a file saved during it causes another.
    touch "$next/started"
    if ! (cd "$root" && mvn -B -q -Papplication -pl viewer -am -Dmaven.test.skip=true -Dmaven.javadoc.skip=true \
        -Dmaven.source.skip=true package </dev/null >"$work/build.log" 2>&1); then
        cat "$work/build.log"
        echo "halflight: the build failed"
        exit 1
    fi
    mv "$root"/viewer/target/application/*/lib "$next/lib"
    rm -rf "$app"
    mv "$next" "$app"
}

# Makes the cache named $1 for the JVM options that follow.
train() (
    kind=$1
    shift
    mkdir "$app/training/$kind"
    cd "$app/training/$kind"
    # The output's name is relative because the JVM splits it at spaces when it passes it to its second step.
    java -XX:AOTCacheOutput=cache.aot "$@" -cp "$app/lib/*" dev.halflight.viewer.cli.Training || :
    mv cache.aot "$app/$kind.aot"
)

# The caches only save time, so a failure is logged and otherwise ignored.
# shellcheck disable=SC2086 # Options are split at spaces.
make_caches() {
    echo "halflight: making the start-up cache..."
    rm -rf "$app/training"
    mkdir "$app/training"
    {
        java -cp "$app/lib/*" "$root/scripts/UpgradeClasses.java" "$app"/lib/picocli-*.jar "$app"/lib/joml-*.jar || :
        train scalar $scalar_options &
        train vector $vector_options &
        wait
    } </dev/null >"$app/training.log" 2>&1
    rm -rf "$app/training"
    touch "$app/trained"
}

if needs_build || needs_caches; then
    (
        lock=$work/build.lock
        mkdir -p "$work"
        take_lock
        trap 'rm -f "$lock"' EXIT
        trap 'exit 1' HUP INT TERM
        if needs_build; then build; fi
        if needs_caches; then make_caches; fi
    ) >&2
fi
