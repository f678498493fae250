/* Streams, and numbers as text.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <chrono>
#include <climits>
#include <complex>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <random>
#include <sstream>
#include "check.h"

static_assert (std::ratio_less_v<std::ratio_add<std::atto, std::ratio<1, 2>>,
				 std::ratio<2, 3>>);
static_assert (std::chrono::nanoseconds (std::chrono::hours (1)).count ()
	       == 3600000000000);

template <typename... T>
std::string
text (T... values)
{
  std::ostringstream out;
  (out << ... << values);
  return out.str ();
}

static void
test_output ()
{
  CHECK (text (INT_MIN, ' ', ULLONG_MAX)
	 == "-2147483648 18446744073709551615");
  CHECK (text (std::oct, std::showbase, ULLONG_MAX)
	 == "01777777777777777777777");
  CHECK (text (0.0f, ' ', -1.5, ' ', 1e30L) == "0 -1.5 1e+30");
  CHECK (text (std::fixed, std::setprecision (2), std::setw (7), 0x1p100)
	 == "1267650600228229401496703205376.00");
  CHECK (text (std::complex<float> (1, -2), std::boolalpha, true)
	 == "(1,-2)true");
}

static void
test_input ()
{
  std::istringstream in ("-12 9000000000 2.5e3 word 1e39");
  short whole;
  long long wide;
  float real;
  std::string word;
  CHECK (bool (in >> whole >> wide >> real >> word));
  CHECK (whole == -12 && wide == 9000000000 && real == 2500 && word == "word");
  in.exceptions (in.failbit);
  CHECK (throws<std::ios_base::failure> ([&] { in >> real; }));
  CHECK (real == std::numeric_limits<float>::max ());
}

static void
test_files ()
{
  std::string octets;
  for (int i = 0; i < 700; i++)
    octets += i & 255;
  std::ofstream ("octets", std::ios::binary) << octets;

  std::ifstream in ("octets", std::ios::binary);
  CHECK (std::string (std::istreambuf_iterator<char> (in), {}) == octets);
  CHECK (in.seekg (511).get () == 255 && in.tellg () == 512);
  CHECK (!std::ifstream ("nonesuch"));
}

int
main ()
{
  test_output ();
  test_input ();
  test_files ();

  /* The standard gives this value.  */
  std::mt19937 twister;
  twister.discard (9999);
  CHECK (twister () == 4123659995);

  std::cout << "out " << 1 << std::flush;
  std::printf (" and stdio\n");
}
