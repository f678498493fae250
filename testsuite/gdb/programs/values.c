/* An object of every kind of type, and functions that take them.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdarg.h>
#include <stdlib.h>

enum colour
{
  RED,
  GREEN = 5
};

struct bits
{
  unsigned low : 3;
  int middle : 11;
  unsigned high : 18;
  int next : 9;
  long long wide : 40;
};

struct record
{
  char tag;
  float scale;
  long long count;
  short pair[2];
  struct record *self;
};

struct point
{
  float x, y;
};

char letter = 'q';
unsigned char big_char = 70000;
short small = -3;
unsigned long mask = 0xdeadbeef;
long long wide = -0x123456789abLL;
_Bool truth = 1;
enum colour colour = GREEN;
float zero;
float single = -2.5f;
double tenth = 0.1;
long double extended = 1.0000000004656612873077392578125L;
_Complex float complex_number = 1.5f - 2.0if;
char text[8] = "word";
const char *message = "two\nlines";
int grid[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } };
float samples[3] = { 1, 0, -1 };
struct bits bits = { 5, -300, 200000, -7, -0x123456789LL };
struct record record = { 'r', 0.75f, 1LL << 40, { 7, 8 }, &record };
union
{
  float number;
  unsigned word;
} pun = { 2.0f };
volatile int sink;

#define KEPT __attribute__ ((noipa))

KEPT int
digits (int a, int b, int c, int d, int e, int f, int g, int h)
{
  return ((((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f) * 10 + g)
	     * 10
	 + h;
}

KEPT float
mixed (int a, float b, int c, long double d, float e, long long f)
{
  return a + 2 * b + 4 * c + 8 * d + 16 * e + 32 * (int) (f >> 32);
}

KEPT long long
twice (long long n)
{
  return 2 * n;
}

KEPT long double
negated (long double x)
{
  return -x;
}

KEPT struct point
moved (struct point p, int distance)
{
  return (struct point){ p.x + distance, p.y - distance };
}

KEPT int
total (int scale, int count, ...)
{
  va_list rest;
  int sum = 0;
  va_start (rest, count);
  while (count--)
    sum += va_arg (rest, int);
  va_end (rest);
  return scale * sum;
}

KEPT int
first (const char *string)
{
  return string[0] + string[1];
}

KEPT void
leaf (void)
{
  sink = 0;
}

/* When optimized, this saves the registers that hold its caller's locals.  */

KEPT float
inner (int n, float x)
{
  float y = x * 3;
  n *= 7;
  leaf ();
  sink = n;
  return y * y;
}

KEPT float
outer (int n, float x)
{
  int whole = n + 1;
  struct point place = { x * 2, x * 4 };
  float result = inner (1, 1);
  return result + whole + place.x * place.y;
}

int
main (void)
{
  /* GDB calls malloc to pass a string.  */
  void *volatile spare = malloc (1);
  free (spare);
  sink = moved ((struct point){ 1, 2 }, 3).x + twice (5) + negated (2);
  return outer (4, 0.75f); /* Last.  */
}
