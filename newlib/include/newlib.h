/* How newlib is configured for the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef __NEWLIB_H__
#define __NEWLIB_H__ 1

#include <_newlib_version.h>

#define _WANT_IO_C99_FORMATS 1
#define _WANT_IO_LONG_LONG 1
#define _WANT_IO_LONG_DOUBLE 1
#define _HAVE_LONG_DOUBLE 1
#define _HAVE_CC_INHIBIT_LOOP_TO_LIBCALL 1
#define _MB_LEN_MAX 1
#define _WIDE_ORIENT 1
#define _FVWRITE_IN_STREAMIO 1
#define _ATEXIT_DYNAMIC_ALLOC 1
#define _REENT_GLOBAL_ATEXIT 1
#define _LITE_EXIT 1

/* Each character costs a word: these are the least that the standard and the
   host allow.  */
#define __BUFSIZ__ 256
#define __FILENAME_MAX__ 256

#endif
