#ifndef MAZEPRESS_HOST_H
#define MAZEPRESS_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `data` comes from malloc, and whoever receives it frees it. */
typedef struct {
    unsigned char *data;
    size_t size;
} MazepressBytes;

/* All that the library asks of the world. A member may be NULL or 0: what needs it is then refused. */
typedef struct {
    void *context; /* is given to each function */

    /* Gives 0, or an errno such as ENOENT or EISDIR; EFBIG for a file of more than `limit` bytes. */
    int (*read_file)(void *context, const char *path, size_t limit, MazepressBytes *bytes);

    /* The installed fonts: those that this machine's fontconfig knows, and those in a folder. */
    bool uses_system_fonts;
    const char *font_folder;
    /* Is asked once for a family that is not installed, or, with a NULL `family`, for a character that no
     * font has. Gives the font file numbered `index`, from 0, or false when it has no more. */
    bool (*supply_font)(void *context, const char *family, uint32_t character, int index,
                        MazepressBytes *font);

    /* With more than one thread, the functions here are called from any of them. */
    int threads;
    void (*progress)(void *context, const char *stage, size_t done, size_t total);
    /* Is asked many times a second while work goes on. Once it says so, the call in hand fails. */
    bool (*is_cancelled)(void *context);
} MazepressHost;

/* This machine's files, fonts and picture decoders, on one thread. Change your copy as you like. */
MazepressHost mazepress_system_host(void);

#endif
