/* Characters of 32 bits, in the front end and in the library.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <charconv>
#include <codecvt>
#include <cstring>
#include <functional>
#include <locale>
#include <regex>
#include <string>
#include <string_view>
#include <typeinfo>
#include "check.h"

static_assert ("ab\377"[2] == 255 && "\x12345678"[0] == 0x12345678);
static_assert (u"\u20ac"[0] == 0x20ac && U"\U0001f600"[0] == 0x1f600);
static_assert (sizeof L"a\u20ac" == 3 && sizeof u"\U0001f600" == 3);
static_assert (std::string_view ("\x141") != "\x241");
static_assert (std::string_view ("\x141") > "A");

struct Name
{
  char text[3];
};

constexpr Name
changed (Name name)
{
  name.text[0]++;
  return name;
}
static_assert (changed ({ "\x1ff\377" }).text[0] == 0x200);
static_assert (changed ({ "\x1ff\377" }).text[1] == 255);

template <char C> struct Tag
{
};

static void
test_classes ()
{
  const auto &type = std::use_facet<std::ctype<char>> (std::locale ());
  CHECK (type.is (type.alpha, 'A') && type.toupper ('a') == 'A');
  for (char c : { 0x141, 0x161, 0x7fffffff, -200 })
    {
      CHECK (!type.is (type.print | type.cntrl, c));
      CHECK (type.toupper (c) == c && type.widen (c) == c);
      CHECK (type.narrow (c, '?') == c);
    }
}

static void
test_searching ()
{
  const std::string text = "x\x141\x10000y\x241", pattern = "\x10000y";
  CHECK (text.find (0x241) == 4 && text.find ('A') == text.npos);
  CHECK (std::search (
	     text.begin (), text.end (),
	     std::boyer_moore_searcher (pattern.begin (), pattern.end ()))
	 == text.begin () + 2);
  CHECK (std::regex_match (text, std::regex ("\\w[\x100-\x20000]+y[^A]")));

  int number;
  const char digits[] = "7f\x131";
  CHECK (std::from_chars (digits, digits + 3, number, 16).ptr == digits + 2);
  CHECK (number == 127);
}

static void
test_unicode ()
{
  std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t> utf8;
  CHECK (utf8.to_bytes (U"\u20ac") == "\xe2\x82\xac");
  CHECK (utf8.from_bytes ("\xf0\x9f\x98\x80") == U"\U0001f600");

  constexpr auto header
      = std::codecvt_mode (std::generate_header | std::consume_header);
  std::wstring_convert<std::codecvt_utf16<char32_t, 0x10ffff, header>,
		       char32_t>
      utf16;
  CHECK (utf16.to_bytes (U"\u20ac") == "\xfe\xff\x20\xac");
  CHECK (utf16.from_bytes (std::string ("\xff\xfe\x3d\xd8\x00\xde", 6))
	 == U"\U0001f600");
}

int
main ()
{
  CHECK (std::strcmp (typeid (Tag<'\x1234'>).name (), "3TagILc4660EE") == 0);
  test_classes ();
  test_searching ();
  test_unicode ();
}
