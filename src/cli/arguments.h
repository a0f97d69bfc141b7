/* The command line after the command's name. */
#pragma once

#include "base/field.h"

#include <mazepress.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazepressProject, mazepress_close)

typedef enum {
    OPTION_OUT = 1 << 0,
    OPTION_JOBS = 1 << 1,
    OPTION_OUTPUT = 1 << 2,
    OPTION_FORMAT = 1 << 3,
    OPTION_SOLUTION = 1 << 4,
    OPTION_STATS = 1 << 5,
    OPTION_WATCH = 1 << 6,
    OPTION_KEYS = 1 << 7, /* every key of a config */
} Option;

/* The flags that are not keys. Each has its Option as its tag. */
extern const Field OPTIONS[];

typedef struct {
    GPtrArray *operands, *outputs;
    GArray *overrides; /* of MazepressOverride: the flags that are keys, by their proper names */
    const char *out;
    int jobs;
    int format; /* one of format_choices, or -1 */
    bool solution, stats, watch, help;
} Arguments;

/* `allowed` is a set of Options. The words must outlive the result. */
Arguments arguments_parse(char **words, unsigned allowed, Report *report);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* Opens a project with the flags as its overrides. */
MazepressProject *arguments_open(const Arguments *arguments, MazepressOptions options, Report *report);
/* The value of a key's flag, or NULL. */
const char *arguments_value(const Arguments *arguments, const char *key);

static inline const MazepressOverride *arguments_override(const Arguments *arguments, guint index) {
    return &g_array_index(arguments->overrides, MazepressOverride, index);
}
