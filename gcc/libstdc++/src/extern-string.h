/* Keep copies of std::string's functions out of the members built as C++20.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include <string>

extern template class std::basic_string<char>;
