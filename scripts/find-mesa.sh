# shellcheck shell=sh
# Source this to export HALFLIGHT_MESA, a conda environment with conda-forge's Mesa. If the variable is not set, the
# environment lies in the user's cache folder, where micromamba installs it on first use.

if [ -z "${HALFLIGHT_MESA:-}" ]; then
    HALFLIGHT_MESA=${XDG_CACHE_HOME:-$HOME/.cache}/halflight/mesa
    if [ ! -e "$HALFLIGHT_MESA/lib/libEGL.so.1" ] && command -v micromamba >/dev/null; then
        echo "Installing conda-forge's Mesa into $HALFLIGHT_MESA" >&2
        micromamba create -q -y -p "$HALFLIGHT_MESA" -c conda-forge mesalib libegl >&2
    fi
fi
if [ ! -e "$HALFLIGHT_MESA/lib/libEGL.so.1" ]; then
    echo "There is no Mesa in $HALFLIGHT_MESA. Install micromamba, or set HALFLIGHT_MESA to a conda environment" \
        "with conda-forge's mesalib and libegl." >&2
    exit 1
fi
export HALFLIGHT_MESA
