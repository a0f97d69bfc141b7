/* Colours into a press's inks, through Little CMS. */
#pragma once

#include <stddef.h>

/* As the Host's separate_colors. */
char *host_separate_colors(void *context, const unsigned char *profile, size_t profile_size,
                           const unsigned char *rgb, unsigned char *cmyk, size_t count);
