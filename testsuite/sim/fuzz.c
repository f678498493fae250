/* Feed seeded mutations of a good file to one of the simulator's readers.
   Each must be refused with a message or accepted; none may crash or hang.

   Usage: fuzz program|board|boot|protocol FILE COUNT

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/command.h"
#include "random.h"
#include "remote/server.h"

#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_INPUT 65536
#define CYCLES 2000

struct input
{
  unsigned char octets[MAX_INPUT];
  size_t size;
};

/* Each reader says whether it accepted the input.  */
typedef bool reader (struct input *input);

static bool
accepted (char *problem)
{
  bool none = !problem;
  if (problem && !*problem)
    fatal ("a refusal has no message");
  free (problem);
  return none;
}

/* The copy is exact, so that a memory checker sees any read beyond it.  */
static bool
try_program (struct input *input)
{
  struct program program;
  unsigned char *image = xmemdup (input->octets, input->size, input->size);
  bool good = accepted (parse_program (image, input->size, &program));
  free (image);
  if (!good)
    return false;

  struct c4x_sim *sim
      = c4x_create (&(struct c4x_config){ .c4x = program.c4x });
  struct target target = simulator_target (sim);
  struct host host = { 0 };
  good = accepted (load_program (&program, &target, true))
	 && attach_host (&host, &program, &target);
  c4x_run (sim, CYCLES);
  free (source_name (function_at (&program, program.entry)));
  c4x_destroy (sim);
  free_program (&program);
  return good;
}

static struct c4x_sim *
create_on (const struct c4x_board *board)
{
  return c4x_create_on_board (&(struct c4x_config){ 0 }, board);
}

static bool
try_board (struct input *input)
{
  struct c4x_board *board;
  FILE *file = fmemopen (input->octets, input->size, "r");
  bool good = accepted (c4x_read_board (NULL, file, "board", &board));
  fclose (file);
  if (!good)
    return false;
  struct c4x_sim *sim = create_on (board);
  c4x_run (sim, CYCLES);
  c4x_destroy (sim);
  free (board);
  return true;
}

static bool
try_boot (struct input *input)
{
  static const char *const devices[] = { "c31", "c32", "c40" };
  bool good = false;
  for (size_t i = 0; i < ARRAY_SIZE (devices); i++)
    {
      struct c4x_board *board;
      check (NULL, c4x_read_board (devices[i], NULL, NULL, &board));
      struct c4x_sim *sim = create_on (board);
      FILE *image = fmemopen (input->octets, input->size, "r");
      good |= accepted (c4x_boot_image (sim, image));
      fclose (image);
      c4x_destroy (sim);
      free (board);
    }
  return good;
}

/* Each line becomes a packet with the right checksum, so that mutations get
   past the framing; the lines are then sent bare, to test that too.  */
static void
write_packets (int descriptor, const struct input *input)
{
  dprintf (descriptor, "$QStartNoAckMode#b0+");
  for (size_t start = 0, end; start < input->size; start = end + 1)
    {
      unsigned sum = 0;
      for (end = start; end < input->size && input->octets[end] != '\n'; end++)
	sum += input->octets[end];
      dprintf (descriptor, "$%.*s#%02x", (int) (end - start),
	       input->octets + start, sum & 0xff);
    }
  if (write (descriptor, input->octets, input->size) < 0
      || lseek (descriptor, 0, SEEK_SET) != 0)
    fatal ("cannot write the packets");
}

/* Memory full of IDLE ends every resumption at once.  */
static bool
try_protocol (struct input *input)
{
  struct session session
      = { .sim = c4x_create (&(struct c4x_config){ .fill = 0x06000000 }),
	  .host.arguments = (char *[]){ NULL } };
  struct link link = { .input = memfd_create ("in", 0),
		       .output = memfd_create ("out", 0),
		       .listener = -1 };
  write_packets (link.input, input);
  check (NULL, start_session (&session, false));
  serve_debuggers (&session, &link);

  char replies[MAX_INPUT] = "";
  bool good = pread (link.output, replies, sizeof replies - 1, 0) > 0
	      && !strstr (replies, "$E01");
  close (link.input);
  close (link.output);
  c4x_destroy (session.sim);
  return good;
}

static void
mutate (struct input *input, uint64_t *seed)
{
  static const char notable[] = "\0\1\177\200\377fF09x,:;=$#*- \n\r";
  size_t at = random_below (seed, random_below (seed, 2) && input->size > 400
				      ? 400
				      : input->size),
	 rest = input->size - at;
  size_t span = 1 + random_below (seed, rest < 16 ? rest : 16);
  switch (random_below (seed, 12))
    {
    case 0:
      input->size = at + 1;
      break;
    case 1:
    case 2:
      if (input->size + span <= MAX_INPUT)
	{
	  memmove (input->octets + at + span, input->octets + at, rest);
	  input->size += span;
	}
      break;
    case 3:
      memset (input->octets + at,
	      notable[random_below (seed, sizeof notable - 1)], span);
      break;
    case 4 ... 7:
      input->octets[at] = notable[random_below (seed, sizeof notable - 1)];
      break;
    default:
      input->octets[at] ^= 1 << random_below (seed, 8);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    reader *try;
  } readers[] = { { "program", try_program },
		  { "board", try_board },
		  { "boot", try_boot },
		  { "protocol", try_protocol } };
  static struct input original, input;
  reader *try = NULL;
  for (size_t i = 0; argc == 4 && i < ARRAY_SIZE (readers); i++)
    if (strcmp (argv[1], readers[i].name) == 0)
      try = readers[i].try;
  ssize_t size
      = try ? read (open (argv[2], O_RDONLY), original.octets, MAX_INPUT) : 0;
  original.size = size;
  if (size <= 0 || !try (&original))
    fatal ("name a reader, a file that it accepts, and a count");

  uint64_t seed = 1;
  unsigned count = parse_number ("the count", argv[3], 1, UINT32_MAX),
	   good = 0;
  for (unsigned i = 0; i < count; i++)
    {
      input = original;
      for (unsigned changes = 1 + random_below (&seed, 4); changes > 0;
	   changes--)
	mutate (&input, &seed);
      good += try (&input);
    }
  printf ("%u accepted, %u refused\n", good, count - good);
  return 0;
}
