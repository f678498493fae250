/* Attributes that the assembler and linker carry out.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

extern int missing (void) __attribute__ ((weak));
extern void never_defined (void);

int order;

/* These are also in linkage-other.c.  */
int shared_count;
float shared_gain, initialized_gain;
int shared_buffer[8] __attribute__ ((aligned (64)));
extern void add_to_shared (void);

static float ring[5] __attribute__ ((aligned (8)));
const char label[] __attribute__ ((aligned (16))) = "a;b\"\\";

int __attribute__ ((weak)) replaced (void)
{
  return 1;
}

int
original (void)
{
  return 7;
}

extern int other_name (void) __attribute__ ((alias ("original")));

static void __attribute__ ((constructor)) last (void)
{
  order = order * 10 + 3;
}

static void __attribute__ ((constructor (200))) second (void)
{
  order = order * 10 + 2;
}

static void __attribute__ ((constructor (101))) first (void)
{
  order = order * 10 + 1;
}

#ifdef COLLECTED
/* This links only if its jump table and constant pool go with it.  */
void *
unused (int n)
{
  switch (n)
    {
    case 0:
      return (void *) never_defined;
    case 1:
    case 2:
      add_to_shared ();
      return &order;
    case 3:
      return ring;
    case 4:
      never_defined ();
      return 0;
    case 5:
      return shared_buffer;
    }
  return (void *) unused;
}
#endif

static int __attribute__ ((noipa))
misaligned (const void *p, unsigned int words)
{
  return (unsigned int) p % words;
}

int
main (void)
{
  add_to_shared ();
  return (order != 123 || missing || replaced () != 2 || other_name () != 7
	  || shared_count != 1 || shared_gain != 1 || initialized_gain != 5
	  || shared_buffer[7] != 1 || misaligned (shared_buffer, 64)
	  || misaligned (ring, 8) || misaligned (label, 16)
	  || *(volatile const char *) &label[4] != '\\');
}
