#include "base/tables.h"

#include <stdint.h>
#include <sys/mman.h>

void *table_alloc(size_t count, size_t item_size) {
    char *table = g_malloc0_n(count, item_size);
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20, size = count * item_size,
                 skipped = -(uintptr_t)table % huge_page;
    if (size >= skipped + huge_page)
        madvise(table + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    return table;
}
