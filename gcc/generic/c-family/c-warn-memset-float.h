/* The -Wmemset-float warning.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C_WARN_MEMSET_FLOAT_H
#define GCC_C_WARN_MEMSET_FLOAT_H

extern void warn_for_cleared_floats (tree);

#endif /* GCC_C_WARN_MEMSET_FLOAT_H */
