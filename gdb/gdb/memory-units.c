/* Targets whose addressable memory unit is wider than an octet.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "memory-units.h"
#include "gdbarch.h"
#include "gdbcore.h"
#include "target.h"
#include "value.h"
#include "gdbsupport/byte-vector.h"

int
target_unit_size ()
{
  return gdbarch_addressable_memory_unit_size (target_gdbarch ());
}

int
type_unit_size (const struct type *type)
{
  return gdbarch_addressable_memory_unit_size (type->arch ());
}

ULONGEST
octets_to_units (ULONGEST octets)
{
  return (octets + target_unit_size () - 1) / target_unit_size ();
}

int
char_bit (struct gdbarch *gdbarch)
{
  return TARGET_CHAR_BIT * gdbarch_addressable_memory_unit_size (gdbarch);
}

int
target_read_octets (CORE_ADDR address, gdb_byte *buffer, size_t length)
{
  ULONGEST units = octets_to_units (length);
  gdb::byte_vector whole (units * target_unit_size ());

  int status = target_read_memory (address, whole.data (), units);
  if (status == 0)
    std::copy_n (whole.begin (), length, buffer);
  return status;
}

void
read_octets (CORE_ADDR address, gdb_byte *buffer, size_t length)
{
  ULONGEST units = octets_to_units (length);
  gdb::byte_vector whole (units * target_unit_size ());

  read_memory (address, whole.data (), units);
  std::copy_n (whole.begin (), length, buffer);
}

void
write_octets (CORE_ADDR address, const gdb_byte *buffer, size_t length)
{
  ULONGEST units = octets_to_units (length);
  gdb::byte_vector whole (units * target_unit_size ());

  if (whole.size () != length)
    read_memory (address, whole.data (), units);
  std::copy_n (buffer, length, whole.begin ());
  write_memory (address, whole.data (), units);
}

int
search_memory_units (CORE_ADDR start, ULONGEST units,
		     gdb::array_view<const gdb_byte> pattern, CORE_ADDR *found)
{
  const ULONGEST places_per_read = 4096;
  const int unit_size = target_unit_size ();
  const ULONGEST pattern_units = pattern.size () / unit_size;

  while (units >= pattern_units)
    {
      ULONGEST places = std::min (places_per_read, units - pattern_units + 1);
      gdb::byte_vector window ((places + pattern_units - 1) * unit_size);
      read_memory (start, window.data (), window.size () / unit_size);

      for (ULONGEST i = 0; i < places; i++)
	if (memcmp (&window[i * unit_size], pattern.data (), pattern.size ())
	    == 0)
	  {
	    *found = start + i;
	    return 1;
	  }
      start += places;
      units -= places;
    }
  return 0;
}

struct value *
value_host_string (const char *text, size_t length, struct type *char_type)
{
  gdb::byte_vector wide (length * char_type->length ());
  for (size_t i = 0; i < length; i++)
    pack_long (&wide[i * char_type->length ()], char_type,
	       (unsigned char) text[i]);
  return value_cstring ((const char *) wide.data (), wide.size (), char_type);
}
