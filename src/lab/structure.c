#include "lab/structure.h"

#include "base/array.h"

void structure_begin(Structure *structure, const char *name, StructureKind kind, int32_t count)
{
    const bool is_queue = kind == STRUCTURE_QUEUE || kind == STRUCTURE_PRIORITY_QUEUE;
    const int32_t shown = min_int(count, STRUCTURE_WINDOW);
    *structure = (Structure){.name = name, .kind = kind, .count = count, .shown = shown, .next = NO_ITEM};
    structure->first = is_queue || kind == STRUCTURE_FOREST ? 0 : count - shown;
    if (count > 0 && (is_queue || kind == STRUCTURE_STACK)) {
        structure->next = is_queue ? 0 : count - 1;
    }
}

Label structure_cell_text(Cell cell)
{
    return label_of("%d,%d", cell.row, cell.column);
}
