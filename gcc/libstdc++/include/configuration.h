/* How libstdc++ is configured for the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* This becomes the end of <bits/c++config.h>.  There are no threads, no file
   system beyond stdio, and no wide streams, which would double the size of a
   locale although a char is as wide as a wchar_t.  */

#define _GLIBCXX_HOSTED 1
#define _GLIBCXX_FULLY_DYNAMIC_STRING 0
#define _GLIBCXX_USE_LONG_LONG 1
#define _GLIBCXX_MANGLE_SIZE_T j
#define _GLIBCXX_PTRDIFF_T_IS_INT 1
#define _GLIBCXX_SIZE_T_IS_UINT 1
#define _GLIBCXX_HAVE_GETIPINFO 1
#define _GLIBCXX_NO_SLEEP 1

#undef _GLIBCXX_USE_WEAK_REF
#define _GLIBCXX_USE_WEAK_REF 0

/* Zero bits are the float 1.0, and arithmetic drops the low bits of a two's
   complement mantissa.  */
#define _GLIBCXX_FLOAT_ZERO_HAS_BITS 1
#define _GLIBCXX_FLOAT_ROUND_STYLE round_toward_neg_infinity
#define _GLIBCXX_FLOAT_ROUND_ERROR 1.0F

/* As many ints in a block as elsewhere.  */
#ifndef _GLIBCXX_DEQUE_BUF_SIZE
#define _GLIBCXX_DEQUE_BUF_SIZE 128
#endif

/* A message from std::terminate would put stdio and the demangler into every
   program that can throw.  */
#ifndef _GLIBCXX_VERBOSE
#define _GLIBCXX_VERBOSE 0
#endif

/* The library's own copy of std::string would bring the unwinder with it.  */
#if !__cpp_exceptions
#undef _GLIBCXX_EXTERN_TEMPLATE
#define _GLIBCXX_EXTERN_TEMPLATE -1
#endif

#define _GLIBCXX_STDIO_EOF -1
#define _GLIBCXX_STDIO_SEEK_CUR 1
#define _GLIBCXX_STDIO_SEEK_END 2

/* The C library's headers.  */
#define _GLIBCXX_HAVE_COMPLEX_H 1
#define _GLIBCXX_HAVE_FENV_H 1
#define _GLIBCXX_HAVE_FLOAT_H 1
#define _GLIBCXX_HAVE_INTTYPES_H 1
#define _GLIBCXX_HAVE_LOCALE_H 1
#define _GLIBCXX_HAVE_STDALIGN_H 1
#define _GLIBCXX_HAVE_STDBOOL_H 1
#define _GLIBCXX_HAVE_STDINT_H 1
#define _GLIBCXX_HAVE_STDLIB_H 1
#define _GLIBCXX_HAVE_STRING_H 1
#define _GLIBCXX_HAVE_SYS_STAT_H 1
#define _GLIBCXX_HAVE_SYS_TIME_H 1
#define _GLIBCXX_HAVE_SYS_TYPES_H 1
#define _GLIBCXX_HAVE_TGMATH_H 1
#define _GLIBCXX_HAVE_UNISTD_H 1
#define _GLIBCXX_HAVE_WCHAR_H 1
#define _GLIBCXX_HAVE_WCTYPE_H 1

/* Its functions.  */
#define _GLIBCXX_HAVE_ALIGNED_ALLOC 1
#define _GLIBCXX_HAVE_AT_QUICK_EXIT 1
#define _GLIBCXX_HAVE_GETS 1
#define _GLIBCXX_HAVE_MBSTATE_T 1
#define _GLIBCXX_HAVE_MEMALIGN 1
#define _GLIBCXX_HAVE_QUICK_EXIT 1
#define _GLIBCXX_HAVE_STRTOF 1
#define _GLIBCXX_HAVE_STRTOLD 1
#define _GLIBCXX_USE_GETTIMEOFDAY 1
#define _GLIBCXX_USE_TMPNAM 1

/* The parts of C99 that it has.  */
#define _GLIBCXX11_USE_C99_COMPLEX 1
#define _GLIBCXX11_USE_C99_MATH 1
#define _GLIBCXX11_USE_C99_STDIO 1
#define _GLIBCXX11_USE_C99_STDLIB 1
#define _GLIBCXX98_USE_C99_COMPLEX 1
#define _GLIBCXX_USE_C99_COMPLEX_TR1 1
#define _GLIBCXX_USE_C99_CTYPE_TR1 1
#define _GLIBCXX_USE_C99_FENV_TR1 1
#define _GLIBCXX_USE_C99_INTTYPES_TR1 1
#define _GLIBCXX_USE_C99_MATH_TR1 1
#define _GLIBCXX_USE_C99_STDINT_TR1 1

/* Strict C++98 hides the macros of <math.h> that this would replace.  */
#ifndef __STRICT_ANSI__
#define _GLIBCXX98_USE_C99_MATH 1
#endif
