/* Run random programs both in bulk and one instruction at a time, on flat
   memory and on devices, and check that nothing tells the two ways apart.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-board.h"
#include "host/command.h"
#include "random.h"

#include <stdlib.h>
#include <string.h>

#define CODE_WORDS 48
#define DATA_WORDS 256
#define CYCLES 1500

#define NOP 0x0c800000
#define RPTS_IMMEDIATE 0x13fb0000
#define MULTIPLY_AND_ADD 0x80000000

struct trial
{
  struct c4x_sim *sims[2];
  uint32_t base; /* Of the code, which the data follows.  */
  uint64_t seed;
};

static uint32_t
pick (struct trial *trial, uint32_t limit)
{
  return random_below (&trial->seed, limit);
}

/* A branch, call, return or repeat that stays near ADDRESS.  */
static uint32_t
random_flow (struct trial *trial, uint32_t address)
{
  static const uint32_t opcodes[]
      = { 0x6a000000, 0x6a200000, 0x6a600000, 0x6aa00000, 0x6e000000,
	  0x6e200000, 0x72000000, 0x72200000, 0x78800000 };
  uint32_t ahead = 1 + pick (trial, 9);
  switch (pick (trial, 8))
    {
    case 0:
      return RPTS_IMMEDIATE | pick (trial, 40);
    case 1:
      return c4x_is_c4x (trial->sims[0])
		 ? (0x64 + pick (trial, 2)) << 24 | (ahead - 1)
		 : 0x64000000 | (address + ahead);
    default:
      return opcodes[pick (trial, sizeof opcodes / sizeof *opcodes)]
	     | pick (trial, 11) << 16 | ((ahead - 6) & 0xffff);
    }
}

static uint32_t
random_candidate (struct trial *trial, uint32_t address, uint32_t previous)
{
  uint32_t word = random_word (&trial->seed);
  if ((previous & 0xffff0000) == RPTS_IMMEDIATE && pick (trial, 2))
    return MULTIPLY_AND_ADD | (word & 0x0400ffff) | 2 << 19;
  switch (pick (trial, 8))
    {
    case 0:
      return random_flow (trial, address);
    case 1:
      return word & 0x3f9f0f1f; /* Registers alone.  */
    case 2:
      return (word & 0x1f9f0000) | 0x600000 | pick (trial, 9);
    case 3:
      return (word & 0x1f9fff03) | 0x400000;
    default:
      return word >> 29 == 3 ? NOP : word;
    }
}

static uint32_t
random_insn (struct trial *trial, uint32_t address, uint32_t previous)
{
  for (;;)
    {
      char text[100];
      uint32_t word = random_candidate (trial, address, previous);
      c4x_disassemble (trial->sims[0], address, word, text, sizeof text);
      if (text[0] != '.')
	return word;
    }
}

static uint64_t
random_register (struct trial *trial, unsigned number)
{
  if (c4x_is_extended (number))
    return (uint64_t) (uint8_t) (pick (trial, 9) - 4) << 32
	   | random_word (&trial->seed);
  if (number <= C4X_AR7 || number == C4X_SP)
    return trial->base + CODE_WORDS + pick (trial, DATA_WORDS);
  if (number == C4X_DP)
    return trial->base >> 16;
  if (number == C4X_PC)
    return trial->base;
  return number == C4X_ST			 ? pick (trial, 256)
	 : number >= C4X_IE && number <= C4X_IOF ? 0
						 : pick (trial, 12);
}

static void
prepare (struct trial *trial)
{
  uint32_t word = NOP;
  for (uint32_t i = 0; i < CODE_WORDS + DATA_WORDS; i++)
    {
      word = i < CODE_WORDS ? random_insn (trial, trial->base + i, word)
			    : (uint32_t) ((int32_t) random_word (&trial->seed)
					  >> pick (trial, 8));
      for (int way = 0; way < 2; way++)
	c4x_poke (trial->sims[way], trial->base + i, word);
    }
  for (unsigned number = 0; number <= C4X_PC; number++)
    {
      uint64_t value = random_register (trial, number);
      for (int way = 0; way < 2; way++)
	c4x_set_register (trial->sims[way], number, value);
    }
  for (int way = 0; way < 2; way++)
    c4x_guard_stack (trial->sims[way], trial->base + CODE_WORDS, DATA_WORDS);
}

static bool
same_state (const struct trial *trial)
{
  struct c4x_sim *a = trial->sims[0], *b = trial->sims[1];
  bool same = c4x_cycles (a) == c4x_cycles (b)
	      && c4x_instructions (a) == c4x_instructions (b)
	      && c4x_peak_stack (a) == c4x_peak_stack (b)
	      && c4x_call_depth (a) == c4x_call_depth (b);
  for (unsigned number = 0; number < C4X_REGISTERS; number++)
    same &= c4x_get_register (a, number) == c4x_get_register (b, number);
  for (uint32_t i = 0; i < CODE_WORDS + DATA_WORDS; i++)
    {
      uint32_t words[2] = { 0, 0 };
      c4x_peek (a, trial->base + i, &words[0]);
      c4x_peek (b, trial->base + i, &words[1]);
      same &= words[0] == words[1];
    }
  return same;
}

/* An observer rules out every short cut.  */
static void
ignore_event (void *data, const struct c4x_event *event)
{
  (void) data;
  (void) event;
}

static bool
agree (struct trial *trial)
{
  uint64_t limit = c4x_cycles (trial->sims[0]) + 1 + pick (trial, CYCLES);
  for (int way = 0; way < 2; way++)
    c4x_reset (trial->sims[way]);
  prepare (trial);
  return c4x_run (trial->sims[0], limit) == c4x_run (trial->sims[1], limit)
	 && same_state (trial);
}

/* Run COUNT programs on fresh processors; return their instructions.  */
static uint64_t
run_batch (struct trial *trial, const char *device, bool c4x, unsigned count)
{
  struct c4x_config config = { .c4x = c4x, .ignore_errata = pick (trial, 2) };
  struct c4x_board *board = NULL;
  if (device)
    check (NULL, c4x_read_board (device, NULL, NULL, &board));
  for (int way = 0; way < 2; way++)
    trial->sims[way]
	= board ? c4x_create_on_board (&config, board) : c4x_create (&config);
  c4x_observe (trial->sims[1], ignore_event, NULL);

  /* Flat programs straddle a page; the others, on-chip blocks.  */
  trial->base = !device ? 0x1ff80 : c4x ? 0x2ffb80 : 0x809b80;
  for (unsigned i = 0; i < count; i++)
    {
      uint64_t seed = trial->seed;
      if (!agree (trial))
	fatal ("%s: the two ways differ, from seed %llu",
	       device ? device
	       : c4x  ? "C4x"
		      : "C3x",
	       (unsigned long long) seed);
    }
  uint64_t instructions = c4x_instructions (trial->sims[0]);
  for (int way = 0; way < 2; way++)
    c4x_destroy (trial->sims[way]);
  free (board);
  return instructions;
}

int
main (int argc, char **argv)
{
  enum
  {
    BATCH = 20
  };
  struct trial trial = { .seed = 1 };
  uint64_t batches = argc > 1 ? parse_number ("the count of batches", argv[1],
					      1, UINT32_MAX)
			      : 1,
	   instructions = 0;
  for (uint64_t i = 0; i < batches; i++)
    instructions += run_batch (&trial,
			       i % 8 == 6   ? "vc33"
			       : i % 8 == 7 ? "c40"
					    : NULL,
			       i % 2, BATCH);
  printf ("%llu programs agree, over %llu instructions\n",
	  (unsigned long long) batches * BATCH,
	  (unsigned long long) instructions);
  return 0;
}
