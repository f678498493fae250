/* Complex arithmetic and integer powers for float.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#define REAL float
#define MULTIPLY __mulqc3
#define DIVIDE __divqc3
#define POWER __powiqf2

#include "float-functions.h"
