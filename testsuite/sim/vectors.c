/* Run a file of C3x instruction vectors, both one instruction at a time and
   through translated blocks.

   A line is: OPCODE TAG MNEMONIC STEPS before... : after...
   An item is REGISTER=VALUE or @ADDRESS=VALUE, in hexadecimal.  Whatever is
   not listed starts as 0, but PC as 1000, and must not change.  Cases with a
   tag that starts with X: are advisory.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-sim.h"
#include "host/command.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_WORDS 32

struct state
{
  uint64_t registers[C4X_REGISTERS];
  unsigned word_count;
  struct
  {
    uint32_t address;
    uint32_t value;
  } words[MAX_WORDS];
};

struct vector
{
  char tag[16];
  unsigned steps;
  struct state before;
  struct state after;
  bool stray_store;
};

static bool
set_word (struct state *state, uint32_t address, uint32_t value)
{
  unsigned i = 0;
  while (i < state->word_count && state->words[i].address != address)
    i++;
  if (i == MAX_WORDS)
    return false;
  state->words[i].address = address;
  state->words[i].value = value;
  state->word_count += i == state->word_count;
  return true;
}

static bool
parse_item (struct state *state, const char *item)
{
  char name[16];
  uint64_t value;
  if (sscanf (item, "%15[^=]=%" SCNx64, name, &value) != 2)
    return false;
  if (name[0] == '@')
    return set_word (state, strtoul (name + 1, NULL, 16), value);
  for (unsigned i = 0; i < C4X_REGISTERS; i++)
    if (c4x_register_name (false, i)
	&& strcasecmp (name, c4x_register_name (false, i)) == 0)
      {
	state->registers[i] = value;
	return true;
      }
  return false;
}

static bool
parse_vector (struct vector *vector, const char *line)
{
  uint32_t opcode;
  int used;
  char item[32];
  *vector = (struct vector){ .before.registers[C4X_PC] = 0x1000 };
  if (sscanf (line, "%" SCNx32 " %15s %*s %u%n", &opcode, vector->tag,
	      &vector->steps, &used)
      != 3)
    return false;

  struct state *state = &vector->before;
  for (line += used; sscanf (line, "%31s%n", item, &used) == 1; line += used)
    if (item[0] == ':')
      {
	if (!set_word (state, state->registers[C4X_PC], opcode))
	  return false;
	vector->after = vector->before;
	state = &vector->after;
      }
    else if (!parse_item (state, item))
      return false;
  return state == &vector->after;
}

/* Note a store to a word that the vector does not mention.  */
static void
watch_stores (void *data, const struct c4x_event *event)
{
  struct vector *vector = data;
  for (unsigned i = 0; i < event->stores; i++)
    {
      struct state after = vector->after;
      set_word (&after, event->store[i].address, 0);
      vector->stray_store |= after.word_count != vector->after.word_count;
    }
}

static void
prepare (struct c4x_sim *sim, const struct state *state)
{
  c4x_reset (sim);
  for (unsigned i = 0; i <= C4X_PC; i++)
    c4x_set_register (sim, i, state->registers[i]);
  for (unsigned i = 0; i < state->word_count; i++)
    c4x_poke (sim, state->words[i].address, state->words[i].value);
}

/* Compare with STATE, describe the differences in REPORT, and clear
   memory.  */
static bool
matches (struct c4x_sim *sim, const struct state *state, FILE *report)
{
  bool same = true;
  for (unsigned i = 0; i <= C4X_PC; i++)
    if (c4x_get_register (sim, i) != state->registers[i])
      {
	same = false;
	if (report)
	  fprintf (report, "  %s=%" PRIx64 "\n", c4x_register_name (true, i),
		   c4x_get_register (sim, i));
      }
  for (unsigned i = 0; i < state->word_count; i++)
    {
      uint32_t word = 0;
      c4x_peek (sim, state->words[i].address, &word);
      c4x_poke (sim, state->words[i].address, 0);
      if (word != state->words[i].value)
	{
	  same = false;
	  if (report)
	    fprintf (report, "  @%x=%x\n", state->words[i].address, word);
	}
    }
  return same;
}

static bool
passes (struct c4x_sim *sim, struct vector *vector, FILE *report)
{
  enum c4x_stop stop = C4X_RUNNING;
  uint64_t start = c4x_cycles (sim);
  prepare (sim, &vector->before);
  c4x_observe (sim, watch_stores, vector);
  for (unsigned i = 0; i < vector->steps && !stop; i++)
    stop = c4x_step (sim);
  c4x_observe (sim, NULL, NULL);
  if (stop && report)
    fprintf (report, "  %s\n", c4x_stop_message (sim));
  if (!matches (sim, &vector->after, report) || stop || vector->stray_store)
    return false;

  /* Again, as a block that a breakpoint ends.  */
  uint64_t cycles = c4x_cycles (sim) - start;
  uint32_t end = vector->after.registers[C4X_PC],
	   pc = vector->before.registers[C4X_PC];
  prepare (sim, &vector->before);
  c4x_set_mark (sim, end, C4X_BREAK, end - pc >= vector->steps);
  c4x_run (sim, c4x_cycles (sim) + cycles);
  c4x_set_mark (sim, end, C4X_BREAK, false);
  return matches (sim, &vector->after, report)
	 && c4x_cycles (sim) == start + 2 * cycles;
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    fatal ("usage: make check-vectors VECTORS=FILE");
  FILE *file = fopen (argv[1], "r");
  check (argv[1], file ? NULL : strerror (errno));

  struct c4x_sim *sim = c4x_create (&(struct c4x_config){ .c4x = false });
  unsigned counts[2][2] = { { 0 } }; /* By advisory, then by passed.  */
  char line[512];
  for (unsigned number = 1; fgets (line, sizeof line, file); number++)
    {
      struct vector vector;
      if (!line[strspn (line, " \t\r\n")])
	continue;
      if (!parse_vector (&vector, line))
	fatal ("%s:%u: not a vector", argv[1], number);
      bool advisory = strncmp (vector.tag, "X:", 2) == 0;
      bool passed = passes (sim, &vector, advisory ? NULL : stdout);
      if (!passed && !advisory)
	printf ("%s:%u: failed: %s", argv[1], number, line);
      counts[advisory][passed]++;
    }
  fclose (file);
  c4x_destroy (sim);
  printf ("advisory cases: %u agree, %u differ\n", counts[1][1], counts[1][0]);
  printf ("%u passed, %u failed\n", counts[0][1], counts[0][0]);
  return counts[0][0] || !counts[0][1];
}
