/* Listings of sources in TI's dialect, with the columns of TI's: the level of
   a macro or letter of a file, the line, the address, the word and the text.
   Lines are noted as they are read, and printed once their words are final.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

#define HEADING_LINES 3
#define TEXT_COLUMN 30

/* What the directives control.  */
enum setting
{
  HIDDEN, /* The depth of .nolist.  */
  NO_MACROS,
  NO_FALSE_BLOCKS,
  NO_MINOR_DIRECTIVES,
  EXPANSIONS,
  PAGE_LENGTH,
  PAGE_WIDTH,
  TAB_WIDTH,
  PAGE_NUMBER, /* Not the real one: it changes at each .page.  */
  SETTING_COUNT
};

static struct style
{
  int settings[SETTING_COUNT];
  char brief[sizeof "BHLT"]; /* The .option letters in force.  */
  const char *title;
} style
    = { { [PAGE_LENGTH] = 60, [PAGE_WIDTH] = 200, [TAB_WIDTH] = 8 }, "", "" };

struct position
{
  segT section;
  const fragS *frag;
  addressT octet;
};

struct entry
{
  struct entry *next;
  const struct style *style;
  const char *text;
  char margin[sizeof "A99"];
  unsigned int number; /* Zero for a line that is not in a file.  */
  bool message;
  bool has_address;
  bool brief;
  const char *symbol; /* Whose value to show.  */
  struct position start;
  struct position end;
};

static struct entry *entries;
static struct entry **entries_end = &entries;
static struct entry *current;
static const struct style *noted_style;

/* The lines that define and use each symbol, for the cross-reference.  */
struct usage
{
  const char *name;
  unsigned int definition;
  sb references;
};

static htab_t usages;
static bool cross_reference;

static struct position
here (void)
{
  return (struct position){ now_seg, frag_now, frag_now_fix_octets () };
}

void
ti_end_listed_line (void)
{
  if (current == NULL)
    return;
  current->end = here ();
  if (current->end.section != current->start.section)
    {
      current->start = current->end;
      current->has_address = true;
    }
  current = NULL;
}

static struct entry *
add_entry (const char *text)
{
  if (noted_style == NULL)
    noted_style = notes_memdup (&style, sizeof style, sizeof style);
  struct entry *entry = notes_calloc (1, sizeof *entry);
  entry->style = noted_style;
  entry->text = text;
  entry->start = entry->end = here ();
  *entries_end = entry;
  entries_end = &entry->next;
  return entry;
}

/* Whether only the first word of OPERATION's is shown.  */

static bool
brief_p (const char *operation)
{
  static const char *const options[][2]
      = { { ".byte", "B" }, { ".hword", "H" }, { ".long", "L" },
	  { ".int", "L" },  { ".word", "L" },  { ".string", "T" },
	  { ".space", "" }, { ".align", "" } };
  for (size_t i = 0; i < ARRAY_SIZE (options); i++)
    if (strcasecmp (operation, options[i][0]) == 0)
      return strstr (style.brief, options[i][1]) != NULL;
  return false;
}

static int
nesting_of (enum ti_source_kind kind)
{
  int count = 0;
  for (const struct ti_source *s = ti_source; s != NULL; s = s->outer)
    count += s->kind == kind;
  return count;
}

void
ti_list_line (const struct ti_line *line, const char *operation,
	      bool assembled)
{
  if (!c4x_ti_listing)
    return;
  ti_end_listed_line ();

  const struct ti_directive *directive = ti_find_directive (operation);
  unsigned int flags = directive != NULL ? directive->flags : 0;
  const int *set = style.settings;
  int level = nesting_of (TI_MACRO) + nesting_of (TI_LOOP);
  if (set[HIDDEN] || nesting_of (TI_INCLUDED_FILE) || (flags & TI_UNLISTED)
      || (set[NO_MACROS] && level != 0)
      || (set[NO_FALSE_BLOCKS] && (!assembled || (flags & TI_CONDITIONAL)))
      || (set[NO_MINOR_DIRECTIVES] && (flags & TI_MINOR)))
    return;

  current = add_entry (line->text);
  current->brief = brief_p (operation);
  int copies = nesting_of (TI_COPIED_FILE);
  if (level != 0)
    snprintf (current->margin, sizeof current->margin, "%u", level % 1000u);
  else
    {
      current->margin[0] = copies != 0 ? 'A' + MIN (copies, 26) - 1 : '\0';
      current->number = line->number;
    }
}

/* Show STATEMENT, whose symbols have been substituted: in place of a line of
   a macro, or after any line if .sslist is in force.  */

void
ti_list_expansion (const struct ti_statement *statement)
{
  if (current == NULL || strstr (current->text, statement->operands) != NULL
      || (current->number != 0 && !style.settings[EXPANSIONS]))
    return;

  const char *text
      = notes_concat (statement->label, "\t", statement->operation, "\t",
		      statement->operands, NULL);
  if (style.settings[EXPANSIONS])
    strcpy (add_entry (text)->margin, "#");
  else
    current->text = text;
}

void
c4x_note_message (const char *text, bool about_this_line)
{
  if (about_this_line)
    {
      struct c4x_macro_trace trace;
      c4x_trace_macros (&trace);
      c4x_report_macros (&trace);
    }
  if (c4x_ti_listing)
    add_entry (notes_strdup (text))->message = true;
}

static struct usage *
usage_of (const char *name, unsigned int *line)
{
  if (!c4x_ti_listing || *name == '\0' || *name == '.' || *name == '$')
    return NULL;
  if (usages == NULL)
    usages = str_htab_create ();

  as_where (line);
  struct usage *usage = str_hash_find (usages, name);
  if (usage == NULL)
    {
      usage = notes_calloc (1, sizeof *usage);
      usage->name = notes_strdup (name);
      sb_new (&usage->references);
      str_hash_insert (usages, usage->name, usage, false);
    }
  return usage;
}

void
ti_list_definition (const char *name, bool label)
{
  unsigned int line;
  struct usage *usage = usage_of (name, &line);
  if (usage != NULL)
    usage->definition = line;
  if (current != NULL && label)
    current->has_address = true;
  else if (current != NULL && usage != NULL)
    current->symbol = usage->name;
}

void
c4x_note_reference (const char *name)
{
  unsigned int line;
  struct usage *usage = usage_of (name, &line);
  char number[sizeof " 4294967295"];
  if (usage != NULL)
    sb_add_buffer (&usage->references, number, sprintf (number, " %5u", line));
}

/* Directives.  */

static int *
change (enum setting setting)
{
  noted_style = NULL;
  return &style.settings[setting];
}

static void
s_turn_on (const struct ti_statement *statement ATTRIBUTE_UNUSED, int setting)
{
  *change (setting) += setting == HIDDEN || setting == PAGE_NUMBER
		       || !style.settings[setting];
}

static void
s_turn_off (const struct ti_statement *statement ATTRIBUTE_UNUSED, int setting)
{
  *change (setting) -= style.settings[setting] > 0;
}

static void
s_dimension (const struct ti_statement *statement, int setting)
{
  offsetT least = setting == PAGE_LENGTH ? 20 : setting == PAGE_WIDTH ? 80 : 1;
  offsetT value;
  if (*statement->operands != '\0'
      && ti_constant (statement->operands, &value))
    *change (setting) = MIN (MAX (value, least), INT16_MAX);
}

static void
s_page_title (const struct ti_statement *statement,
	      int unused ATTRIBUTE_UNUSED)
{
  char *title = ti_text_operand (statement->operands);
  style.title = notes_strdup (title);
  noted_style = NULL;
  free (title);
}

static void
s_options (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  noted_style = NULL;
  for (const char *p = statement->operands; *p != '\0'; p++)
    {
      char letter = TOUPPER (*p) == 'W' ? 'L' : TOUPPER (*p);
      if (letter == 'F')
	{
	  memset (style.brief, 0, sizeof style.brief);
	  *change (NO_MACROS) = false;
	}
      else if (letter == 'M')
	*change (NO_MACROS) = true;
      else if (letter == 'D')
	*change (NO_MINOR_DIRECTIVES) = true;
      else if (letter == 'X')
	cross_reference = true;
      else if (strchr ("BHLT", letter) && !strchr (style.brief, letter))
	style.brief[strlen (style.brief)] = letter;
    }
}

#define SWITCH (TI_ALSO_GNU | TI_MINOR)

const struct ti_directive ti_listing_directives[] = {
  { ".nolist", s_turn_on, HIDDEN, TI_UNLISTED },
  { ".list", s_turn_off, HIDDEN, TI_UNLISTED },
  { ".mnolist", s_turn_on, NO_MACROS, SWITCH },
  { ".mlist", s_turn_off, NO_MACROS, SWITCH },
  { ".fcnolist", s_turn_on, NO_FALSE_BLOCKS, SWITCH },
  { ".fclist", s_turn_off, NO_FALSE_BLOCKS, SWITCH },
  { ".drnolist", s_turn_on, NO_MINOR_DIRECTIVES, TI_ALSO_GNU },
  { ".drlist", s_turn_off, NO_MINOR_DIRECTIVES, TI_ALSO_GNU },
  { ".sslist", s_turn_on, EXPANSIONS, SWITCH },
  { ".ssnolist", s_turn_off, EXPANSIONS, SWITCH },
  { ".page", s_turn_on, PAGE_NUMBER, TI_UNLISTED },
  { ".length", s_dimension, PAGE_LENGTH, TI_ALSO_GNU | TI_UNLISTED },
  { ".width", s_dimension, PAGE_WIDTH, TI_ALSO_GNU | TI_UNLISTED },
  { ".tab", s_dimension, TAB_WIDTH, TI_ALSO_GNU },
  { ".title", s_page_title, 0, TI_RAW_OPERANDS | TI_UNLISTED },
  { ".option", s_options, 0, TI_RAW_OPERANDS | TI_ALSO_GNU },
  { NULL, NULL, 0, 0 },
};

/* Printing.  */

struct printer
{
  FILE *out;
  const struct style *style;
  int page;
  int lines_left;
  htab_t relocations;
};

static void
start_row (struct printer *printer, const struct style *row_style)
{
  const int *set = row_style->settings;
  if (printer->lines_left-- <= 0
      || set[PAGE_NUMBER] != printer->style->settings[PAGE_NUMBER])
    {
      fprintf (printer->out,
	       _("%sGNU C4x-Tools assembler\n%-64s PAGE %4d\n\n"),
		  printer->page != 0 ? "\f" : "", row_style->title,
		  printer->page + 1);
      printer->page++;
      printer->lines_left = set[PAGE_LENGTH] - HEADING_LINES - 1;
    }
  printer->style = row_style;
}

static void
print_text (const struct printer *printer, const char *text)
{
  const int *set = printer->style->settings;
  for (int column = 0; *text != '\0' && TEXT_COLUMN + column < set[PAGE_WIDTH];
       text++)
    do
      putc (*text == '\t' ? ' ' : *text, printer->out);
    while (++column % set[TAB_WIDTH] != 0 && *text == '\t');
  putc ('\n', printer->out);
}

/* TI's mark for an address in SECTION.  */

static char
section_mark (segT section)
{
  if (section == undefined_section || bfd_is_com_section (section))
    return '!';
  if (!SEG_NORMAL (section))
    return ' ';
  if (section == text_section || section == data_section)
    return section == text_section ? '\'' : '"';
  return (section->flags & SEC_LOAD) == 0 ? '-' : '+';
}

static const char *
fixed_place (const fixS *fix)
{
  return fix->fx_frag->fr_literal + fix->fx_where;
}

static hashval_t
hash_fix (const void *fix)
{
  return htab_hash_pointer (fixed_place (fix));
}

static int
same_fix (const void *a, const void *b)
{
  return fixed_place (a) == fixed_place (b);
}

static htab_t
index_relocations (void)
{
  htab_t index = htab_create (1, hash_fix, same_fix, NULL);
  for (segT section = stdoutput->sections; section; section = section->next)
    for (fixS *fix = seg_info (section)->fix_root; fix; fix = fix->fx_next)
      if (!fix->fx_done && fix->fx_addsy != NULL)
	*htab_find_slot (index, fix, INSERT) = fix;
  return index;
}

static addressT
octet_address (const struct position *position)
{
  return position->frag->fr_address + position->octet;
}

/* Put in TEXT the word at ADDRESS, which is in FRAG or later, and its mark.  */

static void
format_word (const struct printer *printer, char *text, const fragS *frag,
	     addressT address)
{
  while (frag->fr_next != NULL && frag->fr_next->fr_address <= address)
    frag = frag->fr_next;

  addressT octet = address - frag->fr_address;
  uint32_t word = 0;
  if (octet + OCTETS_PER_BYTE <= frag->fr_fix)
    word = bfd_getl32 (frag->fr_literal + octet);
  else if (frag->fr_var == OCTETS_PER_BYTE)
    word = bfd_getl32 (frag->fr_literal + frag->fr_fix);

  fixS key = { .fx_frag = (fragS *) frag, .fx_where = octet };
  const fixS *fix = htab_find (printer->relocations, &key);
  sprintf (text, "%08x%c", word,
	   fix != NULL ? section_mark (S_GET_SEGMENT (fix->fx_addsy)) : ' ');
}

/* Put in TEXT the value of the symbol NAME and its mark.  */

static void
format_symbol (char *text, const char *name)
{
  symbolS *symbol = symbol_find (name);
  if (c4x_float_symbol_p (name))
    strcpy (text, "FLOAT");
  else if (symbol == NULL || !S_IS_DEFINED (symbol))
    strcpy (text, "REF");
  else
    sprintf (text, "%08x%c", (uint32_t) S_GET_VALUE (symbol),
	     section_mark (S_GET_SEGMENT (symbol)));
}

static void
print_entry (struct printer *printer, const struct entry *entry)
{
  char number[sizeof "4294967295"] = "";
  char place[sizeof "12345678"] = "", word[sizeof "12345678!"] = "";
  const struct c4x_section_data *section
      = &seg_info (entry->start.section)->tc_segment_info_data;
  addressT address = octet_address (&entry->start);
  addressT end = octet_address (&entry->end);

  if (entry->number != 0)
    sprintf (number, "%u", entry->number);
  if (entry->symbol != NULL)
    format_symbol (word, entry->symbol);
  const char *margin = entry->margin, *text = entry->text;
  do
    {
      if (address < end || entry->has_address)
	sprintf (
	    place, "%08x",
	    (uint32_t) (section->run_address + address / OCTETS_PER_BYTE));
      if (address < end)
	format_word (printer, word, entry->start.frag, address);
      start_row (printer, entry->style);
      fprintf (printer->out, "%-3s%6s %8s %-10s ", margin, number, place,
	       word);
      print_text (printer, text);
      margin = text = "";
      *number = '\0';
    }
  while ((address += OCTETS_PER_BYTE) < end && !entry->brief);
}

static int
collect_usage (void **slot, void *next)
{
  *(*(const void ***) next)++ = ((const string_tuple_t *) *slot)->value;
  return true;
}

static int
compare_usages (const void *a, const void *b)
{
  return strcmp ((*(const struct usage *const *) a)->name,
		 (*(const struct usage *const *) b)->name);
}

static void
print_cross_reference (struct printer *printer)
{
  size_t count = htab_elements (usages);
  const void **sorted = XNEWVEC (const void *, count), **next = sorted;
  htab_traverse (usages, collect_usage, &next);
  qsort (sorted, count, sizeof *sorted, compare_usages);

  printer->lines_left = 0;
  start_row (printer, &style);
  fprintf (printer->out, "%-24s %-9s  DEFN   REF\n", "LABEL", "VALUE");
  for (size_t i = 0; i < count; i++)
    {
      const struct usage *usage = sorted[i];
      char value[sizeof "12345678!"];
      format_symbol (value, usage->name);
      start_row (printer, &style);
      fprintf (printer->out, "%-24s %-9s %5.0u%.*s\n", usage->name, value,
	       usage->definition, (int) usage->references.len,
	       usage->references.ptr);
    }
  free (sorted);
}

/* Print the listing to FILE, or standard output, if it is in TI's form.  */

bool
c4x_print_ti_listing (const char *file)
{
  if (!c4x_ti_listing)
    return false;

  struct printer printer
      = { file != NULL ? fopen (file, FOPEN_WT) : stdout, &style, 0, 0, NULL };
  if (printer.out == NULL)
    as_fatal (_("can't open %s: %s"), file, xstrerror (errno));
  printer.relocations = index_relocations ();

  for (const struct entry *entry = entries;
       entry != NULL && (c4x_ti_listing & LISTING_LISTING) != 0;
       entry = entry->next)
    if (entry->message)
      {
	start_row (&printer, entry->style);
	fprintf (printer.out, "***** %s\n", entry->text);
      }
    else
      print_entry (&printer, entry);
  if (usages != NULL
      && (cross_reference || (c4x_ti_listing & LISTING_SYMBOLS) != 0))
    print_cross_reference (&printer);
  fprintf (printer.out, _("\nErrors: %d, warnings: %d\n"), had_errors (),
			   had_warnings ());

  htab_delete (printer.relocations);
  if (printer.out != stdout && fclose (printer.out) != 0)
    as_fatal (_("can't close %s: %s"), file, xstrerror (errno));
  return true;
}
