/* The keys that each part of a book reads. */
#pragma once

#include "base/key_list.h"
#include "book/book.h"

typedef struct {
    const BookSpec *spec;
    const Design *design; /* its template and its printer may be NULL */
    bool has_cover;
    bool has_section;
    const char *own_wording; /* all of the user's, which may hold any placeholder */
} BookUse;

/* Appends KeyReaders. */
void book_key_readers(const BookUse *use, GArray *readers);
