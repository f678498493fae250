/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Variable arguments of one and several words. */
#include <stdarg.h>
void abort (void);
struct s
{
  int a[3];
};
__attribute__ ((noipa)) void
f (int n, ...)
{
  va_list ap;
  va_start (ap, n);
  if (va_arg (ap, int) != 1 || va_arg (ap, long long) != 0x200000003
      || va_arg (ap, struct s).a[2] != 6 || va_arg (ap, double) != 1.5
      || va_arg (ap, int) != 7)
    abort ();
  va_end (ap);
}
int
main (void)
{
  struct s s = { { 4, 5, 6 } };
  f (0, 1, 0x200000003, s, 1.5, 7);
  return 0;
}
