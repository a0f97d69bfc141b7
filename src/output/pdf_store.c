#include "output/pdf_store.h"

#include "output/pdf_fonts.h"
#include "output/pdf_images.h"

struct PdfStore {
    PdfFile *file;
    const PdfOptions *options;
    PdfFonts *fonts;
    HPDF_Dict font_list;
    GHashTable *objects; /* a resource by its name, and a dictionary of resources by its entries */
    char *failed;
};

PdfStore *pdf_store_new(PdfFile *file, const PdfOptions *options) {
    PdfStore *store = g_new(PdfStore, 1);
    *store = (PdfStore){file, options, pdf_fonts_new(), pdf_indirect_dict(file),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return store;
}

void pdf_store_free(PdfStore *store) {
    pdf_fonts_free(store->fonts);
    g_hash_table_unref(store->objects);
    g_free(store->failed);
    g_free(store);
}

void pdf_store_text(PdfStore *store, const PdfText *text, GString *out) {
    pdf_append_text(out, store->fonts, text->glyphs, &text->matrix);
}

static HPDF_Dict new_form(PdfStore *store, const PdfContent *content) {
    g_autoptr(GString) whole = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; i < content->texts->len; i++) {
        const PdfText *text = &g_array_index(content->texts, PdfText, i);
        g_string_append_len(whole, content->operators->str + done, (gssize)(text->offset - done));
        pdf_store_text(store, text, whole);
        done = text->offset;
    }
    g_string_append(whole, content->operators->str + done);
    HPDF_Dict form = pdf_stream(store->file, whole->str, whole->len);
    pdf_set(form, "Resources", pdf_store_resources(store, content));
    return form;
}

static HPDF_Dict new_image(PdfStore *store, const PdfResource *resource) {
    if (resource->as_jpeg)
        return pdf_jpeg_image(store->file, resource->picture);
    if (store->failed)
        return NULL;
    HPDF_Dict image = pdf_image(store->file, resource->picture, resource->size, store->options);
    if (!image)
        store->failed = g_strdup(resource->picture->name);
    return image;
}

static HPDF_Dict stored(PdfStore *store, const PdfResource *resource) {
    HPDF_Dict object = g_hash_table_lookup(store->objects, resource->name);
    if (object)
        return object;
    if (resource->picture)
        object = new_image(store, resource);
    else if (resource->content)
        object = new_form(store, resource->content);
    else
        object = pdf_indirect_dict(store->file);
    pdf_add_entries(object, resource->entries->str);
    if (resource->soft_mask) {
        HPDF_Dict mask = pdf_set_dict(object, "SMask");
        pdf_set_name(mask, "S", "Luminosity");
        pdf_set(mask, "G", stored(store, resource->soft_mask));
    }
    g_hash_table_insert(store->objects, g_strdup(resource->name), object);
    return object;
}

static void list_resources(PdfStore *store, const PdfContent *content, PdfResourceKind kind,
                           GString *entries) {
    static const char *const LISTS[] = {[PDF_STATE] = "ExtGState",
                                        [PDF_PATTERN] = "Pattern",
                                        [PDF_SHADING] = "Shading",
                                        [PDF_XOBJECT] = "XObject"};
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < content->resources->len; i++) {
        PdfResource *resource = content->resources->pdata[i];
        if (resource->kind != kind || !g_hash_table_add(listed, resource->name))
            continue;
        if (g_hash_table_size(listed) == 1)
            g_string_append_printf(entries, "/%s <<\n", LISTS[kind]);
        guint number = pdf_object_number(stored(store, resource));
        g_string_append_printf(entries, "/%s %u 0 R\n", resource->name, number);
    }
    if (g_hash_table_size(listed) > 0)
        g_string_append(entries, ">>\n");
}

HPDF_Dict pdf_store_resources(PdfStore *store, const PdfContent *content) {
    g_autoptr(GString) entries = g_string_new(NULL);
    if (content->texts->len > 0)
        g_string_append_printf(entries, "/Font %u 0 R\n", pdf_object_number(store->font_list));
    for (int kind = 0; kind < PDF_RESOURCE_KINDS && content->resources->len > 0; kind++)
        list_resources(store, content, kind, entries);
    HPDF_Dict dict = g_hash_table_lookup(store->objects, entries->str);
    if (!dict) {
        dict = pdf_add_entries(pdf_indirect_dict(store->file), entries->str);
        g_hash_table_insert(store->objects, g_strdup(entries->str), dict);
    }
    return dict;
}

const char *pdf_store_finish(PdfStore *store) {
    pdf_fonts_embed(store->fonts, store->file, store->font_list);
    return store->failed;
}
