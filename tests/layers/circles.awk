# Reads C files, and prints each circle of modules: its size, then its members.
#
# A module is a source with the header of the same name, and it depends on each module whose header it includes. Two
# modules are in one circle if each reaches the other. Warshall's algorithm finds what reaches what: it allows one
# module after another as a stop on the way.
function module_of(path) {
    sub(/^(src|include)\//, "", path)
    sub(/\.[ch]$/, "", path)
    return path
}

FNR == 1 { modules[module_of(FILENAME)] = 1 }

/^#include "/ {
    split($0, quoted, "\"")
    reaches[module_of(FILENAME), module_of(quoted[2])] = 1
}

END {
    for (stop in modules)
        for (from in modules)
            if ((from, stop) in reaches)
                for (to in modules)
                    if ((stop, to) in reaches) reaches[from, to] = 1

    for (first in modules) {
        if (first in placed) continue
        size = 1
        members = first
        for (other in modules) {
            if (other != first && (first, other) in reaches && (other, first) in reaches) {
                placed[other] = 1
                size++
                members = members " " other
            }
        }
        if (size > 1) print size, members
    }
}
