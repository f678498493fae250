/* Reading board files.  docs/simulator-devices.md describes them.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#include <errno.h>
#include <libiberty/libiberty.h>
#include <libiberty/safe-ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_LINE_OCTETS 4096
#define MAX_READY_WAITS 1000
#define DEFAULT_CLOCK 25000000
#define VC33_CLOCK 75000000

struct parser
{
  struct c4x_board *board;
  char *rest; /* Of the line.  */
  char *error;
};

static void __attribute__ ((format (printf, 2, 3)))
complain (struct parser *p, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (!p->error)
    p->error = xvasprintf (format, arguments);
  va_end (arguments);
}

/* The next word of the line, which is empty at its end.  */
static const char *
next_word (struct parser *p)
{
  static const char blanks[] = " \t\r\f\v\032";
  char *word = p->rest + strspn (p->rest, blanks);
  p->rest = word + strcspn (word, blanks);
  if (*p->rest)
    *p->rest++ = '\0';
  return word;
}

/* A decimal or 0x number from LOW to HIGH, which is WHAT the line needs.  */
static uint32_t
number (struct parser *p, const char *what, uint32_t low, uint32_t high)
{
  const char *word = next_word (p);
  char *end;
  unsigned long long value = strtoull (
      word, &end, word[0] == '0' && TOLOWER (word[1]) == 'x' ? 16 : 10);
  if (!ISDIGIT (*word) || *end)
    complain (p, "expected %s, not '%.40s'", what, word);
  else if (word[0] == '0' && ISDIGIT (word[1]))
    complain (p, "'%.40s' starts with 0: write it in decimal, or with 0x",
	      word);
  else if (value < low || value > high)
    complain (p, "%s must be from %u to %u", what, low, high);
  return p->error ? low : value;
}

static uint32_t
address (struct parser *p)
{
  return number (p, "an address", 0, UINT32_MAX);
}

static bool
room_for (struct parser *p, unsigned count)
{
  if (count == MAX_BOARD_ITEMS)
    complain (p, "a board can have at most %d such lines", MAX_BOARD_ITEMS);
  return !p->error;
}

static void
set_device (struct parser *p, const char *name)
{
  const struct device *device = find_device (name);
  if (!device)
    complain (
	p,
	"unknown device '%.40s'; there are c30, c31, c32, vc33, c40 and c44",
	name);
  else if (p->board->device && p->board->device != device)
    complain (p, "the device is already %s", p->board->device->name);
  else
    p->board->device = device;
}

static void
parse_memory (struct parser *p, enum region_kind kind)
{
  struct c4x_board *board = p->board;
  struct board_memory memory = { .kind = kind, .origin = address (p) };
  uint32_t words = number (p, "a length in words", 1, UINT32_MAX);
  memory.last = memory.origin + words - 1;
  const char *option = next_word (p);
  if (strcasecmp (option, "wait") == 0)
    memory.ready_waits
	= number (p, "a count of wait states", 0, MAX_READY_WAITS);
  else if (*option)
    complain (p, "expected 'wait', not '%.40s'", option);

  const struct area *area = find_area (board->device, memory.origin);
  if (!area || area->kind < AREA_PRIMARY)
    complain (p, "the %s has no external bus at 0x%x", board->device->name,
	      memory.origin);
  else if (words > area->words - (memory.origin - area->origin))
    complain (p, "this memory runs past 0x%x, the end of %s",
	      area->origin + area->words - 1, area->name);
  for (unsigned i = 0; i < board->memory_count; i++)
    if (memory.origin <= board->memories[i].last
	&& board->memories[i].origin <= memory.last)
      complain (p, "this memory overlaps the one at 0x%x",
		board->memories[i].origin);
  if (room_for (p, board->memory_count))
    board->memories[board->memory_count++] = memory;
}

static void
parse_setting (struct parser *p)
{
  struct board_setting setting = { .address = address (p) };
  setting.value = number (p, "a value", 0, UINT32_MAX);
  const struct area *area = find_area (p->board->device, setting.address);
  if (!area || area->kind != AREA_REGISTERS)
    complain (p, "0x%x is not a peripheral's register", setting.address);
  if (room_for (p, p->board->setting_count))
    p->board->settings[p->board->setting_count++] = setting;
}

static void
parse_pulse (struct parser *p)
{
  const char *name = next_word (p);
  struct board_pulse pulse
      = { .vector = find_vector (p->board->device, name) };
  bool is_pin = strncasecmp (name, "INT", 3) == 0
		|| strncasecmp (name, "IIOF", 4) == 0
		|| strcasecmp (name, "NMI") == 0;
  if (!pulse.vector || !is_pin)
    complain (p, "the %s has no interrupt pin '%.40s'", p->board->device->name,
	      name);
  pulse.period = number (p, "a count of cycles", 1, UINT32_MAX);
  if (room_for (p, p->board->pulse_count))
    p->board->pulses[p->board->pulse_count++] = pulse;
}

static void
parse_frame (struct parser *p)
{
  const char *name = next_word (p);
  bool second = strcasecmp (name, "serial1") == 0;
  if ((!second && strcasecmp (name, "serial0") != 0)
      || !find_vector (p->board->device, second ? "RINT1" : "RINT0"))
    complain (p, "the %s has no serial port '%.40s'", p->board->device->name,
	      name);
  p->board->frame_cycles[second]
      = number (p, "a count of cycles", 1, UINT32_MAX);
}

static void
parse_mode (struct parser *p)
{
  const char *name = next_word (p);
  if (strcasecmp (name, "microprocessor") == 0)
    p->board->mode = MODE_MICROPROCESSOR;
  else if (strcasecmp (name, "boot-loader") == 0)
    p->board->mode = MODE_BOOT_LOADER;
  else
    complain (p, "expected 'microprocessor' or 'boot-loader', not '%.40s'",
	      name);
}

static void
parse_line (struct parser *p)
{
  struct c4x_board *board = p->board;
  const char *keyword = next_word (p);
  if (!*keyword)
    return;
  if (strcasecmp (keyword, "device") == 0)
    set_device (p, next_word (p));
  else if (!board->device)
    complain (p, "name the device before '%.40s'", keyword);
  else if (strcasecmp (keyword, "ram") == 0)
    parse_memory (p, REGION_RAM);
  else if (strcasecmp (keyword, "rom") == 0)
    parse_memory (p, REGION_ROM);
  else if (strcasecmp (keyword, "set") == 0)
    parse_setting (p);
  else if (strcasecmp (keyword, "pulse") == 0)
    parse_pulse (p);
  else if (strcasecmp (keyword, "frame") == 0)
    parse_frame (p);
  else if (strcasecmp (keyword, "clock") == 0)
    board->clock
	= number (p, "a count of cycles a second", 1000000, UINT32_MAX);
  else if (strcasecmp (keyword, "reset-vector") == 0)
    board->reset_vector = number (p, "an address", 0,
				  c4x_board_is_c4x (board) ? UINT32_MAX : 0);
  else if (strcasecmp (keyword, "mode") == 0)
    parse_mode (p);
  else
    complain (p, "unknown keyword '%.40s'", keyword);

  const char *extra = next_word (p);
  if (*extra)
    complain (p, "unexpected '%.40s'", extra);
}

/* Read a line, ended by LF, CRLF or CR, and drop its comment.  Fail at the
   end of FILE.  */
static bool
read_line (struct parser *p, FILE *file, char *line)
{
  size_t length = 0;
  int c;
  while (!p->error && (c = getc (file)) != EOF && c != '\n')
    {
      if (c == '\r')
	{
	  if ((c = getc (file)) != '\n')
	    ungetc (c, file);
	  break;
	}
      if (c == '\0')
	complain (p, "this is not a text file in ASCII or UTF-8");
      else if (length == MAX_LINE_OCTETS)
	complain (p, "the line is longer than %d characters", MAX_LINE_OCTETS);
      else
	line[length++] = c;
    }
  if (ferror (file))
    complain (p, "%s", xstrerror (errno));
  line[length] = '\0';
  line[strcspn (line, "#")] = '\0';
  p->rest = strncmp (line, "\xef\xbb\xbf", 3) == 0 ? line + 3 : line;
  return length || !feof (file);
}

char *
c4x_read_board (const char *device, FILE *file, const char *name,
		struct c4x_board **board)
{
  struct parser parser = { .board = xcalloc (1, sizeof **board) },
		*p = &parser;
  char line[MAX_LINE_OCTETS + 1];
  if (device)
    set_device (p, device);
  for (unsigned count = 1;
       file && !p->error && (read_line (p, file, line) || p->error); count++)
    {
      parse_line (p);
      if (p->error)
	{
	  char *cause = p->error;
	  p->error = xasprintf ("%s:%u: %s", name, count, cause);
	  free (cause);
	}
    }
  if (!p->board->device)
    complain (p, "%s: no device is named", name);
  if (p->error)
    {
      free (p->board);
      return p->error;
    }

  if (!p->board->clock)
    p->board->clock
	= p->board->device->id == VC33 ? VC33_CLOCK : DEFAULT_CLOCK;
  *board = p->board;
  return NULL;
}

bool
c4x_board_is_c4x (const struct c4x_board *board)
{
  return board->device->cpu >= 40;
}

uint32_t
c4x_board_clock (const struct c4x_board *board)
{
  return board->clock;
}
