#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const CONFIGS[] = {
        "{lesson: questions, questions: list.csv, outputs: json}",
        "{lesson: questions, questions: list.csv, outputs: json, size: 2, question-header: 1}",
        ("{lesson: questions, questions: list.csv, outputs: json, "
         "question-columns: [question, option, option, answer]}")};
    save_input("list.csv", data, size);
    const char *config = CONFIGS[size % G_N_ELEMENTS(CONFIGS)];
    try_config(config, strlen(config));
    return 0;
}
