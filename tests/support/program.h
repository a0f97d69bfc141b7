/* Runs the real program in a scratch folder, as a user would. */
#pragma once

#include "support/check.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* The texts last until the test ends. */
typedef struct {
    int status;
    const char *out, *err;
} Run;

int enter_scratch(void **state);
int leave_scratch(void **state);
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/* printf into a text that lasts until the test ends. */
const char *text(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* A shell command, in which `mazepress` is the program under test. */
Run shell(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, which must succeed. */
Run succeed(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The command must fail with status 2 and say this. */
void assert_refused(const char *command, const char *message);

/* A figure from what --stats printed. */
double stat_of(const char *stats, const char *name);

void write_file(const char *path, const char *contents);
const char *read_file(const char *path);
bool exists(const char *path);
/* Writes book.yaml and builds it into out/book. */
Run build_config(const char *config);
void assert_config_refused(const char *config, const char *message);
/* A digest of the names and bytes of all that is in a folder. */
const char *folder_digest(const char *folder);

const cJSON *read_json(const char *path);
const cJSON *json_at(const cJSON *object, const char *key);
int json_int(const cJSON *object, const char *key);
/* From out/book/manifest.json, counted from 1. */
const cJSON *manifest_maze(int number);
const char *manifest_id(int number);
