#include "base/tables.h"

#include <stdint.h>
#include <sys/mman.h>

void *table_alloc(size_t count, size_t item_size) {
    char *table = g_malloc0_n(count, item_size);
#ifdef MADV_HUGEPAGE
    /* Only whole, aligned huge pages can be asked for. */
    const size_t huge_page = (size_t)2 << 20;
    size_t size = count * item_size;
    size_t before_first_page = -(uintptr_t)table % huge_page;
    if (size >= before_first_page + huge_page) {
        size_t page_count = (size - before_first_page) / huge_page;
        madvise(table + before_first_page, page_count * huge_page, MADV_HUGEPAGE);
    }
#endif
    return table;
}
