/* Calls and results, by the convention of docs/abi.md.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "c4x-tdep.h"
#include "gdbcore.h"
#include "infcall.h"
#include "regcache.h"
#include "value.h"

static const int integer_arg_regnums[]
    = { C4X_AR2_REGNUM, C4X_R2_REGNUM, C4X_R3_REGNUM,
	C4X_RC_REGNUM,	C4X_RS_REGNUM, C4X_RE_REGNUM };
static const int float_arg_count = 2;

static bool
float_p (struct type *type)
{
  return type->code () == TYPE_CODE_FLT;
}

/* Return true if TYPE is never passed or returned in registers.  */

static bool
aggregate_p (struct type *type)
{
  return (type->code () == TYPE_CODE_STRUCT || type->code () == TYPE_CODE_UNION
	  || type->code () == TYPE_CODE_ARRAY
	  || type->code () == TYPE_CODE_COMPLEX
	  || type->code () == TYPE_CODE_METHODPTR);
}

static struct type *
argument_type (struct value *argument)
{
  return check_typedef (value_type (argument));
}

/* Return how many of the COUNT arguments of FUNCTION may go in registers.  */

static int
eligible_count (struct gdbarch *gdbarch, struct value *function, int count)
{
  if (!gdbarch_tdep<c4x_gdbarch_tdep> (gdbarch)->regparm)
    return 0;

  struct type *type = check_typedef (value_type (function));
  if (type->code () == TYPE_CODE_PTR)
    type = check_typedef (type->target_type ());
  if (type->has_varargs () && type->num_fields () > 0)
    return std::min (count, type->num_fields () - 1);
  return count;
}

/* Put the first ELIGIBLE of ARGUMENTS in registers, as far as they fit, and
   return the arguments that are left.  */

static std::vector<value *>
pass_in_registers (struct regcache *regcache,
		   gdb::array_view<value *> arguments, size_t eligible)
{
  int floats = 0;
  for (value *argument : arguments.slice (0, eligible))
    floats += float_p (argument_type (argument));
  const int floats_end = C4X_R2_REGNUM + std::min (floats, float_arg_count);

  std::vector<int> integer_regnums;
  for (int regnum : integer_arg_regnums)
    if (regnum >= floats_end)
      integer_regnums.push_back (regnum);

  std::vector<value *> stacked;
  int next_float = C4X_R2_REGNUM;
  auto next_integer = integer_regnums.begin ();
  for (size_t i = 0; i < arguments.size (); i++)
    {
      struct type *type = argument_type (arguments[i]);
      const gdb_byte *contents = value_contents (arguments[i]).data ();
      if (i >= eligible || aggregate_p (type))
	stacked.push_back (arguments[i]);
      else if (float_p (type) && next_float < floats_end)
	regcache->cooked_write (c4x_float_view (next_float++, type), contents);
      else if (!float_p (type) && type->length () == C4X_WORD_OCTETS
	       && next_integer != integer_regnums.end ())
	regcache->cooked_write (*next_integer++, contents);
      else
	stacked.push_back (arguments[i]);
    }
  return stacked;
}

static CORE_ADDR
c4x_push_dummy_call (struct gdbarch *gdbarch, struct value *function,
		     struct regcache *regcache, CORE_ADDR return_address,
		     int count, struct value **arguments, CORE_ADDR sp,
		     function_call_return_method return_method,
		     CORE_ADDR result_address)
{
  std::vector<value *> stacked
      = pass_in_registers (regcache, gdb::make_array_view (arguments, count),
			   eligible_count (gdbarch, function, count));
  for (; !stacked.empty (); stacked.pop_back ())
    {
      int words = type_length_units (argument_type (stacked.back ()));
      write_memory (sp + 1, value_contents (stacked.back ()).data (), words);
      sp += words;
    }

  if (return_method == return_method_struct)
    regcache_cooked_write_unsigned (regcache, C4X_AR0_REGNUM, result_address);

  /* Compiled code needs wrapping integers and no repeat in progress.  */
  ULONGEST status = regcache_raw_get_unsigned (regcache, C4X_ST_REGNUM);
  regcache_cooked_write_unsigned (regcache, C4X_ST_REGNUM,
				  status & ~(C4X_ST_OVM | C4X_ST_RM));
  regcache_cooked_write_unsigned (regcache, C4X_PENDING_REGNUM, 0);

  write_memory_unsigned_integer (sp + 1, C4X_WORD_OCTETS, BFD_ENDIAN_LITTLE,
				 return_address);
  regcache_cooked_write_unsigned (regcache, C4X_SP_REGNUM, sp + 1);
  return sp;
}

static enum return_value_convention
c4x_return_value (struct gdbarch *, struct value *, struct type *type,
		  struct regcache *regcache, gdb_byte *read,
		  const gdb_byte *write)
{
  type = check_typedef (type);
  int words = type_length_units (type);

  if (aggregate_p (type))
    {
      if (read != nullptr)
	read_memory (regcache_raw_get_unsigned (regcache, C4X_R0_REGNUM), read,
		     words);
      return RETURN_VALUE_ABI_RETURNS_ADDRESS;
    }

  int first = C4X_R0_REGNUM, count = words;
  if (float_p (type))
    {
      first = c4x_float_view (C4X_R0_REGNUM, type);
      count = 1;
    }
  for (int i = 0; i < count; i++)
    {
      if (read != nullptr)
	regcache->cooked_read (first + i, read + i * C4X_WORD_OCTETS);
      if (write != nullptr)
	regcache->cooked_write (first + i, write + i * C4X_WORD_OCTETS);
    }
  return RETURN_VALUE_REGISTER_CONVENTION;
}

/* Any SP will do.  Having this method makes GDB step past the word that SP
   points at, which is in use.  */

static CORE_ADDR
c4x_frame_align (struct gdbarch *, CORE_ADDR sp)
{
  return sp;
}

/* The address for a result goes in AR0, for C++ classes too.  */

static int
c4x_return_in_first_hidden_param_p (struct gdbarch *, struct type *)
{
  return false;
}

/* FRAME is at the entry to longjmp.  A jmp_buf begins with the address.  */

static int
c4x_get_longjmp_target (frame_info_ptr frame, CORE_ADDR *target)
{
  CORE_ADDR buffer;
  if (gdbarch_tdep<c4x_gdbarch_tdep> (get_frame_arch (frame))->regparm)
    buffer = get_frame_register_unsigned (frame, C4X_AR2_REGNUM);
  else
    buffer = get_frame_memory_unsigned (frame, get_frame_sp (frame) - 1,
					C4X_WORD_OCTETS);
  return safe_read_memory_unsigned_integer (buffer, C4X_WORD_OCTETS,
					    BFD_ENDIAN_LITTLE, target);
}

void
c4x_init_calls (struct gdbarch *gdbarch)
{
  set_gdbarch_get_longjmp_target (gdbarch, c4x_get_longjmp_target);
  set_gdbarch_push_dummy_call (gdbarch, c4x_push_dummy_call);
  set_gdbarch_return_value (gdbarch, c4x_return_value);
  set_gdbarch_frame_align (gdbarch, c4x_frame_align);
  set_gdbarch_return_in_first_hidden_param_p (
      gdbarch, c4x_return_in_first_hidden_param_p);
}
