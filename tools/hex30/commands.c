/* The options, ROMS and SECTIONS of c4x-hex30.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hex30.h"

#define MAX_ENTRIES 10000

struct options options;

static struct range **ranges_tail = &options.ranges;
static struct choice **choices_tail = &options.choices;

static struct setting
width (const struct ti_position *at, uint32_t bits)
{
  if (bits != 8 && bits != 16 && bits != 32)
    ti_fatal (at, "a width must be 8, 16 or 32, not %" PRIu32, bits);
  return (struct setting){ true, bits };
}

static bool
use_flag (const char *option)
{
  const struct
  {
    const char *name;
    bool *flag;
  } flags[] = { { "-boot", &options.boot },
		{ "-byte", &options.count_octets },
		{ "-image", &options.image },
		{ "-zero", &options.zero } };
  for (size_t i = 0; i < ARRAY_SIZE (flags); i++)
    if (strcasecmp (option, flags[i].name) == 0)
      return *flags[i].flag = true;
  return strcasecmp (option, "-q") == 0;
}

static bool
use_setting (struct ti_scanner *s, const char *option)
{
  const struct
  {
    const char *name;
    struct setting *setting;
  } settings[] = {
    { "-datawidth", &options.data_bits },
    { "-memwidth", &options.memory_bits },
    { "-romwidth", &options.rom_bits },
    { "-fill", &options.fill },
    { "-bootpage", &options.boot_page },
    { "-cg", &options.global_bus },
    { "-cl", &options.local_bus },
    { "-iostrb", &options.iostrb },
    { "-strb0", &options.strb0 },
    { "-strb1", &options.strb1 },
    { "-ivtp", &options.ivtp },
    { "-tvtp", &options.tvtp },
    { "-iack", &options.iack },
  };
  for (size_t i = 0; i < ARRAY_SIZE (settings); i++)
    if (strcasecmp (option, settings[i].name) == 0)
      {
	uint32_t value
	    = ti_convert_number (&s->at, ti_argument (s, option, ""));
	*settings[i].setting = (strstr (settings[i].name, "width") != NULL
				    ? width (&s->at, value)
				    : (struct setting){ true, value });
	return true;
      }
  return false;
}

static void
use_boot_origin (const struct ti_position *at, const char *text)
{
  options.boot_source = (strcasecmp (text, "SERIAL") == 0 ? BOOT_SERIAL
			 : strcasecmp (text, "COMM") == 0 ? BOOT_COMM
							  : BOOT_MEMORY);
  options.boot_origin.given = options.boot_source == BOOT_MEMORY;
  if (options.boot_origin.given)
    options.boot_origin.value = ti_convert_number (at, text);
}

static void
use_option (struct ti_scanner *s, const char *option)
{
  if (find_format (option) != NULL)
    options.format = find_format (option);
  else if (strcasecmp (option, "-o") == 0)
    add_word (&options.outputs,
	      ti_output_path (&s->at, ti_argument (s, option, "")));
  else if (strcasecmp (option, "-map") == 0)
    options.map = ti_output_path (&s->at, ti_argument (s, option, ""));
  else if (strcasecmp (option, "-e") == 0)
    options.entry = ti_argument (s, option, "");
  else if (strcasecmp (option, "-bootorg") == 0)
    use_boot_origin (&s->at, ti_argument (s, option, ""));
  else if (strcasecmp (option, "-order") == 0)
    {
      const char *order = ti_argument (s, option, "");
      options.high_first = strcasecmp (order, "MS") == 0;
      if (!options.high_first && strcasecmp (order, "LS") != 0)
	ti_fatal (&s->at, "-order takes LS or MS, not %s", order);
    }
  else if (!use_flag (option) && !use_setting (s, option))
    ti_fatal (&s->at, "unknown option %s", option);
}

/* Directives.  */

static struct setting
read_value (struct ti_scanner *s)
{
  ti_accept (s, "=");
  return (struct setting){ true, ti_number (s) };
}

static struct setting
read_width (struct ti_scanner *s)
{
  uint32_t bits = read_value (s).value;
  return width (&s->at, bits);
}

static void
count_entry (const struct ti_scanner *s)
{
  static unsigned int count;
  if (++count > MAX_ENTRIES)
    ti_fatal (&s->at, "more than %d ranges and sections", MAX_ENTRIES);
}

static void
read_files (struct ti_scanner *s, struct range *range)
{
  ti_accept (s, "=");
  ti_require (s, "{");
  while (!ti_accept (s, "}"))
    if (!ti_accept (s, ","))
      add_word (&range->files,
		ti_output_path (&s->at, ti_text (s, "{},", "a file name")));
}

static void
read_range (struct ti_scanner *s, unsigned int page)
{
  struct range *range = XCNEW (struct range);
  count_entry (s);
  range->name = ti_name (s, "the name of a range");
  range->at = s->at;
  range->page = page;
  ti_require (s, ":");
  for (;;)
    if (ti_keyword (s, "origin org o"))
      range->origin = read_value (s);
    else if (ti_keyword (s, "length len l"))
      range->length = read_value (s);
    else if (ti_keyword (s, "romwidth"))
      range->rom_bits = read_width (s);
    else if (ti_keyword (s, "memwidth"))
      range->memory_bits = read_width (s);
    else if (ti_keyword (s, "fill f"))
      range->fill = read_value (s);
    else if (ti_keyword (s, "files"))
      read_files (s, range);
    else if (!ti_accept (s, ","))
      break;
  *ranges_tail = range;
  ranges_tail = &range->next;
}

static void
read_roms (struct ti_scanner *s)
{
  unsigned int page = 0;
  while (!ti_accept (s, "}"))
    if (ti_keyword (s, "page"))
      {
	page = read_value (s).value;
	ti_accept (s, ":");
      }
    else
      read_range (s, page);
}

static bool
property_p (struct ti_scanner s)
{
  return ti_keyword (&s, "boot paddr datawidth");
}

/* Accept the property "boot", but not a section that has the name.  */

static bool
read_boot (struct ti_scanner *s, bool after_comma)
{
  struct ti_scanner ahead = *s;
  return (!after_comma && ti_keyword (&ahead, "boot")
	  && ti_peek (&ahead) != ':' && ti_peek (&ahead) != '='
	  && ti_keyword (s, "boot"));
}

static void
read_choice (struct ti_scanner *s)
{
  struct choice *choice = XCNEW (struct choice);
  count_entry (s);
  choice->name = ti_section_name (s, property_p);
  choice->at = s->at;
  for (bool after_comma = false;;)
    if (read_boot (s, after_comma))
      choice->boot = true;
    else if (ti_keyword (s, "paddr"))
      {
	ti_accept (s, "=");
	if (ti_keyword (s, "boot"))
	  choice->boot = true;
	else
	  choice->address = read_value (s);
      }
    else if (ti_keyword (s, "datawidth"))
      choice->data_bits = read_width (s);
    else if (ti_accept (s, ","))
      after_comma = true;
    else if (!ti_accept (s, ":") && !ti_accept (s, "="))
      break;
  *choices_tail = choice;
  choices_tail = &choice->next;
}

static void
use_file (const struct ti_scanner *s, const char *name)
{
  const char *path = ti_find_file (&s->at, "", name, ".out");
  if (path == NULL)
    ti_fatal (&s->at, "cannot find %s", name);
  if (ti_classify_file (path) == TI_FILE_TEXT)
    {
      struct ti_scanner inner = ti_open (s, path);
      add_word (&options.sources, path);
      read_commands (&inner);
    }
  else if (options.input != NULL && !same_file_p (options.input, path))
    ti_fatal (&s->at, "both %s and %s are named as the program", options.input,
	      path);
  else
    add_word (&options.sources, options.input = path);
}

void
read_commands (struct ti_scanner *s)
{
  while (!ti_at_end_p (s))
    if (ti_directive (s, "ROMS"))
      read_roms (s);
    else if (ti_directive (s, "SECTIONS"))
      for (options.has_sections = true; !ti_accept (s, "}");)
	read_choice (s);
    else
      {
	const char *word = ti_word (s);
	if (*word == '-')
	  use_option (s, word);
	else
	  use_file (s, word);
      }
}

/* Defaults and checks.  */

static void
inherit (struct setting *setting, struct setting general, uint32_t fallback)
{
  if (!setting->given)
    setting->value = general.given ? general.value : fallback;
}

static void
complete_range (struct range *range)
{
  bool tagged = format_letter (options.format) == 't';
  inherit (&range->memory_bits, options.memory_bits, WORD_BITS);
  inherit (&range->rom_bits, options.rom_bits, tagged ? 16 : 8);
  inherit (&range->fill, options.fill, 0);

  if (tagged && range->rom_bits.value != 16)
    ti_fatal (&range->at, "the TI-tagged format is always 16 bits wide");
  if (range->rom_bits.value > range->memory_bits.value)
    ti_fatal (&range->at,
	      "a ROM of %" PRIu32 " bits is wider than its memory of %" PRIu32,
	      range->rom_bits.value, range->memory_bits.value);
  if (options.image && !(range->origin.given && range->length.given))
    ti_fatal (&range->at, "-image needs ROMS, with an origin and a length "
			  "for each range");
  if (range_end (range) > ADDRESS_LIMIT)
    ti_fatal (&range->at, "%s runs past the last address", range->name);
  for (const struct range *r = options.ranges; r != range; r = r->next)
    if (r->page == range->page && r->origin.value < range_end (range)
	&& range->origin.value < range_end (r))
      ti_fatal (&range->at, "%s overlaps %s", range->name, r->name);
}

void
complete_options (void)
{
  static struct range everything = { .name = "all" };
  if (options.input == NULL)
    fatal ("no program to convert");
  if (options.format == NULL)
    options.format = find_format ("-x");
  if (options.zero && !options.image)
    ti_warning (NULL, "-zero is ignored without -image");
  if (options.ranges == NULL)
    options.ranges = &everything;
  for (struct range *range = options.ranges; range; range = range->next)
    complete_range (range);
}
