/* Packing octets into words, for data exchanged with other machines.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _C4X_OCTETS_H
#define _C4X_OCTETS_H

#include <_ansi.h>
#include <stddef.h>

_BEGIN_STD_C

/* Pack the low 8 bits of COUNT characters four to a word, the first in the
   low bits.  The rest of the last word is zero.  */
void c4x_pack_octets (unsigned *__words, const unsigned char *__octets,
		      size_t __count);

/* Unpack COUNT octets, one to a character.  */
void c4x_unpack_octets (unsigned char *__octets, const unsigned *__words,
			size_t __count);

/* The same, with the first octet in the high bits.  */
void c4x_pack_octets_be (unsigned *__words, const unsigned char *__octets,
			 size_t __count);
void c4x_unpack_octets_be (unsigned char *__octets, const unsigned *__words,
			   size_t __count);

_END_STD_C

#endif
