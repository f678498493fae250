/* Call HELPER (LOAD-ed with A and B) CALLS times.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

int
main (void)
{
  __asm__ volatile(".rept " CALLS "\n\t" LOAD "\t" A ",r0\n\t" LOAD "\t" B
		   ",r1\n\tcall\t" HELPER "\n\t.endr"
		   :
		   :
		   : "r0", "r1", "r2", "r3", "cc");
  return 0;
}
