/* The floating-point environment, which has no exceptions and one mode.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <fenv.h>

/* Functions fail only when asked to change an exception or the mode.  */

static const fenv_t default_environment;
const fenv_t *_fe_dfl_env = &default_environment;

OVERRIDABLE int
feclearexcept (int exceptions)
{
  return exceptions != 0;
}

SYNONYM (feraiseexcept, feclearexcept);

OVERRIDABLE int
fetestexcept (int exceptions)
{
  return exceptions & FE_ALL_EXCEPT;
}

OVERRIDABLE int
fegetexceptflag (fexcept_t *flags, int exceptions)
{
  *flags = 0;
  return exceptions != 0;
}

OVERRIDABLE int
fesetexceptflag (const fexcept_t *flags __attribute__ ((unused)),
		 int exceptions)
{
  return exceptions != 0;
}

/* No rounding macro is defined, since none describes the hardware.  */

OVERRIDABLE int
fegetround (void)
{
  return -1;
}

OVERRIDABLE int
fesetround (int mode __attribute__ ((unused)))
{
  return -1;
}

OVERRIDABLE int
fegetenv (fenv_t *environment)
{
  *environment = default_environment;
  return 0;
}

SYNONYM (feholdexcept, fegetenv);

OVERRIDABLE int
fesetenv (const fenv_t *environment)
{
  return *environment != default_environment;
}

SYNONYM (feupdateenv, fesetenv);
