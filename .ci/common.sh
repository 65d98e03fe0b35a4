# shellcheck shell=bash
# What the scripts here share. They run from the top of the project.

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# need PACKAGE...: installs those that are missing. If none is, apt is not run at all.
need() {
    if [[ $(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed') != "$#" ]]; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
    fi
}
