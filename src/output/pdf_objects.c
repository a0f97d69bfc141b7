#include "output/pdf_objects.h"

#include <libdeflate.h>
#include <string.h>

enum { COMPRESSION_LEVEL = 1, WORTH_PACKING = 512 };

/* libharu's later calls overwrite its error code. */
static void keep_first_error(HPDF_STATUS error, HPDF_STATUS detail G_GNUC_UNUSED, void *data) {
    PdfFile *file = data;
    file->error = file->error ? file->error : error;
}

/* It does not survive running out of memory, so it gets the allocator that the rest of the program has. */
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

GBytes *pdf_file_save(PdfFile *file, bool as_version_1_6) {
    HPDF_Doc document = file->document;
    keep_first_error(HPDF_GetError(document), 0, file); /* calls on objects skip the callback */
    document->pdf_version = as_version_1_6 ? HPDF_VER_16 : HPDF_VER_13;
    /* HPDF_SaveToFile would report success on a full disk, and a plain memory stream costs two more copies.
     */
    document->stream = file->error ? NULL : HPDF_MemStream_New(document->mmgr, 0);
    if (!document->stream)
        return NULL;
    document->stream->write_fn = collect;
    g_autoptr(GString) saved = file->saved = g_string_new(NULL);
    return HPDF_SaveToStream(document) == HPDF_OK ? g_string_free_to_bytes(g_steal_pointer(&saved)) : NULL;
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

GBytes *pdf_compress(const void *data, size_t size) {
    static GPrivate per_thread =
        G_PRIVATE_INIT(free_compressor); /* making one takes longer than a page does */
    struct libdeflate_compressor *compressor = g_private_get(&per_thread);
    if (!compressor)
        g_private_set(&per_thread, compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL));
    if (!compressor)
        g_error("failed to allocate a compressor");
    size_t room = libdeflate_zlib_compress_bound(compressor, size);
    void *packed = g_malloc(room);
    size = libdeflate_zlib_compress(compressor, data, size, packed, room);
    return g_bytes_new_take(g_realloc(packed, size), size);
}

/* If libharu knew of the filter, it would compress the stream again. */
static HPDF_STATUS declare_flate(HPDF_Dict stream G_GNUC_UNUSED, HPDF_Stream out) {
    return HPDF_Stream_WriteStr(out, "/Filter /FlateDecode\n");
}

static HPDF_Dict fill_stream(HPDF_Dict stream, GBytes *bytes, bool is_packed) {
    if (!stream)
        return NULL;
    stream->filter = HPDF_STREAM_FILTER_NONE;
    stream->write_fn = is_packed ? declare_flate : NULL;
    HPDF_Stream_Write(stream->stream, g_bytes_get_data(bytes, NULL), (HPDF_UINT)g_bytes_get_size(bytes));
    return stream;
}

HPDF_Dict pdf_stream(PdfFile *file, const void *data, size_t size) {
    g_autoptr(GBytes) bytes =
        size < WORTH_PACKING ? g_bytes_new_static(data, size) : pdf_compress(data, size);
    HPDF_Dict stream = HPDF_DictStream_New(file->document->mmgr, file->document->xref);
    if (stream) { /* the usual buffer is 4 KB, and most of these are a tenth of that */
        HPDF_Stream_Free(stream->stream);
        stream->stream = HPDF_MemStream_New(stream->mmgr, (HPDF_UINT)g_bytes_get_size(bytes));
    }
    return fill_stream(stream, bytes, size >= WORTH_PACKING);
}

void pdf_set_contents(PdfFile *file, HPDF_Page page, GBytes *graphics, const GString *text) {
    HPDF_Dict own = fill_stream(HPDF_Dict_GetItem(page, "Contents", HPDF_OCLASS_DICT), graphics, true);
    if (!text || text->len == 0)
        return;
    HPDF_Array both = pdf_set_array(page, "Contents");
    pdf_append(both, own);
    pdf_append(both, pdf_stream(file, text->str, text->len));
}

HPDF_Dict pdf_indirect_dict(PdfFile *file) {
    HPDF_Dict dict = HPDF_Dict_New(file->document->mmgr);
    return dict && HPDF_Xref_Add(file->document->xref, dict) == HPDF_OK ? dict : NULL;
}

bool pdf_has(HPDF_Dict dict, const char *key) {
    return dict && HPDF_Dict_GetItem(dict, key, HPDF_OCLASS_DICT);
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
