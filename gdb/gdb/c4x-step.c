/* Breakpoints and stepping on the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The simulator can stop anywhere.  A monitor cannot step, and its breakpoint
   is a CALL, which must not lie in a delay slot, follow RPTS or end a repeat
   block.  There, a step runs through such places.  */

#include "defs.h"
#include "block.h"
#include "c4x-insn.h"
#include "c4x-tdep.h"
#include "gdbcore.h"
#include "regcache.h"
#include "symtab.h"
#include "target.h"

static bool
monitor_p ()
{
  return target_can_do_single_step () == 0;
}

/* Return every address that execution may reach once INSN and whatever it
   controls are done.  */

static std::vector<CORE_ADDR>
successors (const c4x_insn &insn, struct regcache *regcache)
{
  CORE_ADDR target = insn.target;
  if (insn.target_regnum >= 0)
    target = regcache_raw_get_unsigned (regcache, insn.target_regnum);

  switch (insn.flow)
    {
    case c4x_flow::repeat_single:
      return { insn.next () + 1 };

    case c4x_flow::repeat_block:
      return { insn.next () + (target == insn.next ()) };

    case c4x_flow::subroutine_return:
    case c4x_flow::interrupt_return:
      target = read_memory_unsigned_integer (
	  regcache_raw_get_unsigned (regcache, C4X_SP_REGNUM), C4X_WORD_OCTETS,
	  BFD_ENDIAN_LITTLE);
      /* Fall through.  */
    case c4x_flow::jump:
    case c4x_flow::call:
      if (insn.conditional)
	return { target, insn.next () };
      return { target };

    default:
      return { insn.next () };
    }
}

static std::vector<CORE_ADDR>
c4x_software_single_step (struct regcache *regcache)
{
  if (!monitor_p ())
    return {};

  CORE_ADDR pc = regcache_read_pc (regcache);
  c4x_insn insn (
      regcache->arch (), pc,
      read_code_unsigned_integer (pc, C4X_WORD_OCTETS, BFD_ENDIAN_LITTLE));
  std::vector<CORE_ADDR> stops = successors (insn, regcache);
  if (!(regcache_raw_get_unsigned (regcache, C4X_ST_REGNUM) & C4X_ST_RM))
    return stops;

  /* A block of two instructions has no second place to stop at, so that one
     runs to its end.  */
  CORE_ADDR start = regcache_raw_get_unsigned (regcache, C4X_RS_REGNUM);
  CORE_ADDR end = regcache_raw_get_unsigned (regcache, C4X_RE_REGNUM);
  auto last = std::find (stops.begin (), stops.end (), end);
  if (last != stops.end ())
    {
      *last = end + 1;
      if (start != pc && start != end)
	stops.push_back (start);
    }
  return stops;
}

/* Return true if a breakpoint at ADDRESS would spoil INSN, an earlier one.  */

static bool
controls_p (const c4x_insn &insn, CORE_ADDR address)
{
  if (insn.flow == c4x_flow::repeat_single)
    return address == insn.next ();
  return (address < insn.next ()
	  || (insn.flow == c4x_flow::repeat_block && insn.target == address));
}

static CORE_ADDR
c4x_adjust_breakpoint_address (struct gdbarch *gdbarch, CORE_ADDR address)
{
  if (!monitor_p ())
    return address;

  /* In assembly, the last symbol may lie within the repeat block.  */
  const CORE_ADDR longest_block = 1024;
  const symbol *function = find_pc_function (address);
  CORE_ADDR start
      = (function != nullptr ? function->value_block ()->start ()
			     : address - std::min (address, longest_block));

  c4x_code code (gdbarch);
  for (CORE_ADDR earlier = address; earlier-- > start;)
    {
      gdb::optional<c4x_insn> insn = code.at (earlier);
      if (insn.has_value () && controls_p (*insn, address))
	return c4x_adjust_breakpoint_address (gdbarch, address - 1);
    }
  return address;
}

/* No instruction is a breakpoint by convention, so the target must set them.  */

static int
c4x_breakpoint_kind_from_pc (struct gdbarch *, CORE_ADDR *)
{
  return 1;
}

static const gdb_byte *
c4x_sw_breakpoint_from_kind (struct gdbarch *, int, int *size)
{
  *size = 0;
  return nullptr;
}

static int
c4x_memory_insert_breakpoint (struct gdbarch *, struct bp_target_info *)
{
  error (_("The target does not support the Z0 packet."));
}

void
c4x_init_stepping (struct gdbarch *gdbarch)
{
  set_gdbarch_software_single_step (gdbarch, c4x_software_single_step);
  set_gdbarch_adjust_breakpoint_address (gdbarch,
					 c4x_adjust_breakpoint_address);
  set_gdbarch_breakpoint_kind_from_pc (gdbarch, c4x_breakpoint_kind_from_pc);
  set_gdbarch_sw_breakpoint_from_kind (gdbarch, c4x_sw_breakpoint_from_kind);
  set_gdbarch_memory_insert_breakpoint (gdbarch, c4x_memory_insert_breakpoint);
}
