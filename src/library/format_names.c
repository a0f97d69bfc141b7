#include "library/format_names.h"

#include "config/keys.h"

Output output_named(const char *name, Report *report) {
    int output = choice_read(output_choices, "format", &(Node){.text = (char *)name}, report);
    if (output < 0)
        return OUTPUT_COUNT;
    if (!FORMATS[output]) {
        diagnostic_hint(report_error(report, (Place){0}, "only a book has the output %s",
                                     choice_name(output_choices, output)),
                        "use `mazepress build`");
        return OUTPUT_COUNT;
    }
    return (Output)output;
}
