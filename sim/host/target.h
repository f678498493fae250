/* A stopped processor, simulated or real, as loaders and host I/O see it.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_TARGET_H
#define HOST_TARGET_H

#include "c4x-sim.h"

struct target
{
  /* These fail if some of the words do not exist.  */
  bool (*read) (struct target *self, uint32_t address, uint32_t *words,
		size_t count);
  bool (*write) (struct target *self, uint32_t address, const uint32_t *words,
		 size_t count);
  bool (*set_service_point) (struct target *self, uint32_t address, bool on);

  uint32_t (*get_register) (struct target *self, unsigned number);
  void (*set_register) (struct target *self, unsigned number, uint32_t value);
  uint64_t (*cycles) (struct target *self);
  void *data;
};

struct target simulator_target (struct c4x_sim *sim);

#endif
