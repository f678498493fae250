/* Look-ups in the table of devices, which the run-time library shares.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#include <libiberty/libiberty.h>
#include <strings.h>

static const struct device devices[] = {
#define C4X_DEVICE(id, name, cpu) { name, id, cpu },
#include "../crt/devices.def"
};

const struct area areas[] = {
#define C4X_REGION(devices, name, kind, origin, words)                        \
  { devices, #name, AREA_##kind, origin, words },
#include "../crt/devices.def"
  { 0 }
};

static const struct
{
  unsigned devices;
  const char *name;
  unsigned vector;
} vectors[] = {
#define C4X_INTERRUPT(devices, name, vector, enable, bit)                     \
  { devices, #name, vector },
#include "../crt/devices.def"
};

static const struct
{
  unsigned devices;
  const char *name;
  const struct model *model;
  uint32_t base;
} peripherals[] = {
#define C4X_PERIPHERAL(devices, name, kind, base)                             \
  { devices, #name, &kind##_model, base },
#include "../crt/devices.def"
};

const struct device *
find_device (const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (devices); i++)
    if (strcasecmp (devices[i].name, name) == 0)
      return &devices[i];
  return NULL;
}

const struct area *
find_area (const struct device *device, uint32_t address)
{
  for (const struct area *area = areas; area->name; area++)
    if ((area->devices & device->id) && address - area->origin < area->words)
      return area;
  return NULL;
}

/* The vector of the interrupt called NAME, or 0.  */
unsigned
find_vector (const struct device *device, const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (vectors); i++)
    if ((vectors[i].devices & device->id)
	&& strcasecmp (vectors[i].name, name) == 0)
      return vectors[i].vector;
  return 0;
}

void
add_peripherals (struct chip *chip)
{
  for (size_t i = ARRAY_SIZE (peripherals); i-- > 0;)
    if (peripherals[i].devices & chip->device->id)
      add_peripheral (chip, peripherals[i].model, peripherals[i].name,
		      peripherals[i].base);
}

/* Every device but the C30 has a revision that takes them.  */
bool
has_augmented_operands (const struct chip *chip)
{
  return chip->device->id != C30;
}

/* Where the boot loader of DEVICE expects branches as vectors, or 0.  */
uint32_t
branch_vectors (const struct device *device)
{
  enum
  {
    FIXED,
    BRANCHES,
    MOVABLE
  };
  static const struct
  {
    unsigned devices;
    int kind;
    uint32_t address;
  } tables[] = {
#define C4X_RAM_VECTORS(devices, kind, address) { devices, kind, address },
#include "../crt/devices.def"
  };
  for (size_t i = 0; i < ARRAY_SIZE (tables); i++)
    if ((tables[i].devices & device->id) && tables[i].kind == BRANCHES)
      return tables[i].address;
  return 0;
}
