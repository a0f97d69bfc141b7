#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const CONFIGS[] = {"{rows: list.csv, size: 3, outputs: json}",
                                          "{rows: list.csv, size: 3, outputs: json, edition: 2}"};
    save_input("list.csv", data, size);
    const char *config = CONFIGS[size % G_N_ELEMENTS(CONFIGS)];
    try_config(config, strlen(config));
    return 0;
}
