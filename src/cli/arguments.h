/* The command line after the command's name. */
#pragma once

#include "config/config.h"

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
    Host host;
    GPtrArray *operands, *outputs;
    GArray *flags; /* of Flag */
    const char *out;
    int jobs;
    int format; /* an Output, or -1 */
    bool solution, stats, watch, help;
} Arguments;

/* `allowed` is a set of Options. The words must outlive the result. */
Arguments arguments_parse(char **words, unsigned allowed, Report *report);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* The config that the flags make of a document, which may be NULL and is taken. */
Config *arguments_config(const Arguments *arguments, Document *document, Report *report);
/* The value of a key's flag, or NULL. */
const char *arguments_flag(const Arguments *arguments, const char *key);
