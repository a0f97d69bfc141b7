/* cmocka, and the assertions that most tests want. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define TEST(name) static void name(void **state G_GNUC_UNUSED)

#define assert_that(condition, ...)                                                                          \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            fail_msg(__VA_ARGS__);                                                                           \
    } while (0)

#define assert_has(text, part) assert_that(strstr(text, part), "expected \"%s\" in:\n%s", part, text)
#define assert_lacks(text, part) assert_that(!strstr(text, part), "did not expect \"%s\" in:\n%s", part, text)
/* cmocka 2 deprecates its own assert_in_range, and cmocka 1 has nothing newer. */
#define assert_between(value, least, most) check_between((double)(value), least, most, #value, __LINE__)
static inline void check_between(double value, double least, double most, const char *name, int line) {
    assert_that(value >= least && value <= most, "line %d: %s is %g, not from %g to %g", line, name, value,
                least, most);
}
#define assert_near(value, wanted, tolerance)                                                                \
    assert_that(fabs((double)(value) - (double)(wanted)) <= (tolerance), "%s is %g, not %g", #value,         \
                (double)(value), (double)(wanted))
