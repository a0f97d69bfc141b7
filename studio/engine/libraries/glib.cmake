# GLib with GObject, and the regular expressions that it needs.
configure_file(${SOURCES}/pcre2/src/config.h.generic ${GENERATED}/pcre/config.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2.h.generic ${GENERATED}/pcre2.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2_chartables.c.dist ${GENERATED}/pcre/chartables.c COPYONLY)
library(pcre FOLDER pcre2/src FILES pcre2_*.c EXCEPT "dftables|fuzz|jit_(match|misc|test)|printint|ucptables"
        DEFINES PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_UNICODE HAS CONFIG_H MEMMOVE)
target_sources(pcre PRIVATE ${GENERATED}/pcre/chartables.c)
target_include_directories(pcre PRIVATE ${GENERATED}/pcre ${SOURCES}/pcre2/src)

# This machine's glibconfig.h, changed from 64-bit longs and pointers to 32-bit ones.
execute_process(COMMAND pkg-config --variable=libdir glib-2.0 OUTPUT_VARIABLE host_libraries
                OUTPUT_STRIP_TRAILING_WHITESPACE)
file(READ ${host_libraries}/glib-2.0/include/glibconfig.h config)
string(REGEX REPLACE "signed long (gu?int64)" "signed long long \\1" config "${config}")
string(REGEX REPLACE "val##(U?)L\\)" "val##\\1LL)" config "${config}")
string(REGEX REPLACE "(G_GU?INT64_(MODIFIER|FORMAT)) \"l" "\\1 \"ll" config "${config}")
string(REGEX REPLACE "(GLIB_SIZEOF_(VOID_P|LONG|SIZE_T|SSIZE_T)) +8" "\\1 4" config "${config}")
string(REGEX REPLACE "((LONG|SIZE)_TO_[LB]E[^\n]*INT)64" "\\132" config "${config}")
string(REGEX REPLACE "#define (G_VA_COPY_AS_ARRAY|G_ATOMIC_LOCK_FREE)[^\n]*" "" config "${config}")
file(CONFIGURE OUTPUT ${GENERATED}/glibconfig.h CONTENT "${config}" @ONLY)
configure_file(/usr/include/glib-2.0/gobject/glib-enumtypes.h ${GENERATED}/gobject/glib-enumtypes.h COPYONLY)

header_of_definitions(glib-build/config.h
  _GNU_SOURCE "THREADS_POSIX 1" "USE_SYSTEM_PRINTF 1" "ENABLE_NLS 1" "EXEEXT \"\""
  "GLIB_INTERFACE_AGE 0" "GLIB_BINARY_AGE (100 * GLIB_MINOR_VERSION + GLIB_MICRO_VERSION)"
  "GETTEXT_PACKAGE \"glib20\"" "GLIB_LOCALE_DIR \"/locale\"" "GLIB_LOCALSTATEDIR \"/var\""
  "GLIB_RUNSTATEDIR \"/run\"" "GLIB_CHARSETALIAS_DIR \"/lib\""
  "SIZEOF_CHAR 1" "SIZEOF_SHORT 2" "SIZEOF_INT 4" "SIZEOF_LONG 4" "SIZEOF_LONG_LONG 8" "SIZEOF_SIZE_T 4"
  "SIZEOF_SSIZE_T 4" "SIZEOF_VOID_P 4" "SIZEOF_WCHAR_T 4"
  "ALIGNOF_GUINT32 4" "ALIGNOF_GUINT64 8" "ALIGNOF_UNSIGNED_LONG 4")
set(glib_finds
  ALLOCA_H DIRENT_H FLOAT_H GRP_H INTTYPES_H LIMITS_H LOCALE_H POLL_H PWD_H SCHED_H STDINT_H STDLIB_H STRING_H
  STRINGS_H SYS_PARAM_H SYS_RESOURCE_H SYS_SELECT_H SYS_STAT_H SYS_TIME_H SYS_TYPES_H SYS_UIO_H SYS_WAIT_H
  UNISTD_H WCHAR_H
  C99_SNPRINTF C99_VSNPRINTF UNIX98_PRINTF SNPRINTF VSNPRINTF VASPRINTF
  STPCPY STRCASECMP STRNCASECMP STRNLEN STRERROR_R STRSIGNAL MBRTOWC WCRTOMB
  CLOCK_GETTIME GMTIME_R LOCALTIME_R TIMEGM STRUCT_TM_TM_GMTOFF
  BIND_TEXTDOMAIN_CODESET CODESET DCGETTEXT LANGINFO_CODESET LANGINFO_TIME LC_MESSAGES
  GETPWUID_R LONG_LONG LSTAT MMAP POLL POSIX_MEMALIGN PTHREAD_CONDATTR_SETCLOCK READLINK SETENV SIG_ATOMIC_T
  SYMLINK UNSETENV)

library(glib FOLDER glib2.0 FILES glib/*.c glib/libcharset/localcharset.c
        EXCEPT "win32|win_iconv|gtester|gstdio-private|gjournal" HEADERS . glib
        DEFINES GLIB_COMPILATION G_LOG_DOMAIN="GLib" HAS ${glib_finds} USES pcre)
# Of GIO, Pango needs only the list model.
library(gobject FOLDER glib2.0 FILES gobject/*.c gio/glistmodel.c gio/gmarshal-internal.c
        EXCEPT "query|notifyqueue"
        DEFINES GOBJECT_COMPILATION GIO_COMPILATION G_DISABLE_CAST_CHECKS G_LOG_DOMAIN="GLib-GObject"
        HAS ${glib_finds} USES glib)
target_include_directories(glib PRIVATE ${GENERATED}/glib-build)
target_include_directories(gobject PRIVATE ${GENERATED}/glib-build ${GENERATED}/gobject glib)
