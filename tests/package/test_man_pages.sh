#!/usr/bin/env bash
# Each man page has an entry for every flag in --help, and for no other; mazetool's, command by command.
set -euo pipefail
build=$1
pages=$build/src/package

flags() { grep -oE -- '(^|[][ ])--?[a-z][a-z-]*' | tr -d '[] ' | sort -u; }

# The line after .TP names an entry.
entries() { sed -n '/^\.TP/{n;s/\\f./ /g;s/\\-/-/g;p;}' | flags; }

# agree WHAT HELP PAGE
agree() {
    local helped
    helped=$(grep -vi '^ *example' <<<"$2" | flags)
    diff <(echo "$helped") <(entries <<<"$3") || { echo "$1: --help (<) and the man page (>) differ" >&2; exit 1; }
}

commands=$("$build/mazetool" --help | sed -n '1d;/^usage:/,$d;s/^  \([a-z]*\) .*/\1/p')
[[ -n $commands ]] || exit 1
for command in $commands; do
    agree "mazetool $command" "$("$build/mazetool" "$command" --help)" \
        "$(sed -n "/^\.SS $command/,/^\.S[SH]/p" "$pages/mazetool.1")"
done

if [[ -f $build/mazebound ]]; then
    agree mazebound "$("$build/mazebound" --help) -h" "$(<"$pages/mazebound.6")"
fi
