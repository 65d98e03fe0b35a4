# Writes the typeface's files as C arrays, so that the game needs no file beside it.
# Usage: cmake -DFONTS=<folder> -DOUTPUT=<file.c> -P embed_fonts.cmake

set(source "#include \"render/canvas.h\"\n")
foreach(weight Regular Bold)
  file(READ "${FONTS}/JetBrainsMono-${weight}.ttf" bytes HEX)
  string(REGEX REPLACE "(................................................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  string(TOUPPER "FONT_${weight}" name)
  string(APPEND source "const unsigned char ${name}[] = {\n${bytes}};\nconst int ${name}_SIZE = (int)sizeof ${name};\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
