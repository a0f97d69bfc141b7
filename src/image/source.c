#include "image/source.h"

#include "base/random.h"
#include "image/jpeg.h"
#include "image/shrinking.h"

#define MOST_PIXELS 1e8
#define MOST_PIXELS_TO_KEEP 4e6
#define TRIAL_SIDE 400.0
#define REDUCED_SIDE 1500.0
enum { SIZES_TO_REMEMBER = 4 };

void picture_source_clear(PictureSource *source) {
    g_bytes_unref(source->bytes);
    g_free(source->name);
}

static MazepressPicture for_host(const PictureSource *source) {
    return (MazepressPicture){g_bytes_get_data(source->bytes, NULL), g_bytes_get_size(source->bytes),
                              source->is_svg, source->as_in_edition_1};
}

static char *measure(PictureSource *source) {
    const Host *host = source->host;
    if (!host || !host->measure_picture || !host->draw_picture)
        return g_strdup("this program has no decoder for pictures");
    if (g_bytes_get_size(source->bytes) == 0)
        return g_strdup("it is empty");
    JpegFacts jpeg = jpeg_facts(source->bytes);
    if (jpeg.is_jpeg && !jpeg.is_whole)
        return g_strdup("the file is cut short");

    char *fault =
        host->measure_picture(host->context, for_host(source), &source->size.width, &source->size.height);
    if (fault)
        return fault;
    double area = source->size.width * source->size.height;
    if (source->size.width <= 0 || source->size.height <= 0 || !isfinite(area))
        return g_strdup("it is empty");
    if (!source->is_svg && area > MOST_PIXELS)
        return g_strdup("it is over the limit of 100 megapixels");
    return NULL;
}

bool picture_source_measure(PictureSource *source, char **fault) {
    *fault = measure(source);
    return *fault == NULL;
}

/* The slack keeps a rounding error from adding a pixel. */
static int whole_pixels(double length) {
    return (int)fmax(1, ceil(length - 1e-6));
}

static bool is_large_bitmap(const PictureSource *source) {
    return !source->is_svg && source->size.width * source->size.height > MOST_PIXELS_TO_KEEP;
}

bool picture_source_is_scanned(const PictureSource *source) {
    return source->host->scan_picture && is_large_bitmap(source);
}

char *picture_source_scan(const PictureSource *source, MazepressLineSink sink) {
    return source->host->scan_picture(source->host->context, for_host(source), sink);
}

static bool is_better_scanned(const PictureSource *source, const Raster *raster) {
    double share = fmax(raster->width / source->size.width, raster->height / source->size.height);
    /* A JPEG can be decoded small, which is quicker. */
    double least_share = jpeg_facts(source->bytes).is_jpeg ? 0.25 : 0;
    return picture_source_is_scanned(source) && share > least_share && share <= 1;
}

Raster *picture_source_draw(const PictureSource *source, Size size, char **fault) {
    g_autoptr(Raster) raster = raster_new(whole_pixels(size.width), whole_pixels(size.height), source->name);
    if (is_better_scanned(source, raster)) {
        PixelSize own_size = {(int)source->size.width, (int)source->size.height};
        g_autoptr(Shrinking) shrinking = shrinking_new(own_size, raster);
        *fault = picture_source_scan(source, shrinking_sink(shrinking));
    } else {
        MazepressCanvas canvas = {raster->pixels, raster->width, raster->height};
        *fault = source->host->draw_picture(source->host->context, for_host(source), size.width, size.height,
                                            canvas);
    }
    return *fault ? NULL : g_steal_pointer(&raster);
}

GBytes *picture_source_simplify(const PictureSource *source, char **fault) {
    MazepressBytes simple = {0};
    if (source->host->simplify_svg)
        *fault = source->host->simplify_svg(source->host->context, for_host(source), &simple);
    return simple.data ? g_bytes_new_take(simple.data, simple.size) : NULL;
}

/* Page after page asks for the same few sizes, so the latest are kept. */
typedef struct {
    PictureSource source;
    Raster *reduced; /* of a large PNG, which is slow to decode again; or NULL */
    GMutex lock;
    Raster *recent[SIZES_TO_REMEMBER];
    int oldest;
} PixelCache;

static PixelCache *pixel_cache_new(const PictureSource *source, Raster *trial) {
    PixelCache *cache = g_new0(PixelCache, 1);
    if (!source->is_svg && fmax(trial->width, trial->height) > TRIAL_SIDE)
        cache->reduced = raster_ref(trial);
    cache->source = *source;
    cache->source.bytes = g_bytes_ref(source->bytes);
    cache->source.name = g_strdup(source->name);
    g_mutex_init(&cache->lock);
    return cache;
}

static void pixel_cache_free(void *data) {
    PixelCache *cache = data;
    for (int i = 0; i < SIZES_TO_REMEMBER; i++)
        raster_unref(cache->recent[i]);
    raster_unref(cache->reduced);
    g_mutex_clear(&cache->lock);
    picture_source_clear(&cache->source);
    g_free(cache);
}

static Raster *pixels_on_demand(const Picture *picture, int width, int height) {
    PixelCache *cache = picture->data;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&cache->lock);
    for (int i = 0; i < SIZES_TO_REMEMBER; i++) {
        Raster *raster = cache->recent[i];
        if (raster && raster->width == width && raster->height == height)
            return raster_ref(raster);
    }
    g_autofree char *fault = NULL;
    bool is_small = cache->reduced && width <= cache->reduced->width && height <= cache->reduced->height;
    Raster *raster = is_small ? raster_resized(cache->reduced, width, height)
                              : picture_source_draw(&cache->source, (Size){width, height}, &fault);
    if (!raster)
        return NULL;
    raster_unref(cache->recent[cache->oldest]);
    cache->recent[cache->oldest] = raster_ref(raster);
    cache->oldest = (cache->oldest + 1) % SIZES_TO_REMEMBER;
    return raster;
}

/* A trial shows whether the file is sound, and whether it is see-through. A PNG is no quicker to decode
 * small, so its trial is of a size worth keeping. */
static Size size_of_trial(const PictureSource *source, bool is_jpeg) {
    bool is_whole =
        is_jpeg ? fmax(source->size.width, source->size.height) <= TRIAL_SIDE : !is_large_bitmap(source);
    if (!source->is_svg && is_whole)
        return source->size;
    Size size = size_with_longer_side(source->size, source->is_svg || is_jpeg ? TRIAL_SIDE : REDUCED_SIDE);
    return (Size){whole_pixels(size.width), whole_pixels(size.height)};
}

Picture *picture_of_source(const PictureSource *source, char **fault) {
    JpegFacts jpeg = jpeg_facts(source->bytes);
    g_autoptr(Raster) trial = picture_source_draw(source, size_of_trial(source, jpeg.is_jpeg), fault);
    if (!trial)
        return NULL;
    trial->hash = hash_bytes(0, g_bytes_get_data(source->bytes, NULL), g_bytes_get_size(source->bytes));
    g_autoptr(Picture) decoded = picture_of_raster(trial);
    if (!source->is_svg && !jpeg.is_jpeg && !is_large_bitmap(source))
        return g_steal_pointer(&decoded);

    return picture_new((Picture){.name = g_strdup(source->name),
                                 .size = source->size,
                                 .has_alpha = decoded->has_alpha,
                                 .is_scalable = source->is_svg,
                                 .hash = decoded->hash,
                                 .jpeg = jpeg.is_plain ? g_bytes_ref(source->bytes) : NULL,
                                 .jpeg_channels = jpeg.channels,
                                 .pixels = pixels_on_demand,
                                 .data = pixel_cache_new(source, trial),
                                 .free_data = pixel_cache_free});
}
