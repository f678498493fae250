/* Constant evaluation and mangling see whole characters.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

static_assert ("ab\377"[2] == 255);
static_assert ("\x141"[0] == 0x141 && L"\x12345"[0] == 0x12345);
static_assert (sizeof u"\U00010000" == 3 && U"\U00010000"[0] == 0x10000);

struct name
{
  char text[2];
};

template <name N>
int
first ()
{
  return N.text[0];
}

int
main ()
{
  return (first<name{ "\x141" }> () != 0x141 || first<name{ "?" }> () != '?'
	  || first<name{ "\x142" }> () != 0x142);
}
