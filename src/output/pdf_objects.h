/* libharu's objects. Their functions are exported but undocumented, so only pdf_objects.c calls them.
 * Each function here does nothing to a NULL object; the first error is kept, and checked at the end. */
#pragma once

#include <glib.h>
#include <hpdf.h>
#include <stdbool.h>

typedef struct {
    HPDF_Doc document;
    HPDF_STATUS error;
    GString *saved; /* while it is being saved */
    HPDF_Dict unused_stream;
} PdfFile;

void pdf_file_open(PdfFile *file);
/* NULL if anything has gone wrong. */
GBytes *pdf_file_save(PdfFile *file, HPDF_PDFVer version);
HPDF_Dict pdf_catalog(PdfFile *file);
/* The document's information, emptied. */
HPDF_Dict pdf_info(PdfFile *file);
void pdf_set_identifier(PdfFile *file, const char *identifier);

GBytes *pdf_compress(const void *data, size_t size);
/* Compresses the data, if that is worth while. */
HPDF_Dict pdf_stream(PdfFile *file, const void *data, size_t size);
/* For bytes that are encoded already. */
HPDF_Dict pdf_filtered_stream(PdfFile *file, GBytes *bytes, const char *filter);
/* A new page comes with an empty stream, which cannot be deleted. This makes it the next stream given out. */
void pdf_reuse_empty_contents(PdfFile *file, HPDF_Page page);
/* Follows pdf_reuse_empty_contents. There may be no streams. */
void pdf_set_contents(PdfFile *file, HPDF_Page page, const GPtrArray *streams);

HPDF_Dict pdf_indirect_dict(PdfFile *file);
/* Of a stream or an indirect dictionary. */
guint pdf_object_number(HPDF_Dict dict);
/* Entries as they are to be written, which escapes libharu's limit of 4,095. Gives the dictionary. */
HPDF_Dict pdf_add_entries(HPDF_Dict dict, const char *entries);
void pdf_set(HPDF_Dict dict, const char *key, void *object);
void pdf_set_name(HPDF_Dict dict, const char *key, const char *name);
void pdf_set_number(HPDF_Dict dict, const char *key, int number);
void pdf_set_text(HPDF_Dict dict, const char *key, const char *text);
void pdf_set_box(HPDF_Dict dict, const char *key, HPDF_Rect box);
HPDF_Dict pdf_set_dict(HPDF_Dict dict, const char *key);
HPDF_Array pdf_set_array(HPDF_Dict dict, const char *key);
void pdf_append(HPDF_Array array, void *object);
void pdf_append_name(HPDF_Array array, const char *name);
void pdf_append_number(HPDF_Array array, double number);
