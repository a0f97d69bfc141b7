/* The caller's files, fonts and picture decoders. */
#pragma once

#include <mazepress_host.h>

typedef MazepressHost Host;
