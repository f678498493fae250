/* The program under the monitor: its registers and its breakpoints.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "internal.h"

#define MAX_BREAKPOINTS 32
#define CALL_OPCODE 0x62000000
#define CALL_OPERAND 0xffffff
#define CLEAR_CACHE 0x1000

/* The words that a breakpoint pushes: PC, ST and DP.  */
#define PUSHED_WORDS 3

#define WRITE_CONTROL(name, value)                                            \
  __asm__ __volatile__("ldiu %0," name : : "r"(value))

unsigned __c4x_monitor_registers[REGISTERS];
unsigned *__c4x_monitor_program_sp;

static unsigned *const registers = __c4x_monitor_registers;

static struct breakpoint
{
  volatile unsigned *address;
  unsigned word;
} breakpoints[MAX_BREAKPOINTS];
static unsigned breakpoint_count;

/* The program's stack, until it sets up its own.  */
static unsigned first_stack[16];

/* The registers that change by themselves are never restored, only set.  */
void
__c4x_monitor_set_register (unsigned number, unsigned value)
{
  if (number >= REG_CYCLES || registers[number] == value)
    return;
  registers[number] = value;
#ifdef _C4x
  if (number == REG_IE)
    WRITE_CONTROL ("die", value);
  else if (number == REG_IF)
    WRITE_CONTROL ("iie", value);
  else if (number == REG_IOF)
    WRITE_CONTROL ("iif", value);
  else if (number == REG_IVTP)
    __asm__ __volatile__("ldpe %0,ivtp" : : "r"(value));
  else if (number == REG_TVTP)
    __asm__ __volatile__("ldpe %0,tvtp" : : "r"(value));
#else
  if (number == REG_IE)
    WRITE_CONTROL ("ie", value);
  else if (number == REG_IF)
    WRITE_CONTROL ("if", value);
  else if (number == REG_IOF)
    WRITE_CONTROL ("iof", value);
#endif
}

/* The pin register stays, since the board may depend on it.  */
void
__c4x_monitor_reset (void)
{
  registers[REG_IE] = registers[REG_IF] = 1;
  for (unsigned number = 0; number < REG_CYCLES; number++)
    if (number != REG_IOF && number != REG_IVTP && number != REG_TVTP)
      __c4x_monitor_set_register (number, 0);
  registers[REG_SP] = (unsigned) first_stack;
  breakpoint_count = 0;
}

static int
overlap (unsigned address, unsigned count, unsigned start, unsigned size)
{
  return size && (address - start < size || start - address < count);
}

/* Say whether the monitor lives in any of COUNT words from ADDRESS.  The
   table that start-up used locates the variables that it filled.  */
int
__c4x_monitor_owns (unsigned address, unsigned count)
{
  const struct extents *own = &__c4x_monitor_extents;
  for (const int *record = own->startup_table; record[0]; record += 3)
    if (record[0] > 0 && overlap (address, count, record[1], record[0]))
      return 1;
  return overlap (address, count, own->stack, own->stack_size)
	 || overlap (address, count, own->data, own->data_end - own->data)
	 || overlap (address, count, own->code, own->code_end - own->code);
}

/* A breakpoint is a call, which needs no vector.  This gives the word for
   one at ADDRESS, or 0 if the monitor is out of reach.  */
static unsigned
breakpoint_word (unsigned address __attribute__ ((unused)))
{
  unsigned operand = (unsigned) __c4x_monitor_enter;
#ifdef _C4x
  operand -= address + 1;
  if (operand + (CALL_OPERAND + 1) / 2 > CALL_OPERAND)
    return 0;
#endif
  return CALL_OPCODE | (operand & CALL_OPERAND);
}

static int
can_break_at (volatile unsigned *address)
{
  unsigned call = breakpoint_word ((unsigned) address);
  if (!call || __c4x_monitor_owns ((unsigned) address, 1))
    return 0;
  unsigned word = *address;
  *address = call;
  int is_ram = *address == call;
  *address = word;
  return is_ram;
}

int
__c4x_monitor_set_breakpoint (unsigned address, int on)
{
  struct breakpoint *point = breakpoints,
		    *end = breakpoints + breakpoint_count;
  while (point < end && (unsigned) point->address != address)
    point++;
  if (!on && point < end)
    *point = breakpoints[--breakpoint_count];
  else if (on && point == end)
    {
      if (breakpoint_count == MAX_BREAKPOINTS
	  || !can_break_at ((volatile unsigned *) address))
	return 0;
      breakpoints[breakpoint_count++].address = (volatile unsigned *) address;
    }
  return 1;
}

/* Switch to the program and back.  Exponents travel as floats do.  */
static void
switch_to_program (void)
{
  unsigned *sp = (unsigned *) registers[REG_SP];
  sp[1] = registers[REG_PC];
  sp[2] = registers[REG_ST] | CLEAR_CACHE;
  sp[3] = registers[REG_DP];
  __c4x_monitor_program_sp = sp + PUSHED_WORDS;
  for (unsigned number = REG_EXPONENTS; number < REG_CYCLES; number++)
    registers[number] <<= 24;

  __c4x_monitor_leave ();

  for (unsigned number = REG_EXPONENTS; number < REG_CYCLES; number++)
    registers[number] = (int) registers[number] >> 24;
  sp = __c4x_monitor_program_sp - PUSHED_WORDS;
  registers[REG_SP] = (unsigned) sp;
  registers[REG_PC] = sp[1] - 1;
  registers[REG_ST] = sp[2];
  registers[REG_DP] = sp[3];
#ifdef _C4x
  __asm__ __volatile__("ldep ivtp,%0" : "=r"(registers[REG_IVTP]));
  __asm__ __volatile__("ldep tvtp,%0" : "=r"(registers[REG_TVTP]));
#endif
}

/* Breakpoints are in memory only while the program runs.  */
void
__c4x_monitor_run (void)
{
  struct breakpoint *end = breakpoints + breakpoint_count;
  for (struct breakpoint *point = breakpoints; point < end; point++)
    {
      point->word = *point->address;
      *point->address = breakpoint_word ((unsigned) point->address);
    }
  switch_to_program ();
  for (struct breakpoint *point = breakpoints; point < end; point++)
    *point->address = point->word;
}
