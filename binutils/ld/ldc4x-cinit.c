/* Records in .cinit for the variables of GCC's objects.

   TI's start-up code clears nothing and copies nothing: all that it does is
   to apply these records, each a count, an address and that many words.  The
   linker makes them as further input sections, so that any script will do.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"

#define HEADER_WORDS 2

/* A record whose address is yet to be filled in.  */
struct record
{
  struct record *next;
  bfd_byte *header;
  const asection *destination;
};

static struct record *records;

/* Whether an input refers to cinit.  The entry of a symbol that has been
   referred to is on the list of undefined ones, even once it is defined.  */

bool
c4x_cinit_wanted_p (void)
{
  const struct bfd_link_hash_entry *h
      = bfd_link_hash_lookup (link_info.hash, "cinit", false, false, true);
  return (h != NULL
	  && (h->u.undef.next != NULL || link_info.hash->undefs_tail == h));
}

static asection *
make_cinit_section (bfd *owner, flagword flags, bfd_size_type octets)
{
  asection *section = bfd_make_section_anyway_with_flags (
      owner, ".cinit",
      flags | SEC_ALLOC | SEC_LOAD | SEC_DATA | SEC_HAS_CONTENTS);
  if (section == NULL)
    einfo (_("%F%P: %pB: cannot make a section: %E\n"), owner);
  section->size = octets;
  section->alignment_power = 0;
  return section;
}

/* Start a record for DESTINATION, with room for DATA_OCTETS of its data.  */

static asection *
add_record (const asection *destination, bfd_size_type data_octets)
{
  asection *section
      = make_cinit_section (destination->owner, SEC_IN_MEMORY,
			    HEADER_WORDS * OCTETS_PER_BYTE + data_octets);
  section->contents = xcalloc (section->size, 1);
  bfd_putl32 (destination->size / OCTETS_PER_BYTE, section->contents);

  struct record *record = XNEW (struct record);
  *record = (struct record){ records, section->contents, destination };
  records = record;
  return section;
}

/* Move the contents of SECTION to a record, and leave it only its room.  The
   image is read from the same place in the file, and relocated alike.  */

void
c4x_set_by_cinit (asection *section)
{
  add_record (section, 0);
  asection *image = make_cinit_section (
      section->owner, section->flags & SEC_RELOC, section->size);
  image->vma = image->lma = section->vma;
  image->filepos = section->filepos;
  image->rel_filepos = section->rel_filepos;
  image->reloc_count = section->reloc_count;
  image->kept_section = section;

  section->flags &= ~(SEC_LOAD | SEC_HAS_CONTENTS | SEC_RELOC | SEC_READONLY);
  section->reloc_count = 0;
  section->segment_mark = true;
}

bool
c4x_set_by_cinit_p (const asection *section)
{
  return section->segment_mark;
}

/* A partial link may have mixed TI's variables with GCC's, so this record
   comes before the file's own.  */

static void
add_zero_record (const asection *section)
{
  asection *record = add_record (section, section->size);
  for (bfd_size_type i = HEADER_WORDS * OCTETS_PER_BYTE; i < record->size;
       i += OCTETS_PER_BYTE)
    bfd_putl32 (c4x_zero_word (section), record->contents + i);
  bfd_section_list_remove (record->owner, record);
  bfd_section_list_prepend (record->owner, record);
}

/* Have .cinit zero what C says starts as zero, if start-up has no other way,
   or if it would wipe out what the loader has set from the same file.  */

void
c4x_zero_by_cinit (void)
{
  bool has_table = c4x_startup_table_wanted_p ();
  if (!c4x_cinit_wanted_p () || (has_table && ti_link.c_model != TI_RAM_MODEL))
    return;
  for (bfd *file = link_info.input_bfds; file != NULL; file = file->link.next)
    {
      if (!bfd_c4x_compiled_p (file)
	  || (has_table && bfd_get_section_by_name (file, ".cinit") == NULL))
	continue;
      for (asection *s = file->sections; s != NULL; s = s->next)
	if (c4x_zeroed_section_p (s) && s->size != 0
	    && (s->flags & SEC_EXCLUDE) == 0 && s->output_section == NULL)
	  {
	    add_zero_record (s);
	    s->segment_mark = has_table;
	  }
    }
}

void
c4x_finish_cinit (void)
{
  for (const struct record *r = records; r != NULL; r = r->next)
    bfd_putl32 (r->destination->output_section->vma
		    + r->destination->output_offset,
		r->header + OCTETS_PER_BYTE);
}
