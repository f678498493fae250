/* The file formats of EPROM programmers (SPRU035D, 10.11).
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hex30.h"

#define RECORD_OCTETS 32
#define SEGMENT_SIZE 0x10000
#define MAX_RAW_OCTETS (1 << 28)

/* A line's worth of data.  A word wider than an octet has its high part
   first.  */
struct record
{
  uint32_t address;
  bool continues; /* Whether it starts where the last one ended.  */
  unsigned int size;
  unsigned char octets[RECORD_OCTETS];
};

struct writer
{
  FILE *file;
  unsigned int address_octets;
  uint32_t segment; /* The high half of Intel's addresses.  */
  bool started;
};

struct format
{
  const char *option;
  char letter;
  unsigned int address_bits, record_octets;
  const char *header;
  void (*write) (struct writer *, const struct record *);
  const char *trailer;
};

/* Print the low COUNT octets of VALUE, high first, and return their sum.  */

static unsigned int
put_number (FILE *file, uint32_t value, unsigned int count)
{
  unsigned int sum = 0;
  while (count-- > 0)
    {
      unsigned char octet = value >> 8 * count;
      putc ("0123456789ABCDEF"[octet >> 4], file);
      putc ("0123456789ABCDEF"[octet & 15], file);
      sum += octet;
    }
  return sum;
}

static unsigned int
put_data (FILE *file, const struct record *r)
{
  unsigned int sum = 0;
  for (unsigned int i = 0; i < r->size; i++)
    sum += put_number (file, r->octets[i], 1);
  return sum;
}

static void
write_ascii (struct writer *w, const struct record *r)
{
  if (!r->continues)
    fprintf (w->file, "$A%04" PRIX32 ",\n", r->address);
  for (unsigned int i = 0; i < r->size; i++)
    fprintf (w->file, "%02X ", r->octets[i]);
  putc ('\n', w->file);
}

static void
put_intel (FILE *file, unsigned int type, const struct record *r)
{
  putc (':', file);
  unsigned int sum = put_number (
      file, r->size << 24 | (r->address & 0xffff) << 8 | type, 4);
  sum += put_data (file, r);
  fprintf (file, "%02X\n", -sum & 0xff);
}

static void
write_intel (struct writer *w, const struct record *r)
{
  enum
  {
    DATA = 0,
    SEGMENT = 4
  };
  uint32_t segment = r->address / SEGMENT_SIZE;
  if (segment != w->segment)
    put_intel (w->file, SEGMENT,
	       &(struct record){ .size = 2,
				 .octets = { segment >> 8, segment & 0xff } });
  w->segment = segment;
  put_intel (w->file, DATA, r);
}

static void
write_motorola (struct writer *w, const struct record *r)
{
  fprintf (w->file, "S%u", w->address_octets - 1);
  unsigned int sum = put_number (w->file, w->address_octets + r->size + 1, 1);
  sum += put_number (w->file, r->address, w->address_octets);
  sum += put_data (w->file, r);
  fprintf (w->file, "%02X\n", ~sum & 0xff);
}

/* The checksum covers the characters, and so the first record's name.  */

static void
write_tagged (struct writer *w, const struct record *r)
{
  char line[4 * RECORD_OCTETS], *end = line;
  end += sprintf (end, "%s9%04" PRIX32, w->started ? "" : "K000DCOFFTOTI",
		  r->address & 0xffff);
  for (unsigned int i = 0; i < r->size; i += 2)
    end += sprintf (end, "B%02X%02X", r->octets[i], r->octets[i + 1]);
  unsigned int sum = '7';
  for (const char *p = line; p < end; p++)
    sum += *p;
  fprintf (w->file, "%s7%04XF\n", line, -sum & 0xffff);
}

static unsigned int
digit_sum (uint32_t value)
{
  return value == 0 ? 0 : value % 16 + digit_sum (value / 16);
}

static void
write_tektronix (struct writer *w, const struct record *r)
{
  enum
  {
    DATA = 6,
    ADDRESS_DIGITS = 8,
    OTHER_DIGITS = 6
  };
  unsigned int length = OTHER_DIGITS + ADDRESS_DIGITS + 2 * r->size;
  unsigned int sum
      = digit_sum (length) + DATA + ADDRESS_DIGITS + digit_sum (r->address);
  for (unsigned int i = 0; i < r->size; i++)
    sum += digit_sum (r->octets[i]);
  fprintf (w->file, "%%%02X%d%02X%d%08" PRIX32, length, DATA, sum & 0xff,
	   ADDRESS_DIGITS, r->address);
  put_data (w->file, r);
  putc ('\n', w->file);
}

#define MOTOROLA_HEADER "S00600004844521B\n"

static const struct format formats[] = {
  { "-a", 'a', 16, 24, "\002 ", write_ascii, "\003" },
  { "-b", 'b', 32, 0, "", NULL, "" },
  { "-i", 'i', 32, 32, "", write_intel, ":00000001FF\n" },
  { "-m1", 'm', 16, 32, MOTOROLA_HEADER, write_motorola, "S9030000FC\n" },
  { "-m2", 'm', 24, 32, MOTOROLA_HEADER, write_motorola, "S804000000FB\n" },
  { "-m3", 'm', 32, 32, MOTOROLA_HEADER, write_motorola, "S70500000000FA\n" },
  { "-t", 't', 16, 16, "", write_tagged, ":\n" },
  { "-x", 'x', 32, 32, "", write_tektronix, "%0E81E800000000\n" },
};

const struct format *
find_format (const char *option)
{
  if (strcasecmp (option, "-m") == 0)
    option = "-m2";
  for (size_t i = 0; i < ARRAY_SIZE (formats); i++)
    if (strcasecmp (option, formats[i].option) == 0)
      return &formats[i];
  return NULL;
}

char
format_letter (const struct format *format)
{
  return format->letter;
}

/* One more than the last address of SLICE, which is not empty.  */

static uint64_t
slice_end (const struct slice *slice)
{
  const struct span *last = slice->spans;
  while (last->next != NULL)
    last = last->next;
  return last->address + last->count;
}

/* Raw output has no addresses, so its gaps are filled.  */

static void
write_raw (FILE *file, const struct slice *slice)
{
  uint64_t address = slice->spans->address;
  if ((slice_end (slice) - address) * slice->lane_octets > MAX_RAW_OCTETS)
    fatal ("%s would be larger than 256 MiB; choose a part with ROMS",
	   slice->path);
  for (const struct span *s = slice->spans; s != NULL; s = s->next)
    for (; address < s->address + s->count; address++)
      for (unsigned int i = slice->lane; i < slice->lane + slice->lane_octets;
	   i++)
	putc (address < s->address
		  ? fill_octet (slice->fill, slice->word_octets,
				address * slice->word_octets + i)
		  : s->octets[(address - s->address) * slice->word_octets + i],
	      file);
}

/* A ROM ignores the high bits of its addresses, so losing them is harmless,
   provided that no two words come to share an address.  */

static void
check_addresses (const struct slice *slice, unsigned int step)
{
  unsigned int bits = options.format->address_bits;
  uint64_t start = (slice->spans->address - slice->base) * step;
  uint64_t end = (slice_end (slice) - slice->base) * step;
  if ((end - start - 1) >> bits != 0)
    fatal ("%s spans 0x%" PRIx64 " to 0x%" PRIx64 ", but its format has only "
	   "%u address bits",
	   slice->path, start, end - 1, bits);
  if ((end - 1) >> bits != 0 && slice->lane == 0)
    ti_warning (NULL, "%s keeps only the low %u bits of its addresses",
		slice->path, bits);
}

static void
write_records (FILE *file, const struct slice *slice)
{
  const struct format *format = options.format;
  struct writer w = { file, format->address_bits / 8, 0, false };
  unsigned int step = options.count_octets ? slice->lane_octets : 1;
  uint32_t mask = UINT32_MAX >> (32 - format->address_bits);
  uint64_t expected = 0;
  check_addresses (slice, step);

  for (const struct span *s = slice->spans; s != NULL; s = s->next)
    for (uint64_t index = 0; index < s->count; w.started = true)
      {
	uint32_t address = (s->address + index - slice->base) * step & mask;
	struct record r = { address, address == expected, 0, { 0 } };
	expected = address;
	do
	  {
	    for (unsigned int i = slice->lane_octets; i-- > 0;)
	      r.octets[r.size++]
		  = s->octets[index * slice->word_octets + slice->lane + i];
	    expected += step;
	  }
	while (++index < s->count && r.size < format->record_octets
	       && expected % SEGMENT_SIZE != 0);
	format->write (&w, &r);
      }
}

void
write_slice (FILE *file, const struct slice *slice)
{
  fputs (options.format->header, file);
  if (slice->spans != NULL && slice->spans->count != 0)
    (options.format->write != NULL ? write_records : write_raw) (file, slice);
  fputs (options.format->trailer, file);
}
