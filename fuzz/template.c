#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char CONFIG[] =
        "{template: design.yaml, title: T, author: A, section: S, size: 3, count: 1, cover: true,"
        " outputs: pdf, front-matter: [title, copyright, contents, certificate]}";
    save_input("design.yaml", data, size);
    try_config(CONFIG, strlen(CONFIG));
    return 0;
}
