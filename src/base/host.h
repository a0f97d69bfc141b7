/* The caller's files, fonts and picture decoders. */
#pragma once

#include <mazepress.h>

typedef MazepressHost Host;
