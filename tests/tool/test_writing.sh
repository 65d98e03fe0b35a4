#!/usr/bin/env bash
# A write that fails leaves the old file, and one that succeeds changes only its contents.
set -euo pipefail
tool=$1/mazetool
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}
save() { "$tool" autoplay --seed 7 -o "$1" --force; }
save_past_limit() { (ulimit -f 1 && save "$1"); }

# refused CAUSE COMMAND...
refused() {
    local said
    if said=$("${@:2}" 2>&1) || [[ $said != *"cannot write"*"$1"* ]]; then
        fail "${*:2}: $said"
    fi
}

save expected >/dev/null
mkdir kept links
ln -s ../kept/file links/relative
ln -s relative links/chained
ln -s "$work/kept/file" links/absolute
for name in kept/file links/{relative,chained,absolute}; do
    echo old >kept/file
    chmod 640 kept/file
    refused 'too large' save_past_limit "$name"
    [[ $(cat kept/file) == old && $(ls kept) == file ]] || fail "$name: the old file is not as it was"
    save "$name" >/dev/null
    cmp expected kept/file
    [[ -n $(find kept/file -perm 640) ]] || fail "$name: the mode is lost"
    chmod 444 kept/file
    refused write-protected save "$name"
    rm -f kept/file
    refused 'too large' save_past_limit "$name"
    [[ -z $(ls kept) ]] || fail "$name: half a file is left"
    save "$name" >/dev/null
    cmp expected kept/file
done
[[ -z $(find links -type f) ]] || fail 'a link was replaced'

ln -s loop loop
refused 'symbolic links' save loop

echo old >first
ln first second
refused 'too large' save_past_limit second
save second >/dev/null
[[ $(cat first) == old ]] || fail 'the other hard link changed'

chmod 555 kept
[[ -w kept ]] || refused 'in its folder' save kept/file

# Pipes and open streams are written in place.
mkfifo pipe
cat pipe >piped &
save pipe >/dev/null
wait $!
cmp expected piped
[[ $(save /dev/stdout) == *"$(tail -n 1 expected)"* ]] || fail 'nothing came through /dev/stdout'
echo old >opened
ln opened same
save /dev/fd/3 3>opened >/dev/null
cmp expected same
echo earlier >log
save /dev/stdout >>log
save /dev/fd/3 3>>log >printed
diff log <(echo earlier && cat expected printed expected)
