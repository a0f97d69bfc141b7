#include "book/element.h"

#include "base/spelling.h"

#include <string.h>

DEFINE_CHOICES(show_choices, "maze", "pieces", "pattern", "example", "contents", "picture", "samples", "cast")

void element_free(void *element) {
    Element *self = element;
    if (self && self->children)
        g_ptr_array_unref(self->children);
    if (self && self->images)
        g_ptr_array_unref(self->images);
    g_free(self);
}

bool element_prints(const Element *element, const char *placeholder) {
    if (element->text && strstr(element->text, placeholder))
        return true;
    for (guint i = 0; i < element_child_count(element); i++)
        if (element_prints(element_child(element, i), placeholder))
            return true;
    return false;
}

bool element_has_flexible_show(const Element *element) {
    if (element_is_fixed_stack(element))
        return false;
    for (guint i = 0; i < element_child_count(element); i++)
        if (element_has_flexible_show(element_child(element, i)))
            return true;
    return element_is_flexible_show(element);
}

int element_count_shows(const Element *element, Show show) {
    if (element->kind == ELEMENT_SHOW)
        return element->show == (int)show ? 1 : 0;
    int count = 0;
    for (guint i = 0; i < element_child_count(element); i++)
        count += element_count_shows(element_child(element, i), show);
    return count;
}

bool element_is_wording(const Element *element) {
    static const char *const PLACEHOLDERS[] = {"{heading}", "{topic}", "{name}", "{instruction}"};
    for (size_t i = 0; element->text && i < G_N_ELEMENTS(PLACEHOLDERS); i++)
        if (strstr(element->text, PLACEHOLDERS[i]))
            return true;
    return false;
}
