/* The engine of the scanf and wscanf families.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_SCAN_H
#define C4X_SCAN_H

#include "parse.h"

#include <stdarg.h>

int __c4x_scan (struct input *input, const char *format, va_list args);

#endif
