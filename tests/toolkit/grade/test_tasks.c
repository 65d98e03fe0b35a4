#include <stdlib.h>

#include "support/student.h"
#include "support/testing.h"
#include "toolkit/grading.h"

enum { SEEDS = 100, MOST_BUGS = 5 };

/* Each bug, with what the reason for some case that it loses must say. */
static const struct {
    const char *task;
    const char *bugs[MOST_BUGS][2];
} TASKS[] = {
    {"shortest",
     {{"first", "not shortest"},
      {"swapped", "swapped"},
      {"minus-one", "off the maze"},
      {"never-none", "no path"}}},
    {"cheapest", {{"breadth-first", "cost"}, {"greedy", "cost"}, {"cheap-cells", "cost"}}},
    {"within", {{"moves", "says True"}, {"first", "says False"}, {"minus-one", "no path"}}},
    {"count", {{"never-unmarks", "the count is"}, {"first", "counts 1,"}}},
    {"descent",
     {{"yellow", "is yellow"}, {"minus-one", "off the maze"}, {"any-end", "not at the destination"}}},
    {"flood", {{"corners", "the count is"}, {"minus-one", "the count is"}}},
    {"carve", {{"loop", "1 loop,"}, {"cut-off", "(0, 0) is cut off"}}},
    {"field",
     {{"no-guarantee", "'E' at"},
      {"no-map", "0 of M"},
      {"map-anywhere", "'M' at"},
      {"no-walls", "0% of it"}}},
};

static Exam exam;

static void make(const char *name, uint64_t seed)
{
    const Task *task = NULL;
    Failure failure;
    assert_true(flag_read_task(name, (void *)&task, &failure));
    assert_true(exam_make(&exam, task, seed));
}

static Result judge(int32_t number, const char *output)
{
    char copy[STUDENT_OUTPUT];
    Run run = {.output = copy, .size = snprintf(copy, sizeof copy, "%s", output)};
    Result result = exam_judge(&exam, number, &run, 1);
    free(result.answer);
    result.answer = NULL;
    return result;
}

static bool loses_a_case(const char *task, const char *bug, const char *reason)
{
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        char output[STUDENT_OUTPUT];
        student_answer(task, bug,
                       (uint32_t)random_mix(exam.seed, strcmp(task, "field") == 0 ? (uint64_t)i : 0),
                       exam.cases[i].input, output);
        const Result result = judge(i, output);
        if (result.verdict != CASE_OK && strstr(result.reason.text, reason) != NULL) {
            return true;
        }
    }
    return false;
}

TEST(on_every_seed_right_answers_pass_and_each_bug_loses_a_case)
{
    for (int32_t i = 0; i < COUNT_OF(TASKS) * SEEDS; i++) {
        const char *task = TASKS[i / SEEDS].task;
        make(task, (uint64_t)(i % SEEDS));
        if (loses_a_case(task, "", "")) {
            fail_msg("%s, seed %d: a right answer fails", task, i % SEEDS);
        }
        for (const char *const(*bug)[2] = TASKS[i / SEEDS].bugs; (*bug)[0] != NULL; bug++) {
            if (!loses_a_case(task, (*bug)[0], (*bug)[1])) {
                fail_msg("%s, seed %d: %s passes", task, i % SEEDS, (*bug)[0]);
            }
        }
        for (int32_t k = 0; k < CASE_COUNT; k++) {
            assert_true(case_is_one(exam.cases[k].input, strlen(exam.cases[k].input)));
        }
        exam_free(&exam);
    }
}

TEST(the_answer_is_on_the_last_line_that_begins_with_the_label)
{
    enum { NO_PATH = 9 };
    make("shortest", 1);
    assert_string_equal(exam.cases[NO_PATH].name, "no-path");
    static const char *const RIGHT[] = {
        "Answer: None", "Answer:None \r\n", "\357\273\277Answer: []\n",
        "Answer: 7\n\033[32mAnswer: None\033[0m\nPath: [(1, 1)]\nMy Answer: 3\n"};
    for (int32_t i = 0; i < COUNT_OF(RIGHT); i++) {
        assert_int_equal(judge(NO_PATH, RIGHT[i]).verdict, CASE_OK);
    }
    assert_int_equal(judge(NO_PATH, "Answer: None\nAnswer: maybe\n").verdict, CASE_WRONG);
    assert_int_equal(judge(NO_PATH, "None\n").verdict, CASE_NO_ANSWER);
    assert_int_equal(judge(NO_PATH, "Answer:\nNone\n").verdict, CASE_NO_ANSWER);
    assert_mentions(judge(NO_PATH, "Maze? Answer: None\n").reason.text, "must begin its line");
    exam_free(&exam);
}

TEST(an_answer_of_the_wrong_shape_is_told_so)
{
    static const char *const WRONG[][3] = {
        {"within", "Answer: 1", "neither True nor False"},
        {"within", "Answer: True False", "neither True nor False"},
        {"count", "Answer: 1 2", "not a whole number"},
        {"count", "Answer: 4294967297", "the count is 1"},
        {"carve", "Answer: #\xC3\xA9#", "row 0 holds '\xC3\xA9'"},
        {"carve", "Answer: ###/###", "row 0 has 3 cells"},
        {"field", "Answer: /", "row 0 has 0 cells"},
    };
    for (int32_t i = 0; i < COUNT_OF(WRONG); i++) {
        make(WRONG[i][0], 1);
        assert_mentions(judge(0, WRONG[i][1]).reason.text, WRONG[i][2]);
        exam_free(&exam);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_seed_right_answers_pass_and_each_bug_loses_a_case),
        cmocka_unit_test(the_answer_is_on_the_last_line_that_begins_with_the_label),
        cmocka_unit_test(an_answer_of_the_wrong_shape_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
