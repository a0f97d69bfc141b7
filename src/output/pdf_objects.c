#include "output/pdf_objects.h"

#include <libdeflate.h>
#include <string.h>

enum { COMPRESSION_LEVEL = 1, WORTH_PACKING = 512, OBJECT_NUMBER_BITS = 0xffffff };

/* libharu's later calls overwrite its error code. */
static void keep_first_error(HPDF_STATUS error, HPDF_STATUS detail G_GNUC_UNUSED, void *data) {
    PdfFile *file = data;
    if (!file->error)
        file->error = error;
}

/* libharu does not survive running out of memory, so it gets the allocator that the rest of the program has.
 */
static void *allocate(HPDF_UINT size) {
    return g_malloc(MAX(size, 1));
}

void pdf_file_open(PdfFile *file) {
    *file = (PdfFile){0};
    file->document = HPDF_NewEx(keep_first_error, allocate, g_free, 0, file);
}

static HPDF_STATUS collect(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size) {
    g_string_append_len(((PdfFile *)stream->error->user_data)->saved, (const char *)bytes, size);
    return HPDF_OK;
}

GBytes *pdf_file_save(PdfFile *file, HPDF_PDFVer version) {
    HPDF_Doc document = file->document;
    keep_first_error(HPDF_GetError(document), 0, file); /* calls on objects skip the callback */
    document->pdf_version = version;
    /* HPDF_SaveToFile would report success on a full disk, and a plain memory stream costs two copies. */
    document->stream = file->error ? NULL : HPDF_MemStream_New(document->mmgr, 0);
    if (!document->stream)
        return NULL;
    document->stream->write_fn = collect;
    g_autoptr(GString) saved = g_string_new(NULL);
    file->saved = saved;
    if (HPDF_SaveToStream(document) != HPDF_OK)
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&saved));
}

HPDF_Dict pdf_catalog(PdfFile *file) {
    return file->document->catalog;
}

HPDF_Dict pdf_info(PdfFile *file) {
    HPDF_Dict_RemoveElement(file->document->info, "Producer");
    return file->document->info;
}

void pdf_set_identifier(PdfFile *file, const char *identifier) {
    HPDF_Array pair = pdf_set_array(file->document->trailer, "ID");
    for (int i = 0; i < 2; i++)
        pdf_append(pair, HPDF_String_New(file->document->mmgr, identifier, NULL));
}

static void free_compressor(void *compressor) {
    libdeflate_free_compressor(compressor);
}

/* Each thread keeps its own, since making one takes longer than a page does. */
static struct libdeflate_compressor *own_compressor(void) {
    static GPrivate per_thread = G_PRIVATE_INIT(free_compressor);
    if (!g_private_get(&per_thread))
        g_private_set(&per_thread, libdeflate_alloc_compressor(COMPRESSION_LEVEL));
    if (!g_private_get(&per_thread))
        g_error("failed to allocate a compressor");
    return g_private_get(&per_thread);
}

GBytes *pdf_compress(const void *data, size_t size) {
    struct libdeflate_compressor *compressor = own_compressor();
    size_t room = libdeflate_zlib_compress_bound(compressor, size);
    void *packed = g_malloc(room);
    size = libdeflate_zlib_compress(compressor, data, size, packed, room);
    return g_bytes_new_take(g_realloc(packed, size), size);
}

static HPDF_STATUS write_entries(HPDF_Dict dict, HPDF_Stream out) {
    const GString *entries = dict->attr;
    return HPDF_Stream_Write(out, (const HPDF_BYTE *)entries->str, (HPDF_UINT)entries->len);
}

static void free_entries(HPDF_Dict dict) {
    g_string_free(dict->attr, TRUE);
}

HPDF_Dict pdf_add_entries(HPDF_Dict dict, const char *entries) {
    if (!dict || !*entries)
        return dict;
    if (!dict->attr) {
        dict->attr = g_string_new(NULL);
        dict->write_fn = write_entries;
        dict->free_fn = free_entries;
    }
    g_string_append(dict->attr, entries);
    g_string_append_c(dict->attr, '\n');
    return dict;
}

static HPDF_Dict plain_stream(PdfFile *file, const void *data, size_t size) {
    HPDF_Dict stream = g_steal_pointer(&file->unused_stream);
    if (!stream)
        stream = HPDF_DictStream_New(file->document->mmgr, file->document->xref);
    if (!stream)
        return NULL;
    /* The usual buffer is 4 KB, and most streams are a tenth of that. */
    HPDF_Stream_Free(stream->stream);
    stream->stream = HPDF_MemStream_New(stream->mmgr, (HPDF_UINT)size);
    stream->filter = HPDF_STREAM_FILTER_NONE;
    HPDF_Stream_Write(stream->stream, data, (HPDF_UINT)size);
    return stream;
}

HPDF_Dict pdf_filtered_stream(PdfFile *file, GBytes *bytes, const char *filter) {
    HPDF_Dict stream = plain_stream(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    /* If libharu knew of the filter, it would compress the stream again. */
    g_autofree char *entry = g_strconcat("/Filter /", filter, NULL);
    return pdf_add_entries(stream, entry);
}

HPDF_Dict pdf_stream(PdfFile *file, const void *data, size_t size) {
    if (size < WORTH_PACKING)
        return plain_stream(file, data, size);
    g_autoptr(GBytes) packed = pdf_compress(data, size);
    return pdf_filtered_stream(file, packed, "FlateDecode");
}

void pdf_reuse_empty_contents(PdfFile *file, HPDF_Page page) {
    file->unused_stream = HPDF_Dict_GetItem(page, "Contents", HPDF_OCLASS_DICT);
}

void pdf_set_contents(PdfFile *file, HPDF_Page page, const GPtrArray *streams) {
    file->unused_stream = NULL;
    if (streams->len < 2)
        return; /* the page has its first stream already */
    HPDF_Array list = pdf_set_array(page, "Contents");
    for (guint i = 0; i < streams->len; i++)
        pdf_append(list, streams->pdata[i]);
}

HPDF_Dict pdf_indirect_dict(PdfFile *file) {
    HPDF_Dict dict = HPDF_Dict_New(file->document->mmgr);
    return dict && HPDF_Xref_Add(file->document->xref, dict) == HPDF_OK ? dict : NULL;
}

guint pdf_object_number(HPDF_Dict dict) {
    return dict ? dict->header.obj_id & OBJECT_NUMBER_BITS : 0;
}

void pdf_set(HPDF_Dict dict, const char *key, void *object) {
    if (dict)
        HPDF_Dict_Add(dict, key, object);
}

void pdf_set_name(HPDF_Dict dict, const char *key, const char *name) {
    if (dict)
        HPDF_Dict_AddName(dict, key, name);
}

void pdf_set_number(HPDF_Dict dict, const char *key, int number) {
    if (dict)
        HPDF_Dict_AddNumber(dict, key, number);
}

void pdf_set_text(HPDF_Dict dict, const char *key, const char *text) {
    if (!dict)
        return;
    if (g_str_is_ascii(text)) {
        pdf_set(dict, key, HPDF_String_New(dict->mmgr, text, NULL));
        return;
    }
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
    gsize size;
    g_autofree char *wide = g_convert(marked, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    pdf_set(dict, key, HPDF_Binary_New(dict->mmgr, (HPDF_BYTE *)wide, (HPDF_UINT)size));
}

/* HPDF_ToBox and HPDF_Page_SetBoundary would cut the numbers to integers. */
void pdf_set_box(HPDF_Dict dict, const char *key, HPDF_Rect box) {
    if (dict)
        pdf_set(dict, key, HPDF_Box_Array_New(dict->mmgr, box));
}

HPDF_Dict pdf_set_dict(HPDF_Dict dict, const char *key) {
    HPDF_Dict child = dict ? HPDF_Dict_New(dict->mmgr) : NULL;
    return child && HPDF_Dict_Add(dict, key, child) == HPDF_OK ? child : NULL;
}

HPDF_Array pdf_set_array(HPDF_Dict dict, const char *key) {
    HPDF_Array child = dict ? HPDF_Array_New(dict->mmgr) : NULL;
    return child && HPDF_Dict_Add(dict, key, child) == HPDF_OK ? child : NULL;
}

void pdf_append(HPDF_Array array, void *object) {
    if (array)
        HPDF_Array_Add(array, object);
}

void pdf_append_name(HPDF_Array array, const char *name) {
    if (array)
        HPDF_Array_AddName(array, name);
}

void pdf_append_number(HPDF_Array array, double number) {
    if (array && number == (int)number)
        HPDF_Array_AddNumber(array, (int)number);
    else if (array)
        HPDF_Array_AddReal(array, (float)number);
}
