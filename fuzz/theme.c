#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const CONFIGS[] = {
        "{theme: theme.yaml, edition: 2, template: kids, count: 2, outputs: pdf}",
        "{theme: theme.yaml, size: 4, count: 1, language: de, outputs: pdf}"};
    save_input("theme.yaml", data, size);
    const char *config = CONFIGS[size % G_N_ELEMENTS(CONFIGS)];
    try_config(config, strlen(config));
    return 0;
}
