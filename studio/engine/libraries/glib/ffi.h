/* libffi has no port to this compiler. GObject needs it only for signals without a marshaller of their own,
 * and neither Pango nor the engine has such a signal. */
#ifndef FFI_H
#define FFI_H

#include <stdlib.h>

typedef struct {
    size_t size;
} ffi_type;
typedef int ffi_cif;
typedef long ffi_sarg;
typedef unsigned long ffi_arg;

static ffi_type ffi_type_void, ffi_type_pointer;
static ffi_type ffi_type_float, ffi_type_double;
static ffi_type ffi_type_sint, ffi_type_slong, ffi_type_sint64;
static ffi_type ffi_type_uint, ffi_type_ulong, ffi_type_uint64;

#define FFI_OK 0
#define ffi_prep_cif(...) FFI_OK
#define ffi_call(...) abort()

#endif
