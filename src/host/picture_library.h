/* The picture library, as a folder on this machine. */
#pragma once

/* NULL if it is not installed. The caller frees the path. */
char *host_picture_folder(void);
