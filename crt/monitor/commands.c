/* The monitor's commands.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "internal.h"
#include "monitor.h"

#define MAX_WORDS 64

#ifdef _C4x
#define FAMILY "C4x"
#else
#define FAMILY "C3x"
#endif

static struct link the_link;
static struct link *const link = &the_link;

/* Each command returns its reply, or null if it has written one.  */

static const char refused[] = "E01";

static int
take_text (const char *text)
{
  return __c4x_monitor_take_text (link, text);
}

static int
take_number (unsigned *number, char after)
{
  return __c4x_monitor_take_number (link, number, after);
}

static const char *
send_words (const volatile unsigned *words, unsigned count)
{
  __c4x_monitor_reply (link, "");
  while (count--)
    __c4x_monitor_add_word (link, *words++);
  return 0;
}

static const char *
read_register (void)
{
  unsigned number;
  return take_number (&number, '\0') && number < REGISTERS
	     ? send_words (__c4x_monitor_registers + number, 1)
	     : refused;
}

static const char *
write_registers (unsigned first, unsigned count)
{
  if (first >= REGISTERS || !__c4x_monitor_has_words (link, count))
    return refused;
  while (count--)
    __c4x_monitor_set_register (first++, __c4x_monitor_take_word (link));
  return "OK";
}

static const char *
write_register (void)
{
  unsigned number;
  return take_number (&number, '=') ? write_registers (number, 1) : refused;
}

static const char *
read_memory (void)
{
  unsigned address, count;
  if (!take_number (&address, ',') || !take_number (&count, '\0'))
    return refused;
  return send_words ((const volatile unsigned *) address,
		     count < MAX_WORDS ? count : MAX_WORDS);
}

static const char *
write_memory (void)
{
  unsigned address, count;
  if (!take_number (&address, ',') || !take_number (&count, ':')
      || !__c4x_monitor_has_words (link, count)
      || __c4x_monitor_owns (address, count))
    return refused;
  for (volatile unsigned *word = (volatile unsigned *) address; count--;)
    *word++ = __c4x_monitor_take_word (link);
  return "OK";
}

static const char *
change_breakpoint (int on)
{
  unsigned address;
  return take_number (&address, ',')
		 && __c4x_monitor_set_breakpoint (address, on)
	     ? "OK"
	     : refused;
}

static const char *
resume (void)
{
  unsigned address;
  if (*link->next)
    {
      if (!take_number (&address, '\0'))
	return refused;
      __c4x_monitor_set_register (REG_PC, address);
    }
  __c4x_monitor_run ();
  return "S05";
}

static const char *
detach (void)
{
  __c4x_monitor_reply (link, "OK");
  __c4x_monitor_send (link);
  __c4x_monitor_run ();
  return "S05";
}

static const char *
reset_board (void (*reset) (void))
{
  if (reset)
    reset ();
  __c4x_monitor_reset ();
  return "OK";
}

static const char *
obey (void (*reset) (void))
{
  if (take_text ("?"))
    return "S05";
  if (take_text ("g"))
    return send_words (__c4x_monitor_registers, REGISTERS);
  if (take_text ("G"))
    return write_registers (0, REGISTERS);
  if (take_text ("p"))
    return read_register ();
  if (take_text ("P"))
    return write_register ();
  if (take_text ("m"))
    return read_memory ();
  if (take_text ("M"))
    return write_memory ();
  if (take_text ("Z0,"))
    return change_breakpoint (1);
  if (take_text ("z0,"))
    return change_breakpoint (0);
  if (take_text ("c"))
    return resume ();
  if (take_text ("D"))
    return detach ();
  if (take_text ("qSupported"))
    return "PacketSize=" PACKET_SIZE_TEXT;
  if (take_text ("qC4xFamily"))
    return FAMILY;

  /* This is GDB's "monitor reset".  */
  return take_text ("qRcmd,7265736574") && !*link->next ? reset_board (reset)
							: "";
}

void
c4x_monitor (int (*get) (void), void (*put) (int), void (*reset) (void))
{
  link->get = get;
  link->put = put;
  __asm__ __volatile__("andn 0x2000,st" : : : "cc"); /* Clear GIE.  */
  __c4x_monitor_reset ();
  for (;;)
    {
      __c4x_monitor_receive (link);
      const char *reply = obey (reset);
      if (reply)
	__c4x_monitor_reply (link, reply);
      __c4x_monitor_send (link);
    }
}
