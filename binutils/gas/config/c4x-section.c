/* Section directives of the TMS320C3x/C4x assembler.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include "dwarf2dbg.h"

#define CODE_FLAGS (SEC_ALLOC | SEC_LOAD | SEC_CODE | SEC_READONLY)
#define DATA_FLAGS (SEC_ALLOC | SEC_LOAD | SEC_DATA)
#define CONST_FLAGS (DATA_FLAGS | SEC_READONLY)
#define BSS_FLAGS SEC_ALLOC
#define DEBUG_FLAGS (SEC_DEBUGGING | SEC_READONLY | SEC_OCTETS)

struct position
{
  segT section;
  subsegT subsection;
};

/* What .previous returns to, and what .popsection does.  */
static struct position previous;
static struct saved
{
  struct saved *outer;
  struct position current;
  struct position previous;
} * saved;

static struct position
current_position (void)
{
  return (struct position){ now_seg, now_subseg };
}

static void
move_to (struct position position)
{
  previous = current_position ();
  subseg_set (position.section, position.subsection);
  c4x_new_label_block ();
}

static flagword
usual_flags (const char *name)
{
  switch (bfd_c4x_section_class (name))
    {
    case C4X_SECTION_TEXT:
      return CODE_FLAGS;
    case C4X_SECTION_CONST:
      return CONST_FLAGS;
    case C4X_SECTION_BSS:
    case C4X_SECTION_FZERO:
      return BSS_FLAGS;
    default:
      return (strcmp (name, ".init") == 0 || strcmp (name, ".fini") == 0
		  ? CODE_FLAGS
		  : DATA_FLAGS);
    }
}

/* Give SECTION a symbol that the source cannot name.  Otherwise GAS would take
   any label or external of the same name to be the section's symbol.  */

static void
hide_section_symbol (segT section)
{
  symbolS *symbol = symbol_new (section->name, section, &zero_address_frag, 0);
  symbol_set_bfdsym (symbol, section->symbol);
  seg_info (section)->sym = symbol;
}

/* Find or make section NAME, with FLAGS unless they are zero.  */

static segT
get_section (const char *name, flagword flags)
{
  segT section = bfd_get_section_by_name (stdoutput, name);
  if (C4X_OCTET_SECTION_NAME_P (name))
    flags = DEBUG_FLAGS;
  if (section != NULL)
    {
      if (flags != 0 && ((flags ^ section->flags) & SEC_LOAD) != 0)
	as_bad (_("section `%s' is used both with and without contents"),
		   name);
      return section;
    }

  if (flags == 0)
    flags = usual_flags (name);
  if (startswith (name, ".gnu.linkonce."))
    flags |= SEC_LINK_ONCE | SEC_LINK_DUPLICATES_DISCARD;

  struct position outer = current_position ();
  section = subseg_new (notes_strdup (name), 0);
  bfd_set_section_flags (section, flags);
  seg_info (section)->bss = (flags & (SEC_ALLOC | SEC_LOAD)) == SEC_ALLOC;
  if (*name != '.')
    hide_section_symbol (section);
  subseg_set (outer.section, outer.subsection);
  return section;
}

/* Read a section's name, with or without quotes.  It is to be freed.  */

static char *
read_section_name (void)
{
  int length;
  SKIP_ALL_WHITESPACE ();
  if (*input_line_pointer == '"')
    return c4x_read_string (&length);
  length = strcspn (input_line_pointer, " ,\n");
  input_line_pointer += length;
  return xmemdup0 (input_line_pointer - length, length);
}

/* Read the letters in quotes that say what a section holds.  */

static flagword
read_flags (void)
{
  int length;
  char *letters = c4x_read_string (&length);
  size_t known = strspn (letters, "abdnrwx");
  if (letters[known] != '\0')
    as_bad (_("unknown section flag `%c'"), letters[known]);

  flagword flags = (strpbrk (letters, "bn") != NULL   ? BSS_FLAGS
		    : strchr (letters, 'x') != NULL   ? CODE_FLAGS
		    : strpbrk (letters, "dw") != NULL ? DATA_FLAGS
		    : strpbrk (letters, "ar") != NULL ? CONST_FLAGS
						      : 0);
  if (strchr (letters, 'w') != NULL)
    flags &= ~SEC_READONLY;
  free (letters);
  return flags;
}

/* Read ELF's @progbits or @nobits, and adjust FLAGS for it.  */

static flagword
read_type (flagword flags)
{
  if (!c4x_accept ('@'))
    c4x_expect ('%');
  char *type;
  char delimiter = get_symbol_name (&type);
  if (strcmp (type, "nobits") == 0)
    flags = BSS_FLAGS;
  else if (strcmp (type, "progbits") != 0)
    as_bad (_("unknown section type `%s'"), type);
  restore_line_pointer (delimiter);
  return flags;
}

/* .section NAME[, "FLAGS"[, @TYPE]] or .section NAME, SUBSECTION  */

static void
s_section (int push)
{
  if (push)
    {
      struct saved here = { saved, current_position (), previous };
      saved = notes_memdup (&here, sizeof here, sizeof here);
    }

  char *name = read_section_name ();
  flagword flags = 0;
  offsetT subsection = 0;
  if (c4x_accept (','))
    {
      if (*input_line_pointer == '"')
	flags = read_flags ();
      else
	c4x_count (&subsection, _("subsection"));
      if (c4x_accept (','))
	flags = read_type (flags);
    }

  if (*name == '\0')
    as_bad (_("missing section name"));
  else
    move_to ((struct position){ get_section (name, flags), subsection });
  free (name);
  demand_empty_rest_of_line ();
}

static void
s_pop_section (int unused ATTRIBUTE_UNUSED)
{
  if (saved == NULL)
    as_bad (_(".popsection without .pushsection"));
  else
    {
      move_to (saved->current);
      previous = saved->previous;
      saved = saved->outer;
    }
  demand_empty_rest_of_line ();
}

static void
s_previous (int unused ATTRIBUTE_UNUSED)
{
  if (previous.section == NULL)
    as_bad (_(".previous without an earlier section"));
  else
    move_to (previous);
  demand_empty_rest_of_line ();
}

static void
s_text_or_data (int text)
{
  offsetT subsection = get_absolute_expression ();
  move_to (
      (struct position){ text ? text_section : data_section, subsection });
  demand_empty_rest_of_line ();
}

/* Define NAME, unless it is null, as SIZE words of SECTION that start on a
   multiple of BOUNDARY.  */

void
c4x_allocate (const char *name, segT section, offsetT size, offsetT boundary)
{
  struct position outer = current_position ();
  subseg_set (section, 0);
  c4x_align (boundary);
  if (name != NULL)
    colon (name);
  c4x_reserve (size, 0);
  subseg_set (outer.section, outer.subsection);
}

/* Read ", SIZE[, BLOCK]" and allocate NAME in SECTION.  A blocked object must
   not cross a data page.  Aligning it to its size ensures that.  */

static void
read_allocation (const char *name, segT section)
{
  offsetT size = 0, boundary = 1;
  if (c4x_expect (',')
      && c4x_count (&size, _("size")) && c4x_accept (',')
		    && get_absolute_expression () != 0)
    while (boundary < size)
      boundary *= 2;
  c4x_allocate (name, section, size, boundary);
  demand_empty_rest_of_line ();
}

/* .bss NAME, SIZE[, BLOCK], or .bss alone to enter the section.  */

static void
s_bss (int unused ATTRIBUTE_UNUSED)
{
  if (c4x_end_of_statement_p ())
    {
      move_to ((struct position){ bss_section, 0 });
      demand_empty_rest_of_line ();
      return;
    }

  char *name = c4x_read_name ();
  if (name != NULL)
    read_allocation (name, bss_section);
  free (name);
}

/* [NAME] .usect SECTION, SIZE[, BLOCK]  */

static void
s_usect (int unused ATTRIBUTE_UNUSED)
{
  char *section_name = read_section_name ();
  read_allocation (c4x_take_statement_name (),
		   get_section (section_name, BSS_FLAGS));
  free (section_name);
}

/* The number of words so far in the current section, or -1 if that is not yet
   known.  */

offsetT
c4x_location (void)
{
  if (now_subseg != 0 || now_seg == absolute_section)
    return -1;

  struct c4x_section_data *data = &seg_info (now_seg)->tc_segment_info_data;
  if (data->counted_frag == NULL)
    data->counted_frag = frchain_now->frch_root;
  for (const fragS *frag; (frag = data->counted_frag) != frag_now;)
    {
      offsetT end = data->counted_octets + frag->fr_fix;
      if (frag->fr_type == rs_fill)
	end += frag->fr_var * frag->fr_offset;
      else if (frag->fr_type == rs_align && frag->fr_subtype == 0)
	end += -end & (((offsetT) 1 << frag->fr_offset) - 1);
      else
	return -1;
      data->counted_octets = end;
      data->counted_frag = frag->fr_next;
    }
  return (data->counted_octets + frag_now_fix_octets ()) / OCTETS_PER_BYTE;
}

/* Whether the current section is an .asect, and if so at what ADDRESS.  */

bool
c4x_absolute_location (offsetT *address)
{
  const struct c4x_section_data *data
      = &seg_info (now_seg)->tc_segment_info_data;
  if (!data->absolute)
    return false;
  offsetT location = c4x_location ();
  if (location < 0)
    as_bad (_("the sizes within an .asect must be known at once"));
  *address = data->run_address + location;
  return true;
}

/* Give LABEL, which has just been defined, its address in any .asect.  */

void
c4x_relocate_label (symbolS *label)
{
  offsetT address;
  if (c4x_absolute_location (&address))
    {
      S_SET_SEGMENT (label, absolute_section);
      symbol_set_frag (label, &zero_address_frag);
      S_SET_VALUE (label, address);
    }
}

/* A section is code once it has an instruction, as in TI's objects.  */

void
c4x_note_code (void)
{
  if ((now_seg->flags & (SEC_LOAD | SEC_CODE)) == SEC_LOAD
      && now_seg != data_section)
    bfd_set_section_flags (now_seg, (now_seg->flags & ~SEC_DATA) | SEC_CODE);
}

void
c4x_finish_sections (void)
{
  if (saved != NULL)
    as_warn (_(".pushsection without .popsection"));
}

const pseudo_typeS c4x_section_directives[] = {
  { "text", s_text_or_data, true },
  { "data", s_text_or_data, false },
  { "bss", s_bss, 0 },
  { "usect", s_usect, 0 },
  { "sect", s_section, false },
  { "section", s_section, false },
  { "pushsection", s_section, true },
  { "popsection", s_pop_section, 0 },
  { "previous", s_previous, 0 },
  { "file", dwarf2_directive_file, 0 },
  { "loc", dwarf2_directive_loc, 0 },
  { "loc_mark_labels", dwarf2_directive_loc_mark_labels, 0 },
  { NULL, NULL, 0 },
};
