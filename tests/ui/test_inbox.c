#include "support/testing.h"
#include "ui/input.h"

static void add(Inbox *inbox, SDL_EventType type)
{
    assert_true(inbox_add(inbox, &(SDL_Event){.type = type}));
}

static void assert_takes(Inbox *inbox, SDL_EventType type)
{
    SDL_Event event;
    assert_true(inbox_take(inbox, &event));
    assert_int_equal(event.type, type);
}

TEST(text_belongs_to_the_last_key_before_it)
{
    Inbox inbox = {0};
    SDL_Event event;
    add(&inbox, SDL_KEYDOWN);
    add(&inbox, SDL_KEYDOWN);
    add(&inbox, SDL_MOUSEMOTION);
    add(&inbox, SDL_TEXTINPUT);
    add(&inbox, SDL_KEYUP);
    assert_takes(&inbox, SDL_KEYDOWN);
    assert_false(inbox_take_text(&inbox, &event));
    assert_takes(&inbox, SDL_KEYDOWN);
    assert_true(inbox_take_text(&inbox, &event));
    assert_int_equal(event.type, SDL_TEXTINPUT);
    assert_takes(&inbox, SDL_MOUSEMOTION);
    assert_takes(&inbox, SDL_KEYUP);
    assert_false(inbox_take(&inbox, &event));
}

TEST(a_burst_larger_than_the_queue_arrives_whole_and_in_order)
{
    enum { BURST = 3 * INBOX_CAPACITY };
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    for (int32_t i = 0; i < BURST; i++) {
        assert_int_equal(SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .code = i}}), 1);
    }
    Inbox inbox = {0};
    SDL_Event event = {0};
    inbox_collect(&inbox);
    assert_false(inbox_add(&inbox, &event));
    for (int32_t i = 0; i < BURST; i++) {
        assert_true(inbox_take(&inbox, &event));
        assert_int_equal(event.user.code, i);
    }
    assert_false(inbox_take(&inbox, &event));
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_belongs_to_the_last_key_before_it),
        cmocka_unit_test(a_burst_larger_than_the_queue_arrives_whole_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
