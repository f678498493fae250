/* Characters beyond 8 bits, and wide characters.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static void
check_classes (void)
{
  static const int large[]
      = { 256 + 'a', 0x10000 + '0', INT_MAX, INT_MIN, -2 };
  for (size_t i = 0; i < sizeof large / sizeof *large; i++)
    {
      int c = large[i];
      /* cppcheck-suppress invalidFunctionArg */
      CHECK (!isalnum (c) && !isprint (c) && !iscntrl (c) && !isspace (c));
      CHECK (!(isalpha) (c) && !(isblank) (c) && !iswdigit (c));
      CHECK (toupper (c) == c && (tolower) (c) == c);
    }

  const char *text = "a1";
  CHECK (isalpha ((int) *text++) && isdigit ((int) *text));
}

static void
check_order (void)
{
  static const char low[] = { 'a', 1, 0 }, high[] = { 'a', INT_MIN + 2, 0 };
  CHECK (strcmp (low, high) < 0 && strcmp (high, low) > 0);
  CHECK (strncmp (low, high, 2) < 0 && strncmp (low, high, 1) == 0);
  CHECK (memcmp (low, high, 2) < 0 && memcmp (high, low, 3) > 0);
  /* cppcheck-suppress staticStringCompare */
  CHECK (strcmp ("\x161", "\x61") > 0 && !strchr ("\x161", 'a'));
  CHECK (strlen ("\x100\x10000") == 2 && !memchr ("\x100", 0, 1));
  CHECK (wcscmp (L"a\x7fffffff", (const wchar_t *) high) > 0);
}

static void
check_wide (void)
{
  wchar_t text[20], *end;
  /* cppcheck-suppress invalidPrintfArgType_uint */
  CHECK (swprintf (text, 20, L"%d %ls %.1f%lc", -5, L"\x3b1", 2.5, L'x') == 9);
  CHECK (wcscmp (text, L"-5 \x3b1 2.5x") == 0 && wcslen (text) == 9);
  CHECK (wcstol (text, &end, 10) == -5 && end == wcschr (text, ' '));
  CHECK (wcstod (text + 4, NULL) == 2.5);

  wchar_t word[4];
  int number;
  /* cppcheck-suppress invalidLengthModifierError */
  CHECK (swscanf (text, L"%d %l[\x3b0-\x3b5]", &number, word) == 2);
  CHECK (number == -5 && word[0] == 0x3b1 && word[1] == 0);
  CHECK (swprintf (text, 3, L"abc") < 0);

  char narrow[4];
  CHECK (mbstowcs (text, "ab", 20) == 2 && wcstombs (narrow, text, 4) == 2);
  CHECK (strcmp (narrow, "ab") == 0);
  CHECK (strcmp (setlocale (LC_ALL, ""), "C") == 0);
  CHECK (*localeconv ()->decimal_point == '.');
}

int
main (void)
{
  check_classes ();
  check_order ();
  check_wide ();
  return 0;
}
