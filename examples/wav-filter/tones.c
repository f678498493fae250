/* Write a second of a low tone and a high one, as tones.wav.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <math.h>
#include <stdio.h>

#define RATE 8000

/* A file holds 8 bits of each character.  */
static void
put_number (FILE *file, unsigned value, int octets)
{
  for (; octets > 0; octets--, value >>= 8)
    putc (value & 0xff, file);
}

static float
tone (int frequency, int sample)
{
  return sinf (6.2831853f / RATE * (frequency * sample % RATE));
}

int
main (void)
{
  FILE *file = fopen ("tones.wav", "wb");
  if (!file)
    {
      perror ("tones.wav");
      return 1;
    }
  fputs ("RIFF", file);
  put_number (file, 36 + 2 * RATE, 4);
  fputs ("WAVEfmt ", file);
  put_number (file, 16, 4);
  put_number (file, 1, 2); /* PCM.  */
  put_number (file, 1, 2); /* One channel.  */
  put_number (file, RATE, 4);
  put_number (file, 2 * RATE, 4);
  put_number (file, 2, 2);
  put_number (file, 16, 2);
  fputs ("data", file);
  put_number (file, 2 * RATE, 4);
  for (int i = 0; i < RATE; i++)
    put_number (file, (int) (15000 * (tone (220, i) + tone (3100, i))), 2);
  return fclose (file) != 0;
}
