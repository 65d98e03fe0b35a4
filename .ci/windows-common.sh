# shellcheck shell=bash
# What the Windows scripts share. They run from the top of the project.
source .ci/common.sh

out=$PWD/build-windows
mingw=x86_64-w64-mingw32
mkdir -p "$out"

# cross SOURCE BUILD [OPTION...]: configures and builds for Windows, against the libraries built so far.
cross() {
    cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -Wno-dev -Wno-deprecated --no-warn-unused-cli \
        -DCMAKE_BUILD_TYPE=Release -DZLIB_INCLUDE_DIR="/usr/$mingw/include" -DZLIB_LIBRARY="/usr/$mingw/lib/libz.a" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_C_COMPILER="$mingw-gcc-win32" \
        -DCMAKE_RC_COMPILER="$mingw-windres" -DCMAKE_PREFIX_PATH="$out/libraries" "${@:3}"
    cmake --build "$2" -- --quiet
}
