/* A JSON Schema of configs, with which an editor completes keys and marks mistakes. */
#pragma once

void print_schema(void);
