/* What the parts of the monitor share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef MONITOR_INTERNAL_H
#define MONITOR_INTERNAL_H

/* Register numbers, as in docs/remote-targets.md.  */
#define REG_DP 16
#define REG_SP 20
#define REG_ST 21
#define REG_IE 22
#define REG_IF 23
#define REG_IOF 24
#define REG_PC 32
#define REG_IVTP 33
#define REG_TVTP 34
#define REG_EXPONENTS 35
#define REG_CYCLES 47
#define REGISTERS 51

#ifndef __ASSEMBLER__

/* Room for a G packet, or for 64 words of memory.  */
#define PACKET_SIZE 0x220
#define PACKET_SIZE_TEXT "220"

struct link
{
  int (*get) (void);
  void (*put) (int);
  char *next; /* Where the packet is being read, or the reply written.  */
  char text[PACKET_SIZE + 1];
};

/* packet.c.  The functions that return int say whether they succeeded.  */
void __c4x_monitor_receive (struct link *link);
void __c4x_monitor_send (struct link *link);
int __c4x_monitor_take_text (struct link *link, const char *text);
int __c4x_monitor_take_number (struct link *link, unsigned *number,
			       char after);
int __c4x_monitor_has_words (const struct link *link, unsigned count);
unsigned __c4x_monitor_take_word (struct link *link);
void __c4x_monitor_add_word (struct link *link, unsigned word);
void __c4x_monitor_reply (struct link *link, const char *text);

/* program.c */
extern unsigned __c4x_monitor_registers[REGISTERS];
void __c4x_monitor_set_register (unsigned number, unsigned value);
int __c4x_monitor_set_breakpoint (unsigned address, int on);
int __c4x_monitor_owns (unsigned address, unsigned count);
void __c4x_monitor_reset (void);
void __c4x_monitor_run (void);

/* switch.S */
extern unsigned *__c4x_monitor_program_sp;
extern const struct extents
{
  unsigned stack, stack_size, data, data_end, code, code_end;
  const int *startup_table;
} __c4x_monitor_extents;
void __c4x_monitor_enter (void);
void __c4x_monitor_leave (void);

#endif
#endif
