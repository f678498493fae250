/* What c4x-run can tie to a device's ports: raw files, WAV files and links.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run/ports.h"
#include "host/command.h"
#include "remote/link.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#define BUFFERED_FRAMES 1024

struct port_end
{
  struct c4x_stream stream;
  const struct connection *connection;
  unsigned word_octets; /* Zero for as many as a word has.  */
  uint32_t clock;

  FILE *file;

  struct link link;
  uint32_t partial_word;
  unsigned partial_octets;

  SNDFILE *sound;
  SF_INFO format; /* An output's is not known until its first sample.  */
  int descriptor;
  double *samples; /* Full scale is 1.  */
  size_t next_sample;
  size_t sample_count;
};

static _Noreturn void
fail (const struct port_end *end, const char *cause)
{
  fatal ("%s: %s", end->connection->endpoint, cause);
}

static unsigned
octets_for (const struct port_end *end, unsigned bits)
{
  return end->word_octets ? end->word_octets : bits / 8;
}

/* The next octet of a file or a link, or LINK_SILENT, or LINK_CLOSED at a
   file's end.  A link outlives its peers.  */
static int
next_octet (struct port_end *end, bool patient)
{
  int octet = end->file
		  ? getc (end->file)
		  : get_octet (&end->link, patient ? C4X_PATIENT_WAIT_MS : 0);
  if (end->file && ferror (end->file))
    fail (end, xstrerror (errno));
  if (octet >= 0)
    return octet;
  if (end->file && end->partial_octets)
    fail (end, "the file ends in the middle of a word");
  return end->file || (end->link.input < 0 && end->link.listener < 0)
	     ? LINK_CLOSED
	     : LINK_SILENT;
}

static enum c4x_input
get_raw (struct c4x_stream *stream, unsigned bits, bool patient,
	 uint32_t *word)
{
  struct port_end *end = (struct port_end *) stream;
  while (end->partial_octets < octets_for (end, bits))
    {
      int octet = next_octet (end, patient);
      if (octet < 0)
	return octet == LINK_CLOSED ? C4X_INPUT_ENDED : C4X_INPUT_LATER;
      end->partial_word |= (uint32_t) octet << 8 * end->partial_octets++;
    }
  *word = end->partial_word & UINT32_MAX >> (32 - bits);
  end->partial_word = end->partial_octets = 0;
  return C4X_INPUT_WORD;
}

static void
put_raw (struct c4x_stream *stream, unsigned bits, uint64_t cycles,
	 uint32_t word)
{
  struct port_end *end = (struct port_end *) stream;
  const unsigned char octets[] = { word, word >> 8, word >> 16, word >> 24 };
  (void) cycles;
  if (!end->file)
    put_octets (&end->link, octets, octets_for (end, bits));
  else if (fwrite (octets, octets_for (end, bits), 1, end->file) != 1)
    fail (end, xstrerror (errno));
}

static size_t
buffer_size (const struct port_end *end)
{
  return (size_t) BUFFERED_FRAMES * end->format.channels;
}

/* A word holds the top bits of a sample.  */
static enum c4x_input
get_sample (struct c4x_stream *stream, unsigned bits, bool patient,
	    uint32_t *word)
{
  struct port_end *end = (struct port_end *) stream;
  (void) patient;
  if (end->next_sample == end->sample_count)
    {
      end->next_sample = 0;
      end->sample_count
	  = sf_read_double (end->sound, end->samples, buffer_size (end));
      if (sf_error (end->sound))
	fail (end, sf_strerror (end->sound));
      if (!end->sample_count)
	return C4X_INPUT_ENDED;
    }
  double sample = ldexp (end->samples[end->next_sample++], 31);
  *word = (uint32_t) (int32_t) fmax (INT32_MIN, fmin (INT32_MAX, sample))
	  >> (32 - bits);
  return C4X_INPUT_WORD;
}

static void
open_sound (struct port_end *end, int mode)
{
  end->sound = sf_open_fd (end->descriptor, mode, &end->format, true);
  if (!end->sound)
    fail (end, sf_strerror (NULL));
  end->samples = XNEWVEC (double, buffer_size (end));
}

/* Create a recording whose words have BITS bits and come CYCLES apart.  */
static void
create_sound (struct port_end *end, unsigned bits, uint64_t cycles)
{
  static const int encodings[] = { SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16,
				   SF_FORMAT_PCM_24, SF_FORMAT_PCM_32 };
  if (!end->format.channels)
    end->format
	= (SF_INFO){ .channels = 1,
		     .samplerate = cycles > end->clock
				       ? 1
				       : (end->clock + cycles / 2) / cycles };
  end->format.format = SF_FORMAT_WAV | encodings[bits / 8 - 1];
  open_sound (end, SFM_WRITE);

  /* Only with clipping is full scale exactly a power of two.  */
  sf_command (end->sound, SFC_SET_CLIPPING, NULL, SF_TRUE);
}

static void
flush_samples (struct port_end *end)
{
  while (end->sample_count % end->format.channels)
    end->samples[end->sample_count++] = 0;
  if (sf_write_double (end->sound, end->samples, end->sample_count)
      != (sf_count_t) end->sample_count)
    fail (end, sf_strerror (end->sound));
  end->sample_count = 0;
}

static void
put_sample (struct c4x_stream *stream, unsigned bits, uint64_t cycles,
	    uint32_t word)
{
  struct port_end *end = (struct port_end *) stream;
  if (!end->sound)
    create_sound (end, bits, cycles);
  end->samples[end->sample_count++]
      = ldexp ((int32_t) (word << (32 - bits)), -31);
  if (end->sample_count == buffer_size (end))
    flush_samples (end);
}

static bool
is_wav (const char *path)
{
  const char *dot = strrchr (path, '.');
  return dot && strcasecmp (dot, ".wav") == 0;
}

static void
open_recording (struct port_end *end)
{
  open_sound (end, SFM_READ);
  uint64_t rate = (uint64_t) end->format.samplerate * end->format.channels;
  if (rate > end->clock)
    fail (end, "its samples come faster than the processor's cycles");
  end->stream.rate = rate;
}

static void
open_end (struct port_end *end)
{
  const struct connection *connection = end->connection;
  bool input = connection->direction == DIRECTION_IN;
  if (connection->direction == DIRECTION_BOTH)
    {
      offer_link (&end->link, connection->endpoint, connection->port);
      return;
    }

  end->descriptor = open (
      connection->endpoint,
      O_CLOEXEC | (input ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC), 0666);
  if (end->descriptor < 0)
    fail (end, xstrerror (errno));
  if (!is_wav (connection->endpoint))
    {
      end->file = fdopen (end->descriptor, input ? "rb" : "wb");
      return;
    }
  end->stream = (struct c4x_stream){ get_sample, put_sample, 0 };
  if (input)
    open_recording (end);
}

/* An output takes its rate and channels from the same port's recording.  */
static void
copy_format (const struct ports *ports, struct port_end *output)
{
  for (unsigned i = 0; i < ports->count; i++)
    if (ports->ends[i]->stream.rate
	&& strcasecmp (ports->ends[i]->connection->port,
		       output->connection->port)
	       == 0)
      output->format = ports->ends[i]->format;
}

/* Outputs come last, so that no mistake elsewhere empties their files.  */
void
open_ports (struct ports *ports, const struct options *options,
	    struct session *session)
{
  for (ports->count = 0; ports->count < options->connection_count;
       ports->count++)
    {
      const struct connection *connection
	  = &options->connections[ports->count];
      struct port_end *end = ports->ends[ports->count]
	  = XNEW (struct port_end);
      *end = (struct port_end){ .stream = { get_raw, put_raw, 0 },
				.connection = connection,
				.word_octets = options->word_octets,
				.clock = session->clock };
      if (connection->direction & DIRECTION_IN)
	check (NULL, c4x_connect_input (session->sim, connection->port,
					&end->stream));
      if (connection->direction & DIRECTION_OUT)
	check (NULL, c4x_connect_output (session->sim, connection->port,
					 &end->stream));
      if (connection->direction != DIRECTION_OUT)
	open_end (end);
    }
  for (unsigned i = 0; i < ports->count; i++)
    if (ports->ends[i]->connection->direction == DIRECTION_OUT)
      {
	open_end (ports->ends[i]);
	copy_format (ports, ports->ends[i]);
      }
}

void
close_ports (struct ports *ports)
{
  /* A recording that got no samples is still a valid file.  */
  enum
  {
    IDLE_BITS = 16,
    IDLE_RATE = 8000
  };
  for (unsigned i = 0; i < ports->count; i++)
    {
      struct port_end *end = ports->ends[i];
      if (end->stream.put == put_sample && !end->sound)
	create_sound (end, IDLE_BITS, end->clock / IDLE_RATE);
      if (end->sound && !end->stream.rate)
	flush_samples (end);
      if ((end->sound && sf_close (end->sound))
	  || (end->file && fclose (end->file)))
	fail (end, xstrerror (errno));
      free (end->samples);
      free (end);
    }
}
