# shellcheck shell=bash
# What the scripts of this folder share. Sourcing it changes to the top folder of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/merels"
mkdir -p "$cache"

# Installs the Debian packages that are missing, which needs root. Two scripts may call it at once.
install_packages() {
    [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" -lt $# ] || return 0
    (
        flock 9
        apt-get -qq update
        DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 install --no-install-recommends "$@" >/dev/null
    ) 9>"$cache/apt.lock"
}

# Puts a program that Debian 12 lacks on PATH, from conda-forge.
install_from_conda() {
    export PATH="$PATH:$cache/$1/bin"
    command -v "$1" >/dev/null && return
    micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "$1"
}

# Runs a command, and says how long it took.
step() {
    local start=$SECONDS
    echo "==> $*"
    "$@"
    echo "<== $((SECONDS - start)) s: $*"
}

# Runs two functions at once, since linking and playing each leave a core idle. The output of the
# second is shown at the end.
run_side_by_side() {
    # Nothing is built a second time, and a failed test names its line without debug information.
    export CI=true CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
    local log first second status=0
    log=$(mktemp)
    "$1" &
    first=$!
    "$2" >"$log" 2>&1 &
    second=$!
    wait "$first" || status=$?
    wait "$second" || status=$?
    cat "$log"
    rm "$log"
    return "$status"
}
