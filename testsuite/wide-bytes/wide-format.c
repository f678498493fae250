/* The sprintf pass copes with a wchar_t of one byte.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

int
main (void)
{
  char buffer[8];
  return __builtin_snprintf (buffer, sizeof buffer, "%ls", L"ab") != 2
	 || buffer[1] != 'b';
}
