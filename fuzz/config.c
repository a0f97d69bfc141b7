#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_config((const char *)data, size);
    return 0;
}
