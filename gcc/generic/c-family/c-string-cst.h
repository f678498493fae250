/* STRING_CSTs for string literals.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C_STRING_CST_H
#define GCC_C_STRING_CST_H

#include "string-cst.h"

/* Return a STRING_CST for STR, a result of cpp_interpret_string.  */

inline tree
build_interpreted_string (const cpp_string *str)
{
  return build_target_string (str->len, str->text, [str] (size_t i) {
    return cpp_string_char (parse_in, str, i);
  });
}

#endif /* GCC_C_STRING_CST_H */
