#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const CONFIGS[] = {
        "{roster: list.csv, size: 3, outputs: json}",
        "{roster: list.csv, size: 3, outputs: json, roster-encoding: windows-1252, roster-header: 1}",
        "{roster: list.csv, size: 3, outputs: json, roster-columns: [last, first, level]}",
        "{roster: list.csv, size: 3, outputs: json, roster-columns: last-first, roster-footer: 1}"};
    save_input("list.csv", data, size);
    const char *config = CONFIGS[size % G_N_ELEMENTS(CONFIGS)];
    try_config(config, strlen(config));
    return 0;
}
