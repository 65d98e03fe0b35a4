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

# fetch_libraries [PACKAGE...]: unpacks Debian's sources of the game's libraries into sdl, ttf, freetype and png, in
# the current folder, and those of the packages under their own names. Their licences go into licences.
fetch_libraries() {
    # The machine's own mirrors, asked for sources through a private list, so that apt's set-up stays as it is.
    mkdir -p apt/{lists/partial,parts} licences
    if [[ -f /etc/apt/sources.list.d/debian.sources ]]; then
        sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >apt/parts/debian.sources
    else
        sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >apt/parts/debian.list
    fi
    local release apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    # These are the point release's: not every mirror carries the sources of their security updates.
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    set -- libpng1.6 "$@"
    "${apt[@]}" source libsdl2 libsdl2-ttf freetype "${@/%//$release}" >/dev/null
    mv libsdl2-ttf-*/ ttf
    mv libsdl2-*/ sdl
    mv freetype-*/ freetype
    mv libpng1.6-*/ png

    # The game reads one TrueType typeface, which is not compressed.
    sed -i -E '/^FT_USE_MODULE/{/autofit_|tt_driver|psnames_|sfnt_|ft_smooth_/!d}' freetype/include/freetype/config/ftmodule.h
    sed -i -E '/^#define FT_CONFIG_OPTION_USE_(ZLIB|LZW)/d' freetype/include/freetype/config/ftoption.h

    cp sdl/debian/copyright licences/SDL2.txt
    cp ttf/LICENSE.txt licences/SDL2_ttf.txt
    cat freetype/{LICENSE.TXT,docs/FTL.TXT} >licences/FreeType.txt
    cp png/LICENSE licences/libpng.txt
}
