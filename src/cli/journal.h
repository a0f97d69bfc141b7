/* Renames within a folder that can be undone, even by a later run if this one is killed. */
#pragma once

#include <stdbool.h>

/* Both are open files: the folder, and the journal, into which each rename is written before it is done. */
typedef struct {
    int folder, file;
} Journal;

/* Names here are relative to the folder. These two give 0, or an errno. */
int journal_begin(Journal *journal, int folder, const char *name);
int journal_rename(const Journal *journal, const char *from, const char *to);
/* Undoes the renames in the journal at `path`, the last first. It is safe to do again, and gives whether all
 * is as it was. */
bool journal_undo(int folder, const char *path);
