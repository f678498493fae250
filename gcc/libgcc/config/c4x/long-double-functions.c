/* Complex arithmetic and integer powers for long double.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#define REAL long double
#define MULTIPLY __mulhc3
#define DIVIDE __divhc3
#define POWER __powihf2

#include "float-functions.h"
