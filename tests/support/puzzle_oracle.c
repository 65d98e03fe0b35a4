#include "support/puzzle_oracle.h"

#include <string.h>

#include "base/array.h"

static const char LETTERS[] = "LURDW";
enum { CHOICES = 5, SIDES = 4, MOST_CELLS = PUZZLE_MAX_ROWS * PUZZLE_MAX_COLUMNS };
static const int DOWN[CHOICES] = {0, -1, 0, 1, 0};
static const int RIGHT[CHOICES] = {-1, 0, 1, 0, 0};

Tableau tableau_of(const Puzzle *puzzle)
{
    Tableau tableau = {
        .rows = (uint8_t)puzzle->rows, .columns = (uint8_t)puzzle->columns, .pots = (uint8_t)puzzle->pots};
    int hunters = 0;
    for (int i = 0; i < tableau.rows * tableau.columns; i++) {
        const Cell cell = {i / tableau.columns, i % tableau.columns};
        tableau.map[i] = puzzle_letter(puzzle, cell);
        if (strchr("@ZR", tableau.map[i]) != NULL) {
            tableau.figures[tableau.map[i] == '@' ? 0 : ++hunters] =
                (Figure){tableau.map[i], (uint8_t)cell.row, (uint8_t)cell.column};
            tableau.map[i] = '.';
        }
    }
    return tableau;
}

static char at(const Tableau *tableau, int row, int column)
{
    const bool inside = row >= 0 && row < tableau->rows && column >= 0 && column < tableau->columns;
    return (char)(inside ? tableau->map[row * tableau->columns + column] : '#');
}

/* Steps from `start` to each cell over the letters in `open`, or -1. */
static void flood(const Tableau *tableau, int start, const char *open, int *steps)
{
    int queue[MOST_CELLS];
    int count = 0;
    memset(steps, -1, MOST_CELLS * sizeof *steps);
    steps[start] = 0;
    queue[count++] = start;
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < SIDES; side++) {
            const int row = queue[head] / tableau->columns + DOWN[side];
            const int column = queue[head] % tableau->columns + RIGHT[side];
            const int next = row * tableau->columns + column;
            if (at(tableau, row, column) != '#' && steps[next] < 0 &&
                strchr(open, tableau->map[next]) != NULL) {
                steps[next] = steps[queue[head]] + 1;
                queue[count++] = next;
            }
        }
    }
}

static void spill(Tableau *tableau, int start)
{
    int steps[MOST_CELLS];
    flood(tableau, start, "_", steps);
    for (int i = 0; tableau->map[i] != '\0'; i++) {
        tableau->map[i] = (char)(steps[i] >= 0 ? '*' : tableau->map[i]);
    }
    for (int i = 1; i < TABLEAU_FIGURES; i++) {
        if (at(tableau, tableau->figures[i].row, tableau->figures[i].column) == '*') {
            tableau->figures[i] = (Figure){0};
        }
    }
    tableau->pots--;
}

static bool try_step(const Tableau *tableau, Figure *hunter, int down, int right)
{
    const char there = at(tableau, hunter->row + down, hunter->column + right);
    if ((down == 0 && right == 0) || there == '#' || there == '*') {
        return false;
    }
    *hunter = (Figure){hunter->kind, (uint8_t)(hunter->row + down), (uint8_t)(hunter->column + right)};
    return true;
}

static void chase(const Tableau *tableau, Figure *hunter)
{
    const int down = clamp_int(tableau->figures[0].row - hunter->row, -1, 1);
    const int right = clamp_int(tableau->figures[0].column - hunter->column, -1, 1);
    const bool slanted =
        hunter->kind == 'Z' && down != 0 && right != 0 && try_step(tableau, hunter, down, right);
    if (!slanted && !try_step(tableau, hunter, 0, right)) {
        try_step(tableau, hunter, down, 0);
    }
}

static bool is_met(const Tableau *tableau)
{
    for (int i = 1; i < TABLEAU_FIGURES; i++) {
        const Figure *hunter = &tableau->figures[i];
        if (hunter->kind != '\0' && hunter->row == tableau->figures[0].row &&
            hunter->column == tableau->figures[0].column) {
            return true;
        }
    }
    return false;
}

char tableau_play(Tableau *tableau, char letter)
{
    const size_t choice = (size_t)(strchr(LETTERS, letter) - LETTERS);
    const int row = tableau->figures[0].row + DOWN[choice];
    const int column = tableau->figures[0].column + RIGHT[choice];
    const char there = at(tableau, row, column);
    if (there == '#' || (there == '_' && tableau->pots == 0)) {
        return 'b';
    }
    tableau->figures[0] = (Figure){'@', (uint8_t)row, (uint8_t)column};
    if (there == '_') {
        spill(tableau, row * tableau->columns + column);
    }
    if (is_met(tableau)) {
        return 'c';
    }
    if (there == 'C') {
        tableau->map[row * tableau->columns + column] = '.';
    }
    if (there == 'E' && strchr(tableau->map, 'C') == NULL) {
        return 'w';
    }
    for (int i = 1; i < TABLEAU_FIGURES; i++) {
        if (tableau->figures[i].kind != '\0') {
            chase(tableau, &tableau->figures[i]);
        }
        if (tableau->figures[i].kind == 'R') {
            chase(tableau, &tableau->figures[i]);
        }
    }
    return is_met(tableau) ? 'c' : '.';
}

typedef struct {
    Tableau tableau;
    int32_t turns;
    int32_t chained; /* the one before it in its bucket, counted from 1 */
} Visit;

enum { BUCKETS = 1 << 14 };

typedef struct {
    Visit *visits;
    int32_t count;
    int32_t capacity;
    int32_t buckets[BUCKETS];
} Visits;

static void visit(Visits *seen, const Tableau *tableau, int32_t turns)
{
    uint32_t hash = tableau->pots;
    for (int i = 0; i < TABLEAU_FIGURES; i++) {
        hash = (hash * 37 + tableau->figures[i].row) * 41 + tableau->figures[i].column;
    }
    int32_t *bucket = &seen->buckets[hash % BUCKETS];
    for (int32_t i = *bucket; i != 0; i = seen->visits[i - 1].chained) {
        if (memcmp(&seen->visits[i - 1].tableau, tableau, sizeof *tableau) == 0) {
            return;
        }
    }
    seen->visits = array_reserve(seen->visits, &seen->capacity, seen->count + 1, sizeof(Visit));
    if (seen->visits == NULL) {
        abort();
    }
    seen->visits[seen->count++] = (Visit){*tableau, turns, *bucket};
    *bucket = seen->count;
}

int32_t tableau_par(const Tableau *tableau)
{
    Visits seen = {0};
    int32_t par = 0;
    visit(&seen, tableau, 0);
    for (int32_t head = 0; head < seen.count && par == 0; head++) {
        for (int choice = 0; choice < CHOICES && par == 0; choice++) {
            Tableau next = seen.visits[head].tableau;
            const char answer = tableau_play(&next, LETTERS[choice]);
            if (answer == 'w') {
                par = seen.visits[head].turns + 1;
            } else if (answer == '.') {
                visit(&seen, &next, seen.visits[head].turns + 1);
            }
        }
    }
    free(seen.visits);
    return par;
}

int32_t tableau_par_alone(Tableau tableau)
{
    memset(&tableau.figures[1], 0, (TABLEAU_FIGURES - 1) * sizeof(Figure));
    return tableau_par(&tableau);
}

int32_t tableau_par_without_hunter(Tableau tableau, int32_t hunter)
{
    tableau.figures[1 + hunter] = (Figure){0};
    return tableau_par(&tableau);
}

int32_t tableau_par_without_coin(Tableau tableau, int32_t coin)
{
    for (char *letter = tableau.map; *letter != '\0'; letter++) {
        if (*letter == 'C' && coin-- == 0) {
            *letter = '.';
        }
    }
    return tableau_par(&tableau);
}

int32_t tableau_par_without_pot(Tableau tableau)
{
    tableau.pots--;
    return tableau_par(&tableau);
}

static int player_index(const Tableau *tableau)
{
    return tableau->figures[0].row * tableau->columns + tableau->figures[0].column;
}

static const char *piece_fault(const Tableau *tableau, int hunters, int coins, int32_t par)
{
    for (int i = 0; i < hunters; i++) {
        if (tableau_par_without_hunter(*tableau, i) == par) {
            return "a hunter does not matter";
        }
    }
    for (int i = 0; i < coins; i++) {
        if (tableau_par_without_coin(*tableau, i) == par) {
            return "a coin does not matter";
        }
    }
    return tableau->pots > 0 && tableau_par_without_pot(*tableau) == par ? "a pot does not matter" : NULL;
}

const char *tableau_tier_fault(const Tableau *tableau, int32_t tier)
{
    /* Rows, columns, zombies, runners, coins and pots; then the least par, the most, and the least detour. */
    static const int PIECES[][6] = {{5, 7, 1, 0, 0, 0}, {6, 8, 1, 0, 1, 0}, {6, 8, 0, 1, 0, 0},
                                    {7, 9, 1, 0, 1, 1}, {7, 9, 1, 1, 1, 1}, {8, 11, 1, 1, 2, 2},
                                    {9, 13, 2, 1, 2, 2}};
    static const int TURNS[][3] = {{8, 14, 4},   {14, 22, 6},  {16, 26, 8}, {20, 30, 10},
                                   {26, 38, 14}, {34, 48, 18}, {44, 60, 24}};
    int zombies = 0;
    int runners = 0;
    int coins = 0;
    for (int i = 1; i < TABLEAU_FIGURES; i++) {
        zombies += tableau->figures[i].kind == 'Z';
        runners += tableau->figures[i].kind == 'R';
    }
    int steps[MOST_CELLS];
    flood(tableau, player_index(tableau), "._CE", steps);
    for (int i = 0; tableau->map[i] != '\0'; i++) {
        coins += tableau->map[i] == 'C';
        if (tableau->map[i] != '#' && steps[i] < 0) {
            return "a cell is sealed off";
        }
    }
    const int pieces[] = {tableau->rows, tableau->columns, zombies, runners, coins, tableau->pots};
    if (memcmp(pieces, PIECES[tier - 1], sizeof pieces) != 0) {
        return "the size or the pieces are wrong";
    }
    const int32_t par = tableau_par(tableau);
    if (par < TURNS[tier - 1][0] || par > TURNS[tier - 1][1]) {
        return "the par is out of range";
    }
    return par - tableau_par_alone(*tableau) < TURNS[tier - 1][2]
               ? "the detour is too short"
               : piece_fault(tableau, zombies + runners, coins, par);
}

enum {
    BOT_TURNS = 100,
    BOT_SIGHT = 3,
    BOT_LINES = CHOICES * CHOICES * CHOICES,
    FAR = 1000,
    DOOMED = 100 * FAR
};

static int way_left(const Tableau *tableau)
{
    int steps[MOST_CELLS];
    flood(tableau, player_index(tableau), tableau->pots > 0 ? ".*CE_" : ".*CE", steps);
    const char goal = strchr(tableau->map, 'C') != NULL ? 'C' : 'E';
    int nearest = FAR;
    int goals = 0;
    for (int i = 0; tableau->map[i] != '\0'; i++) {
        if (tableau->map[i] == 'C' || tableau->map[i] == 'E') {
            goals += steps[i] >= 0 ? 1 : PUZZLE_MAX_COINS + 2;
            nearest = tableau->map[i] == goal && steps[i] >= 0 ? min_int(nearest, steps[i]) : nearest;
        }
    }
    return goals * FAR + nearest;
}

/* The digits of `line` are its turns. Less is better. */
static int line_cost(Tableau tableau, int line)
{
    for (int turn = 0; turn < BOT_SIGHT; turn++, line /= CHOICES) {
        const char answer = tableau_play(&tableau, LETTERS[line % CHOICES]);
        if (answer != '.') {
            return answer == 'w' ? turn : DOOMED - turn;
        }
    }
    return way_left(&tableau);
}

bool tableau_bot_wins(Tableau tableau, uint64_t seed)
{
    Random random = {seed};
    char answer = '.';
    for (int turn = 0; turn < BOT_TURNS && (answer == '.' || answer == 'b'); turn++) {
        int least = INT32_MAX;
        int equals = 0;
        int chosen = 0;
        for (int line = 0; line < BOT_LINES; line++) {
            const int cost = line_cost(tableau, line);
            equals = cost < least ? 0 : equals;
            if (cost <= least && random_below(&random, ++equals) == 0) {
                least = cost;
                chosen = line;
            }
        }
        answer = tableau_play(&tableau, LETTERS[chosen % CHOICES]);
    }
    return answer == 'w';
}
