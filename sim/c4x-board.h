/* Real devices for the simulator: their maps, buses, ports and boot loaders.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_BOARD_H
#define C4X_BOARD_H

#include "c4x-sim.h"

#include <stdio.h>

/* Functions that can fail return a message, which the caller frees, or null
   for success.  */

struct c4x_board;

/* Describe a board by the DEVICE's name, by a board FILE called NAME, or by
   both.  With no file, all external memory is RAM.  */
char *c4x_read_board (const char *device, FILE *file, const char *name,
		      struct c4x_board **board);
bool c4x_board_is_c4x (const struct c4x_board *board);

/* Cycles per second.  */
uint32_t c4x_board_clock (const struct c4x_board *board);

/* Make a processor on BOARD, which must outlive it.  */
struct c4x_sim *c4x_create_on_board (const struct c4x_config *config,
				     const struct c4x_board *board);

/* Take vectors as a device does that was started by its boot loader, unless
   the board says how it starts.  */
void c4x_assume_boot_loader (struct c4x_sim *sim);

enum c4x_input
{
  C4X_INPUT_WORD,
  C4X_INPUT_LATER,
  C4X_INPUT_ENDED
};

/* How long a patient stream waits for input.  */
#define C4X_PATIENT_WAIT_MS 2

/* What lies outside a serial or communication port.  Words have BITS bits.  */
struct c4x_stream
{
  /* PATIENT says that the program has nothing to do but wait.  */
  enum c4x_input (*get) (struct c4x_stream *stream, unsigned bits,
			 bool patient, uint32_t *word);
  /* Words leave CYCLES apart.  */
  void (*put) (struct c4x_stream *stream, unsigned bits, uint64_t cycles,
	       uint32_t word);
  /* If not 0, words come this often in a second, whether or not the program
     is ready for them.  */
  uint32_t rate;
};

/* Tie PORT, such as "serial0" or "comm3", to a stream.  */
char *c4x_connect_input (struct c4x_sim *sim, const char *port,
			 struct c4x_stream *stream);
char *c4x_connect_output (struct c4x_sim *sim, const char *port,
			  struct c4x_stream *stream);

/* Send the words that the ports still hold.  */
void c4x_drain_ports (struct c4x_sim *sim);

/* The cycle at which a stream with a rate ran out, or 0.  */
uint64_t c4x_recording_end (const struct c4x_sim *sim);

/* Do as the boot loader does, with the table in a ROM IMAGE or arriving at a
   PORT.  */
char *c4x_boot_image (struct c4x_sim *sim, FILE *image);
char *c4x_boot_port (struct c4x_sim *sim, const char *port);

#endif
