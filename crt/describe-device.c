/* Write a device's header or linker scripts, from devices.def.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum device_index
{
#define C4X_DEVICE(id, name, cpu) id##_INDEX,
#include "devices.def"
  DEVICE_COUNT
};

enum device_bit
{
#define C4X_DEVICE(id, name, cpu) id = 1 << id##_INDEX,
#include "devices.def"
};

struct device
{
  enum device_bit bit;
  const char *id;
  int cpu;
};

static const struct device devices[] = {
#define C4X_DEVICE(id, name, cpu) { id, #id, cpu },
#include "devices.def"
};

/* The section layout has a place for this many on-chip blocks.  */
#define RAM_BLOCKS 4

static void
print_banner (const char *subject, const char *id)
{
  printf ("/* %s%s, generated from devices.def.\n"
	  "   SPDX-License-Identifier: BSD-2-Clause  */\n\n",
	  subject, id);
}

static void
print_interrupt (const char *name, int vector, const char *enabler, int bit)
{
  printf ("\n#define C4X_%s_VECTOR %d\n", name, vector);
  printf ("#define C4X_%s_HANDLER c_int%02d\n", name, vector);
  if (strcmp (enabler, "NONE") != 0)
    printf ("#define C4X_%s_%s 0x%xU\n", enabler, name, 1U << bit);
}

static void
print_header (const struct device *device)
{
  print_banner ("The memory, peripherals and interrupts of the ", device->id);
  printf ("#ifndef _C4X_C%d_H\n#define _C4X_C%d_H\n\n", device->cpu,
	  device->cpu);
  printf ("#include <c4x/peripherals.h>\n#include <c4x/startup.h>\n\n");

#define C4X_REGION(set, name, kind, origin, length)                           \
  if ((set) &device->bit)                                                     \
    printf ("#define C4X_%s_ORIGIN %sU\n#define C4X_%s_LENGTH %sU\n", #name,  \
	    #origin, #name, #length);
#include "devices.def"

  printf ("\n");
#define C4X_PERIPHERAL(set, name, kind, base)                                 \
  if ((set) &device->bit)                                                     \
    printf ("#define C4X_%s ((volatile struct %s *) %s)\n", #name, #kind,     \
	    #base);
#define C4X_INTERRUPT(set, name, vector, enabler, enable_bit)                 \
  if ((set) &device->bit)                                                     \
    print_interrupt (#name, vector, #enabler, enable_bit);
#include "devices.def"

  printf ("\n#endif\n");
}

static void
print_selector (void)
{
  print_banner ("The header of the device being compiled for", "");
  for (int i = 0; i < DEVICE_COUNT; i++)
    printf ("#%s defined _TMS320C%d\n#include <c4x/c%d.h>\n",
	    i ? "elif" : "if", devices[i].cpu, devices[i].cpu);
  printf ("#endif\n");
}

static void
print_memory (const struct device *device)
{
  print_banner ("The on-chip memory of the ", device->id);
  printf ("MEMORY\n{\n");

  int blocks = 0;
#define C4X_REGION(set, name, kind, origin, length)                           \
  if ((set) &device->bit && strcmp (#kind, "ON_CHIP") == 0)                   \
    {                                                                         \
      printf ("  %s : ORIGIN = %s, LENGTH = %s\n", #name, #origin, #length);  \
      blocks++;                                                               \
    }
#include "devices.def"

  for (; blocks < RAM_BLOCKS; blocks++)
    printf ("  RAM%d : ORIGIN = 0, LENGTH = 0\n", blocks);
  printf ("}\n");
}

enum vectors_kind
{
  FIXED,
  BRANCHES,
  MOVABLE
};

static void
print_vectors (enum vectors_kind kind, unsigned address)
{
  static const char *const symbols[] = { [FIXED] = "vectors",
					 [BRANCHES] = "vector_branches",
					 [MOVABLE] = "vector_pointer" };

  printf ("EXTERN (___c4x_%s)\n\nSECTIONS\n{\n", symbols[kind]);
  if (kind == MOVABLE)
    printf ("  .vectors : { KEEP (*(.vectors)) } > RAM\n");
  else
    printf ("  .vectors 0x%x : { KEEP (*(.vectors)) }\n", address);
  printf ("}\n\n");
}

static void
print_ram (const struct device *device)
{
  print_banner ("A program in RAM on the ", device->id);
#define C4X_RAM_VECTORS(set, kind, address)                                   \
  if ((set) &device->bit)                                                     \
    print_vectors (kind, address);
#include "devices.def"
  printf ("INCLUDE ldscripts/ram.ld\n");
}

int
main (int argc, char **argv)
{
  const struct device *device = NULL;
  for (int i = 0; argc == 3 && i < DEVICE_COUNT; i++)
    if (devices[i].cpu == atoi (argv[2]))
      device = &devices[i];

  if (argc == 2 && strcmp (argv[1], "selector") == 0)
    print_selector ();
  else if (device && strcmp (argv[1], "header") == 0)
    print_header (device);
  else if (device && strcmp (argv[1], "memory") == 0)
    print_memory (device);
  else if (device && strcmp (argv[1], "ram") == 0)
    print_ram (device);
  else
    {
      fputs ("usage: describe-device selector | header CPU | memory CPU "
	     "| ram CPU\n",
	     stderr);
      return EXIT_FAILURE;
    }
  return fclose (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
