/* Holds a size that we choose to what its page can show: corridors that take a pencil, and labels that can be
 * read. A change here changes what stored configs give. */
#pragma once

#include "plan/entry.h"

/* Whether the edition or least-corridor asks for this. A cut file is not held to a page. */
bool entry_is_fitted(const Entry *entry);
/* Makes the size smaller until it fits, or is the least that the puzzle can have. */
void shrink_to_fit(Recipe *recipe, const Entry *entry);
/* Sets the finest size that leaves the walls room to shade, in the photo's own proportions. */
void fit_to_photo(Recipe *recipe, const Entry *entry, const Photo *photo);
/* The next size to try for a maze that is too easy: one of about `cells`, but first the largest that fits. */
void grow_to_fit(Recipe *recipe, const Entry *entry, int64_t cells);
/* Whether no larger size fits. */
bool fills_its_room(const Recipe *recipe, const Entry *entry);
