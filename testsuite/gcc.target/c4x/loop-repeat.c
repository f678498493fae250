/* Which loops become repeat blocks, and which of those hold off interrupts.  */
/* { dg-do compile } */

extern volatile int port;
extern void visit (int);

void
short_fill (int *a)
{
  for (int i = 0; i < 32; i++)
    a[i] = 1000;
}

void
long_fill (int *a)
{
  for (int i = 0; i < 33; i++)
    a[i] = 1000;
}

/* The callee may use the repeat registers.  */
void
with_call (int n)
{
  for (int i = 0; i < n; i++)
    visit (i);
}

/* RC cannot count beyond 2^31, and no array bounds this loop.  */
void
unbounded (unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    port = 0;
}

/* Leaving early would leave the repeat mode on.  */
int
search (const int *a, int n)
{
  for (int i = 0; i < n; i++)
    if (a[i] == 7)
      return i;
  return -1;
}

/* { dg-final { scan-assembler-times {\trpts\t} 1 } } */
/* { dg-final { scan-assembler-times {\trptbd?\t} 1 } } */
