/* Which files a build has, and their names. The manifest is not among them. */
#pragma once

#include "export/files.h"

/* Gives OutputFiles, in order of kind. */
GArray *output_files_list(const Publication *publication);
/* Such as "cut/sheet-01". */
char *sheet_file_stem(const Sheet *sheet);
