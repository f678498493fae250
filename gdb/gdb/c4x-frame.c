/* Unwinding the stack of the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "arch-utils.h"
#include "c4x-layout.h"
#include "c4x-stack.h"
#include "dwarf2/frame.h"
#include "frame-unwind.h"
#include "frame.h"
#include "gdbtypes.h"
#include "regcache.h"
#include "symtab.h"
#include "ti-float.h"
#include "value.h"

struct c4x_frame_cache
{
  c4x_layout layout;
  CORE_ADDR base;
};

static int
c4x_frame_sniffer (const struct frame_unwind *self, frame_info_ptr frame,
		   void **cache_slot)
{
  CORE_ADDR pc = get_frame_pc (frame);
  gdb::optional<c4x_layout> layout = c4x_find_layout (
      get_frame_arch (frame), pc, get_frame_address_in_block (frame) != pc);
  if (!layout.has_value () || layout->handler != self->interrupts_caller)
    return false;

  uint32_t base = (get_frame_register_unsigned (frame, layout->base_regnum)
		   + layout->base_offset);
  c4x_frame_cache *cache = FRAME_OBSTACK_ZALLOC (c4x_frame_cache);
  *cache = { *layout, base };
  *cache_slot = cache;
  return true;
}

static void
c4x_frame_this_id (frame_info_ptr, void **cache_slot, struct frame_id *id)
{
  auto *cache = (const c4x_frame_cache *) *cache_slot;
  *id = frame_id_build (cache->base, cache->layout.entry);
}

/* Return the caller's REGNUM, which is the register SAVED or a view of it,
   given that SAVED is on the stack as a float.  */

static struct value *
unwind_saved_float (frame_info_ptr frame, const c4x_frame_cache &cache,
		    int regnum, int saved)
{
  CORE_ADDR address = cache.base + cache.layout.saved_float[saved];
  if (regnum >= C4X_SINGLE0_REGNUM)
    return frame_unwind_got_memory (frame, regnum, address);

  ti_float number = ti_float::from_single (
      get_frame_memory_unsigned (frame, address, C4X_WORD_OCTETS));
  if (regnum == saved)
    return frame_unwind_got_constant (frame, regnum, number.mantissa);
  if (regnum < C4X_F0_REGNUM)
    return frame_unwind_got_constant (frame, regnum, number.exponent);

  if (cache.layout.saved[saved] != 0)
    number.mantissa = get_frame_memory_unsigned (
	frame, cache.base + cache.layout.saved[saved], C4X_WORD_OCTETS);
  gdb_byte octets[2 * C4X_WORD_OCTETS];
  number.store (floatformats_ti_extended[BFD_ENDIAN_LITTLE], octets);
  return frame_unwind_got_bytes (frame, regnum, octets);
}

static struct value *
c4x_frame_prev_register (frame_info_ptr frame, void **cache_slot, int regnum)
{
  const c4x_frame_cache &cache = *(const c4x_frame_cache *) *cache_slot;
  const c4x_layout &layout = cache.layout;

  if (regnum == C4X_SP_REGNUM)
    return frame_unwind_got_constant (frame, regnum, cache.base);
  if (regnum == C4X_PENDING_REGNUM || regnum == C4X_PENDING_TARGET_REGNUM)
    return frame_unwind_got_constant (frame, regnum, 0);
  if (regnum <= C4X_PC_REGNUM && layout.saved[regnum] != 0)
    return frame_unwind_got_memory (frame, regnum,
				    cache.base + layout.saved[regnum]);
  if (regnum == C4X_PC_REGNUM)
    return frame_unwind_got_constant (
	frame, regnum,
	get_frame_register_unsigned (frame, layout.return_regnum));

  int saved = regnum < C4X_PC_REGNUM ? regnum : c4x_viewed_regnum (regnum);
  if (saved >= 0 && layout.saved_float[saved] != 0)
    return unwind_saved_float (frame, cache, regnum, saved);

  /* Unlike frame_unwind_got_register, this keeps the place where an inner
     frame saved the register, so that it can be assigned to.  */
  return get_frame_register_value (frame, regnum);
}

static constexpr frame_unwind
make_unwinder (const char *name, bool handler)
{
  return { name,
	   NORMAL_FRAME,
	   default_frame_unwind_stop_reason,
	   c4x_frame_this_id,
	   c4x_frame_prev_register,
	   /*unwind_data=*/nullptr,
	   c4x_frame_sniffer,
	   /*dealloc_cache=*/nullptr,
	   /*prev_arch=*/nullptr,
	   handler };
}

static const frame_unwind function_unwinder
    = make_unwinder ("c4x function", false);
static const frame_unwind handler_unwinder
    = make_unwinder ("c4x interrupt handler", true);

/* A frame that cannot be unwound, such as start-up's, ends the backtrace.  */

static enum unwind_stop_reason
last_frame_stop_reason (frame_info_ptr, void **)
{
  return UNWIND_OUTERMOST;
}

static void
last_frame_this_id (frame_info_ptr frame, void **, struct frame_id *id)
{
  *id = frame_id_build_unavailable_stack (get_frame_func (frame));
}

static struct value *
last_frame_prev_register (frame_info_ptr frame, void **, int regnum)
{
  return frame_unwind_got_optimized (frame, regnum);
}

static const frame_unwind last_unwinder
    = { "c4x outermost",	  NORMAL_FRAME,
	last_frame_stop_reason,	  last_frame_this_id,
	last_frame_prev_register,
	/*unwind_data=*/nullptr,  default_frame_sniffer };

/* Without line numbers, the prologue is the instructions that raise SP, and
   the one that points AR3 at the frame.  */

static CORE_ADDR
c4x_skip_prologue (struct gdbarch *gdbarch, CORE_ADDR pc)
{
  if (find_pc_function (pc) != nullptr)
    if (CORE_ADDR end = skip_prologue_using_sal (gdbarch, pc))
      return std::max (pc, end);

  c4x_code code (gdbarch);
  c4x_stack_state state;
  for (;; pc++)
    {
      gdb::optional<c4x_insn> insn = code.at (pc);
      if (!insn.has_value ())
	return pc;

      c4x_word sp = state.reg (C4X_SP_REGNUM);
      c4x_word fp = state.reg (C4X_AR3_REGNUM);
      state.execute (*insn);
      if (state.reg (C4X_SP_REGNUM).n <= sp.n
	  && (fp == sp || !(state.reg (C4X_AR3_REGNUM) == sp)))
	return pc;
    }
}

void
c4x_init_frames (struct gdbarch *gdbarch)
{
  set_gdbarch_inner_than (gdbarch, core_addr_greaterthan);
  set_gdbarch_skip_prologue (gdbarch, c4x_skip_prologue);

  frame_unwind_append_unwinder (gdbarch, &function_unwinder);
  frame_unwind_append_unwinder (gdbarch, &handler_unwinder);
  dwarf2_append_unwinders (gdbarch);
  frame_unwind_append_unwinder (gdbarch, &last_unwinder);
}
