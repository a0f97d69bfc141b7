/* Stops GEOS in the middle of an operation when this thread's work is cancelled. */
#pragma once

/* Every GEOS operation that computes a result goes between these two. One that is stopped fails. */
void geos_operation_begin(void);
void geos_operation_end(void);
