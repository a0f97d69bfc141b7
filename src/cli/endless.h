#pragma once

#include "config/config.h"

/* Prints the config's maze row by row, if it is one that can be streamed. False if it is not. */
bool print_endless(const Config *config, uint64_t seed, Report *report);
