# Sourced by the release tests and by record.sh, after they have set `build` and `source`.
# shellcheck shell=bash disable=SC2154
export LC_ALL=C

mazetool() {
    "$build/mazetool" "$@"
}

# Stands for output that is too long to keep.
digest() {
    cksum | awk '{ print "checksum " $1 " of " $2 " bytes" }'
}

# Of a picture or a page, only the kind is promised.
outer_tag() {
    grep -oE '</(svg|html)>' | tail -n 1
}

# Of a verdict, the reason may be reworded.
without_reason() {
    sed 's/: wrong, .*/: wrong/'
}

# transcribe RELEASE FOLDER: runs each line of standard input in FOLDER, beside the inputs and the release's replays,
# and prints it with its output and its exit status. Messages may be reworded, so standard error is left out.
transcribe() (
    cp -R "$source/tests/release/inputs/." "$1/replays" "$2"
    cd "$2" || exit
    while IFS= read -r command; do
        echo "\$ $command"
        status=0
        (eval "$command") </dev/null 2>/dev/null || status=$?
        echo "[exit $status]"
    done
)

# lay_out_data RELEASE FOLDER: the data folder as the release left it. A game's real name says little, and may be too
# long for a checkout on Windows, so it is stored under a short one, and games.txt has both.
lay_out_data() {
    local short name
    mkdir -p "$2/games"
    cp -R "$1/data/." "$2"
    while read -r short name; do
        cp "$1/replays/$short" "$2/games/$name"
    done <"$1/games.txt"
}
