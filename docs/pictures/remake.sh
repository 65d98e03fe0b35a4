#!/usr/bin/env bash
# Remakes every picture in this folder from the game itself. Run ./run test once before.
# It needs ImageMagick, gifsicle and pngquant, and no display.
set -euo pipefail
pictures=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
build=$pictures/../../build
most_bytes=2000000

for program in convert gifsicle pngquant; do
    command -v "$program" >/dev/null || { echo "remake.sh: $program is not installed" >&2; exit 2; }
done
cmake --build "$build" --target shoot >/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$build/mazetool" generate --size 11x15 --loops .2 --seed 87 >lecture.txt
SDL_AUDIODRIVER=dummy "$build/tests/shoot"

# One palette for the whole film keeps the parts that stand still from flickering, and the file small.
convert film-*0.bmp -append png:- | pngquant --nofs --speed 1 192 - | convert - -unique-colors palette.gif
mogrify +dither -remap palette.gif -format gif film-*.bmp
gifsicle --no-warnings --loopcount --delay 5 -O3 --lossy=35 film-*.gif -o "$pictures/play.gif"
rm film-*

for still in *.bmp; do
    convert "$still" png:- | pngquant --nofs --speed 1 --strip 192 - >"$pictures/${still%.bmp}.png"
done

bytes=$(cat "$pictures"/*.png "$pictures"/*.gif | wc -c)
echo "The pictures take $bytes bytes."
((bytes < most_bytes))
