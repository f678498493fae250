/* Packets of GDB's remote protocol; docs/remote-targets.md has our dialect.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef REMOTE_PACKET_H
#define REMOTE_PACKET_H

#include "c4x-sim.h"
#include "remote/link.h"

#define MAX_PACKET 16384
#define WORD_DIGITS 8
#define EXTENDED_REGISTERS 12

/* The protocol's registers are those of enum c4x_register, and then these.  */
enum
{
  REMOTE_EXPONENTS = C4X_REGISTERS,
  REMOTE_CYCLES_LOW = REMOTE_EXPONENTS + EXTENDED_REGISTERS,
  REMOTE_CYCLES_HIGH,
  REMOTE_FLOW_STATE,
  REMOTE_FLOW_TARGET,
  REMOTE_REGISTERS
};

enum gdb_signal
{
  SIGNAL_INT = 2,
  SIGNAL_ILL = 4,
  SIGNAL_TRAP = 5,
  SIGNAL_SEGV = 11,
  SIGNAL_STOP = 17
};

struct channel
{
  struct link link;
  bool no_acks;
  bool expands_runs; /* Only replies may be compressed.  */
  int timeout_ms; /* For an acknowledgement, or the rest of a packet.  */
};

/* These return LINK_SILENT or LINK_CLOSED when they fail.  */

/* Wait up to TIMEOUT_MS for a packet to start.  Put it in TEXT, which has
   room for MAX_PACKET characters and a null, and return its length.  */
int receive_packet (struct channel *channel, char *text, int timeout_ms);
int send_packet (struct channel *channel, const char *text);

/* Write COUNT octets, or words, as digits and a null; return that null.  */
char *encode_octets (char *text, const void *octets, size_t count);
char *encode_words (char *text, const uint32_t *words, size_t count);

/* These fail unless TEXT has just the digits for COUNT octets or words.  */
bool decode_octets (const char *text, void *octets, size_t count);
bool decode_words (const char *text, uint32_t *words, size_t count);

#endif
