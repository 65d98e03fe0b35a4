#include "game/play.h"

static bool is_for(const Order *order, const Recipe *wanted)
{
    const Recipe *recipe = &order->making.recipe;
    return recipe->level == wanted->level && recipe->night == wanted->night && recipe->seed == wanted->seed &&
           recipe->variant == wanted->variant && recipe->wall_permille == wanted->wall_permille &&
           (recipe->zombie_count == wanted->zombie_count || wanted->level != LEVEL_ZOMBIES);
}

static int32_t step(void *task)
{
    Order *order = task;
    order->work = board_generate_step(&order->making, &order->board, &(Failure){""});
    return order->work == WORK_GOES_ON ? 0 : JOB_DONE;
}

static void discard(void *task)
{
    Order *order = task;
    making_free(&order->making);
    if (order->work == WORK_DONE) {
        board_free(&order->board);
    }
}

void order_cancel(Order *order)
{
    job_cancel(&order->job);
    discard(order);
    *order = (Order){0};
}

static void collect(Order *order)
{
    Order done;
    if (job_take(&order->job, &done)) {
        *order = done;
    }
}

void order_keep(Order *order, const Recipe *recipe)
{
    static const JobKind KIND = {sizeof(Order), step, discard};
    if (!is_for(order, recipe)) {
        order_cancel(order);
        order->making.recipe = *recipe;
        order->job = job_start(&KIND, &(Order){.making = order->making});
    }
    collect(order);
}

bool order_take(Order *order, const Recipe *recipe, Board *board)
{
    collect(order);
    const bool is_ready = order->work == WORK_DONE && is_for(order, recipe);
    if (is_ready) {
        *board = order->board;
        *order = (Order){0};
    }
    order_cancel(order);
    return is_ready;
}
