/* What Csmith's programs need, for both the host and the target.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

/* The driver widens the programs' narrow types.  Csmith's header still
   defines functions for them, which nothing calls.  */
#ifndef INT8_MAX
typedef int32_t int8_t, int16_t;
typedef uint32_t uint8_t, uint16_t;
#define INT8_MIN INT32_MIN
#define INT8_MAX INT32_MAX
#define INT16_MIN INT32_MIN
#define INT16_MAX INT32_MAX
#define UINT8_MAX UINT32_MAX
#define UINT16_MAX UINT32_MAX
#endif

#define STATIC static
#define FUNC_NAME(NAME) (safe_##NAME)
#define UNDEFINED(VALUE) (VALUE)
#define LOG_INDEX
#define LOG_EXEC
#include "safe_math.h"

static uint32_t crc32_context;

static void
transparent_crc (uint64_t value, const char *name, int verbose)
{
  crc32_context
      = (crc32_context << 7 | crc32_context >> 25) ^ (uint32_t) value;
  crc32_context += (crc32_context << 3) + (uint32_t) (value >> 32);
  if (verbose)
    printf ("%s = %llx\n", name, (unsigned long long) value);
}

#define crc32_gentab()
#define platform_main_begin()
#define platform_main_end(SUM, VERBOSE) printf ("%lx\n", (unsigned long) (SUM))
