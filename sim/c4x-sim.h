/* The TMS320C3x and C4x simulator library.  It has no global state.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_SIM_H
#define C4X_SIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The hardware's register numbers, followed by those that have none.  */
enum c4x_register
{
  C4X_R0,
  C4X_R2 = 2,
  C4X_R7 = 7,
  C4X_AR0,
  C4X_AR2 = 10,
  C4X_AR7 = 15,
  C4X_DP,
  C4X_IR0,
  C4X_IR1,
  C4X_BK,
  C4X_SP,
  C4X_ST,
  C4X_IE,
  C4X_IF,
  C4X_IOF,
  C4X_RS,
  C4X_RE,
  C4X_RC,
  C4X_R8,
  C4X_R11 = 31,
  C4X_PC,
  C4X_IVTP,
  C4X_TVTP,
  C4X_REGISTERS,
  C4X_DIE = C4X_IE,
  C4X_IIE = C4X_IF,
  C4X_IIF = C4X_IOF
};

/* Why c4x_run or c4x_step returned.  */
enum c4x_stop
{
  C4X_RUNNING, /* The step is done.  */
  C4X_LIMIT, /* The given cycle has come.  */
  C4X_BREAKPOINT, /* The instruction at PC has not run yet.  */
  C4X_WATCHPOINT, /* The instruction that made the access has run.  */
  C4X_ASLEEP, /* Nothing is left that could end a wait.  */
  C4X_BAD_CODE, /* An illegal or misplaced instruction.  */
  C4X_BAD_ACCESS /* A memory fault or a stack overflow.  */
};

/* Marks on a memory word.  The two kinds of breakpoint are independent, so
   that a debugger and host I/O can share an address.  */
enum c4x_mark
{
  C4X_BREAK = 1,
  C4X_SERVICE = 2,
  C4X_WATCH_READ = 4,
  C4X_WATCH_WRITE = 8
};

/* Causes of cycles beyond an instruction's first.  */
enum c4x_stall
{
  C4X_STALL_BRANCH, /* Refilling the pipeline.  */
  C4X_STALL_REGISTER, /* An address register is not ready.  */
  C4X_STALL_DATA, /* Data conflicts, wait states and bank switches.  */
  C4X_STALL_FETCH, /* The same, for the instruction's own word.  */
  C4X_STALL_IDLE, /* Waiting for an interrupt or a port.  */
  C4X_STALLS
};

/* What an observer is told after each instruction and interrupt entry.  */
struct c4x_event
{
  uint32_t address;
  uint32_t word;
  bool interrupt; /* ADDRESS was interrupted, and has not run.  */
  bool annulled;
  unsigned stores;
  struct
  {
    uint32_t address;
    uint32_t value;
  } store[2];
  uint64_t stalls[C4X_STALLS];
};

struct c4x_config
{
  bool c4x; /* The family.  */
  bool ignore_errata; /* Run code that some revisions mishandle.  */
  uint32_t fill; /* What RAM and undefined registers start with.  */
  double seed_error; /* If not 0, the relative error of RCPF and RSQRF.  */
};

struct c4x_sim;
typedef void c4x_observer (void *data, const struct c4x_event *event);

/* A new processor has flat, ideal memory; see c4x-board.h for real ones.  */
struct c4x_sim *c4x_create (const struct c4x_config *config);
void c4x_destroy (struct c4x_sim *sim);
void c4x_reset (struct c4x_sim *sim);
bool c4x_is_c4x (const struct c4x_sim *sim);

/* Run until the cycle count reaches LIMIT, or run one instruction.  A call
   that follows a breakpoint's stop passes that breakpoint.  */
enum c4x_stop c4x_run (struct c4x_sim *sim, uint64_t limit);
enum c4x_stop c4x_step (struct c4x_sim *sim);

/* Explain the latest fault or sleep; give the latest watched address.  */
const char *c4x_stop_message (const struct c4x_sim *sim);
uint32_t c4x_watched_address (const struct c4x_sim *sim);

uint64_t c4x_cycles (const struct c4x_sim *sim);
uint64_t c4x_instructions (const struct c4x_sim *sim);

/* Values have 40 bits for an extended-precision register, else 32.  */
uint64_t c4x_get_register (const struct c4x_sim *sim, unsigned number);
void c4x_set_register (struct c4x_sim *sim, unsigned number, uint64_t value);
bool c4x_is_extended (unsigned number);

/* What is left of a delayed branch or an RPTS.  Setting PC discards it, so a
   debugger that calls a function puts it back afterwards.  */
uint64_t c4x_get_flow_state (const struct c4x_sim *sim);
void c4x_set_flow_state (struct c4x_sim *sim, uint64_t state);

/* The name is null if the family has no such register.  */
const char *c4x_register_name (bool c4x, unsigned number);

/* Access memory as a debugger does: no time passes, ROM can be written, and
   reading leaves a peripheral as it was.  These fail outside the map.  */
bool c4x_peek (struct c4x_sim *sim, uint32_t address, uint32_t *word);
bool c4x_poke (struct c4x_sim *sim, uint32_t address, uint32_t word);
bool c4x_set_mark (struct c4x_sim *sim, uint32_t address, enum c4x_mark mark,
		   bool on);
bool c4x_has_mark (struct c4x_sim *sim, uint32_t address, enum c4x_mark mark);

/* Stop when SP grows out of these words; tell how many were used.  */
void c4x_guard_stack (struct c4x_sim *sim, uint32_t base, uint32_t words);
uint32_t c4x_peak_stack (const struct c4x_sim *sim);

/* Count the calls and interrupts that have not returned.  Give the address
   of one, counting from the innermost; fail if it is no longer known.  */
uint32_t c4x_call_depth (const struct c4x_sim *sim);
bool c4x_call_site (const struct c4x_sim *sim, uint32_t level,
		    uint32_t *address);

void c4x_observe (struct c4x_sim *sim, c4x_observer *observer, void *data);

/* Set GIE and, from now on, interrupt into HANDLER after every PERIOD
   instructions.  Stop if the handler changes a register.  */
void c4x_start_storm (struct c4x_sim *sim, uint32_t handler, uint32_t period);

/* Write the instruction WORD at ADDRESS as text.  */
void c4x_disassemble (struct c4x_sim *sim, uint32_t address, uint32_t word,
		      char *text, size_t size);

#endif
