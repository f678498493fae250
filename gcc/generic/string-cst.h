/* String constants whose characters are wider than the host's.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A STRING_CST holds one host char for each target char, and its length
   counts target chars, so most of the compiler need not care how wide they
   are.  A char that does not fit appears as '?', which keeps lengths and
   tests for zero right.  Such a string is "oversized", and the full values
   of all its chars follow the null that ends the host's view.  */

#ifndef GCC_STRING_CST_H
#define GCC_STRING_CST_H

/* True if the STRING_CST NODE has a char that does not fit a host char.  */
#define STRING_CST_OVERSIZED_P(NODE)                                          \
  (BITS_PER_UNIT > CHAR_BIT && STRING_CST_CHECK (NODE)->base.private_flag)

/* The value to pass as an int for the target char that the host char C
   stands for.  */
#define HOST_TO_TARGET_CHAR(C)                                                \
  (BITS_PER_UNIT > CHAR_BIT ? (unsigned char) (C) : (C))

/* Return the offset from TREE_STRING_POINTER of the full value of char INDEX
   in an oversized string of LENGTH chars.  */

inline size_t
oversized_char_offset (size_t length, size_t index)
{
  return length + 1 + index * sizeof (uint32_t);
}

/* Return the number of host chars that STRING keeps at TREE_STRING_POINTER,
   not counting the null that build_string appends.  */

inline size_t
string_cst_host_size (const_tree string)
{
  size_t length = TREE_STRING_LENGTH (string);
  return (STRING_CST_OVERSIZED_P (string)
	      ? oversized_char_offset (length, length)
	      : length);
}

/* Return the target char at INDEX in STRING, zero-extended.  */

inline uint32_t
string_cst_char (const_tree string, size_t index)
{
  const char *text = TREE_STRING_POINTER (string);
  uint32_t value = (unsigned char) text[index];
  if (STRING_CST_OVERSIZED_P (string))
    memcpy (&value,
	    text + oversized_char_offset (TREE_STRING_LENGTH (string), index),
	    sizeof value);
  return value;
}

/* Order the contents of the STRING_CSTs A and B as memcmp would.  */

inline int
string_cst_compare (const_tree a, const_tree b)
{
  if (TREE_STRING_LENGTH (a) != TREE_STRING_LENGTH (b))
    return TREE_STRING_LENGTH (a) < TREE_STRING_LENGTH (b) ? -1 : 1;
  if (STRING_CST_OVERSIZED_P (a) != STRING_CST_OVERSIZED_P (b))
    return STRING_CST_OVERSIZED_P (a) ? 1 : -1;
  return memcmp (TREE_STRING_POINTER (a), TREE_STRING_POINTER (b),
		 string_cst_host_size (a));
}

/* Return a STRING_CST of LENGTH target chars, of which CHAR_AT (I) gives the
   Ith.  VIEW is the host's view of them.  */

template <typename Accessor>
tree
build_target_string (size_t length, const void *view, Accessor char_at)
{
  bool oversized = false;
  for (size_t i = 0; BITS_PER_UNIT > CHAR_BIT && i < length; i++)
    oversized |= char_at (i) > UCHAR_MAX;
  if (!oversized)
    return build_string (length, (const char *) view);

  tree string = build_string (oversized_char_offset (length, length));
  memcpy (string->string.str, view, length);
  for (size_t i = 0; i < length; i++)
    {
      uint32_t value = char_at (i);
      memcpy (string->string.str + oversized_char_offset (length, i), &value,
	      sizeof value);
    }
  TREE_STRING_LENGTH (string) = length;
  string->base.private_flag = true;
  return string;
}

/* Return a STRING_CST of the first LENGTH chars of STRING.  */

inline tree
build_string_prefix (size_t length, const_tree string)
{
  return build_target_string (
      length, TREE_STRING_POINTER (string),
      [string] (size_t i) { return string_cst_char (string, i); });
}

#endif /* GCC_STRING_CST_H */
