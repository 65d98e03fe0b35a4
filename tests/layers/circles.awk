# Reads `nm -A -P` of object files, and prints each circle of them: its size, then its members.
#
# A file depends on each file that defines a name which it uses. Two files are in one circle if each reaches the other.
{ sub(/.*\.dir\//, "", $1); sub(/\.c\.o:$/, "", $1); files[$1] = 1 }
$3 == "U" { uses[$1] = uses[$1] " " $2 }
$3 ~ /^[TDRBS]$/ { home[$2] = $1 }

# Marks all that `from` reaches, breadth first.
function explore(from,    queue, head, tail, names, i) {
    for (queue[tail = head = 1] = from; head <= tail; head++)
        for (i = split(uses[queue[head]], names, " "); i > 0; i--)
            if (names[i] in home && !((from, home[names[i]]) in reaches)) {
                reaches[from, home[names[i]]] = 1
                queue[++tail] = home[names[i]]
            }
}

END {
    for (file in files) explore(file)
    for (first in files) {
        if (first in placed) continue
        size = 1
        members = first
        for (other in files) {
            if (other != first && (first, other) in reaches && (other, first) in reaches) {
                placed[other] = 1
                size++
                members = members " " other
            }
        }
        if (size > 1) print size, members
    }
}
