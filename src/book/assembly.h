/* The page that goes with a marble kit: how it stacks, its parts and the steps. */
#pragma once

#include "book/book.h"
#include "laser/job.h"

/* `files` says where each part is to be found; any of them may be NULL, as may the title. */
Page *assembly_page(const Design *design, Size size, const Job *job, const char *title, const char *id,
                    char *const files[PIECE_COUNT]);
