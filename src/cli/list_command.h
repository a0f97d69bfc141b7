#pragma once

const char *sample_choices(int index);
/* What can be listed. */
const char *listing_choices(int index);
