#include "host/inks.h"

#include <glib.h>
#include <lcms2.h>

char *host_separate_colors(void *context G_GNUC_UNUSED, const unsigned char *profile, size_t profile_size,
                           const unsigned char *rgb, unsigned char *cmyk, size_t count) {
    cmsHPROFILE press = cmsOpenProfileFromMem(profile, (cmsUInt32Number)profile_size);
    if (!press)
        return g_strdup("it is damaged");
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(
        srgb, TYPE_RGB_8, press, TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(srgb);
    cmsCloseProfile(press);
    if (!transform)
        return g_strdup("it has no table from colours to inks");
    cmsDoTransform(transform, rgb, cmyk, (cmsUInt32Number)count);
    cmsDeleteTransform(transform);
    return NULL;
}
