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
#define assert_near(value, wanted, tolerance)                                                                \
    assert_that(fabs((double)(value) - (double)(wanted)) <= (tolerance), "%s is %g, not %g", #value,         \
                (double)(value), (double)(wanted))
