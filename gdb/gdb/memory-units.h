/* Targets whose addressable memory unit is wider than an octet.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Types and buffers are measured in octets.  Addresses, the offsets of values
   and the lengths of memory transfers are measured in units.  */

#ifndef MEMORY_UNITS_H
#define MEMORY_UNITS_H

#include "gdbsupport/array-view.h"

struct gdbarch;
struct type;
struct value;

/* Return the octets in a unit of the current target, or of TYPE's.  */

extern int target_unit_size ();
extern int type_unit_size (const struct type *type);

/* Return the units of the current target that OCTETS fill or begin.  */

extern ULONGEST octets_to_units (ULONGEST octets);

/* Return the bits in a C "char".  */

extern int char_bit (struct gdbarch *gdbarch);

/* Like target_read_memory, but LENGTH counts octets.  */

extern int target_read_octets (CORE_ADDR address, gdb_byte *buffer,
			       size_t length);

/* Like read_memory and write_memory, but LENGTH counts octets.  The rest of
   the last unit stays as it is.  */

extern void read_octets (CORE_ADDR address, gdb_byte *buffer, size_t length);
extern void write_octets (CORE_ADDR address, const gdb_byte *buffer,
			  size_t length);

/* Like target_search_memory, for a PATTERN that is made of whole units.  */

extern int search_memory_units (CORE_ADDR start, ULONGEST units,
				gdb::array_view<const gdb_byte> pattern,
				CORE_ADDR *found);

/* Return an array of CHAR_TYPE that holds the LENGTH characters of TEXT.  */

extern struct value *value_host_string (const char *text, size_t length,
					struct type *char_type);

#endif /* MEMORY_UNITS_H */
