/* TI's helper routines keep TI's register contracts.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "property.h"

#ifdef _C3x
#define FAMILY "30"
#else
#define FAMILY "40"
#endif

/* Call NAME as TI's compiler would, with long doubles live in R2 and R3, and
   check that A and B give EXPECTED.  */
#define CHECK_HELPER(TYPE, NAME, A, B, EXPECTED)                              \
  do                                                                          \
    {                                                                         \
      TYPE a = A, b = B, expected = EXPECTED;                                 \
      register TYPE r0 __asm__("r0") = a;                                     \
      register TYPE r1 __asm__("r1") = b;                                     \
      register long double r2 __asm__("r2") = 0.1L;                           \
      register long double r3 __asm__("r3") = -1e30L;                         \
      register int zero __asm__("ar2");                                       \
      __asm__ volatile("call\t" NAME "\n\tldiu\t0,%4\n\tldiz\t1,%4"           \
		       : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3), "=r"(zero)   \
		       :                                                      \
		       : "cc", "memory");                                     \
      TYPE result = r0;                                                       \
      int flag = zero, kept = r2 == 0.1L && r3 == -1e30L;                     \
      CHECK (result == expected && kept && flag == (expected == 0), a, b);    \
    }                                                                         \
  while (0)

int
main (void)
{
  CHECK_HELPER (int, "DIV_I" FAMILY, -100, 7, -14);
  CHECK_HELPER (int, "MOD_I" FAMILY, -100, 7, -2);
  CHECK_HELPER (int, "MOD_I" FAMILY, 98, 7, 0);
  CHECK_HELPER (unsigned int, "DIV_U" FAMILY, -100, 7, 613566742);
  CHECK_HELPER (unsigned int, "MOD_U" FAMILY, -100, 7, 2);
  CHECK_HELPER (float, "DIV_F" FAMILY, 6, 3, 2);
  CHECK_HELPER (float, "INV_F" FAMILY, -4, 0, -0.25f);
  CHECK_HELPER (long double, "MPY_LD", 16777217, 3, 50331651);
  CHECK_HELPER (long double, "DIV_LD", 50331651, 3, 16777217);
  CHECK_HELPER (long double, "INV_LD", 10, 0, 0.1L);
  CHECK_HELPER (int, "DIV_I", 100, -7, -14);
#ifdef _C3x
  CHECK_HELPER (int, "MPY_I30", 100000000, 21, 2100000000);
  CHECK_HELPER (int, "MPY_K30", 100000000, -3, -300000000);
#endif
  return 0;
}
