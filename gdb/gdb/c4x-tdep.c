/* The architecture of the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "c4x-tdep.h"
#include "arch-utils.h"
#include "symtab.h"
#include "ti-float.h"
#include "coff/c4x.h"
#include "coff/internal.h"
#include "libcoff.h"

/* Return true if ABFD passes arguments in registers.  TI's tools do not mark
   their files, and pass on the stack by default.  */

static bool
regparm_p (bfd *abfd)
{
  if (abfd == nullptr || bfd_get_flavour (abfd) != bfd_target_coff_flavour)
    return true;
  return (coff_data (abfd)->flags & F_C4X_REGPARM) != 0;
}

/* COFF's symbols have no sizes.  These two only mark where the stack and the
   heap begin, and should not name every address within them.  */

static void
c4x_coff_make_msymbol_special (int, struct minimal_symbol *symbol)
{
  const char *name = symbol->linkage_name ();
  if (streq (name, "_stack") || streq (name, "_sys_memory"))
    symbol->set_size (0);
}

static void
init_types (struct gdbarch *gdbarch)
{
  set_gdbarch_char_signed (gdbarch, 1);
  set_gdbarch_short_bit (gdbarch, 32);
  set_gdbarch_int_bit (gdbarch, 32);
  set_gdbarch_long_bit (gdbarch, 32);
  set_gdbarch_long_long_bit (gdbarch, 64);
  set_gdbarch_ptr_bit (gdbarch, 32);
  set_gdbarch_wchar_bit (gdbarch, 32);
  set_gdbarch_wchar_signed (gdbarch, 1);

  set_gdbarch_float_bit (gdbarch, 32);
  set_gdbarch_float_format (gdbarch, floatformats_ti_single);
  set_gdbarch_double_bit (gdbarch, 32);
  set_gdbarch_double_format (gdbarch, floatformats_ti_single);
  set_gdbarch_long_double_bit (gdbarch, 64);
  set_gdbarch_long_double_format (gdbarch, floatformats_ti_extended);

  /* Any bit of a function's address may be set.  */
  set_gdbarch_vbit_in_delta (gdbarch, 1);
}

static struct gdbarch *
c4x_gdbarch_init (struct gdbarch_info info, struct gdbarch_list *arches)
{
  bool regparm = regparm_p (info.abfd);
  for (arches = gdbarch_list_lookup_by_info (arches, &info); arches != nullptr;
       arches = gdbarch_list_lookup_by_info (arches->next, &info))
    if (gdbarch_tdep<c4x_gdbarch_tdep> (arches->gdbarch)->regparm == regparm)
      return arches->gdbarch;

  c4x_gdbarch_tdep *tdep = new c4x_gdbarch_tdep;
  tdep->regparm = regparm;
  struct gdbarch *gdbarch = gdbarch_alloc (&info, tdep);

  set_gdbarch_coff_make_msymbol_special (gdbarch,
					 c4x_coff_make_msymbol_special);
  init_types (gdbarch);
  c4x_init_registers (gdbarch);
  c4x_init_frames (gdbarch);
  c4x_init_calls (gdbarch);
  c4x_init_stepping (gdbarch);
  return gdbarch;
}

void _initialize_c4x_tdep ();
void
_initialize_c4x_tdep ()
{
  gdbarch_register (bfd_arch_tic4x, c4x_gdbarch_init);
}
