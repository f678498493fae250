/* The registers of the TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each of R0 to R11 is two raw registers: the low 32 bits, which are an
   integer or a mantissa, and the exponent.  */

#include "defs.h"
#include "c4x-tdep.h"
#include "frame.h"
#include "gdbtypes.h"
#include "regcache.h"
#include "reggroups.h"
#include "ti-float.h"
#include "value.h"

static const int low_extended_count = 8;
static const int extended_count = 12;

/* Return N if REGNUM is RN, and otherwise -1.  */

static int
extended_index (int regnum)
{
  if (regnum < low_extended_count)
    return regnum;
  if (regnum >= C4X_R8_REGNUM && regnum <= C4X_R11_REGNUM)
    return regnum - C4X_R8_REGNUM + low_extended_count;
  return -1;
}

static int
exponent_regnum (int regnum)
{
  return C4X_EXPONENT0_REGNUM + extended_index (regnum);
}

int
c4x_viewed_regnum (int regnum)
{
  for (int first : { C4X_EXPONENT0_REGNUM, C4X_F0_REGNUM, C4X_SINGLE0_REGNUM })
    {
      int index = regnum - first;
      if (index >= 0 && index < extended_count)
	return (index < low_extended_count
		    ? index
		    : index - low_extended_count + C4X_R8_REGNUM);
    }
  return -1;
}

static bool
float_view_p (int regnum)
{
  return regnum >= C4X_F0_REGNUM && regnum < C4X_SINGLE0_REGNUM;
}

static const char *
c4x_register_name (struct gdbarch *gdbarch, int regnum)
{
  static const char *const c3x_names[]
      = { "r0",	 "r1",	"r2",  "r3",  "r4",  "r5",  "r6", "r7",	 "ar0", "ar1",
	  "ar2", "ar3", "ar4", "ar5", "ar6", "ar7", "dp", "ir0", "ir1", "bk",
	  "sp",	 "st",	"ie",  "if",  "iof", "rs",  "re", "rc" };
  static const char *const c4x_control_names[] = { "die", "iie", "iif" };
  static const char *const c4x_names[]
      = { "r8", "r9", "r10", "r11", "pc", "ivtp", "tvtp" };
  static const char *const float_names[extended_count]
      = { "f0", "f1", "f2", "f3", "f4",	 "f5",
	  "f6", "f7", "f8", "f9", "f10", "f11" };
  bool c4x = c4x_family_p (gdbarch);

  if (c4x && regnum > C4X_ST_REGNUM && regnum < C4X_RS_REGNUM)
    return c4x_control_names[regnum - C4X_ST_REGNUM - 1];
  if (regnum < C4X_R8_REGNUM)
    return c3x_names[regnum];
  if (regnum < C4X_EXPONENT0_REGNUM && (c4x || regnum == C4X_PC_REGNUM))
    return c4x_names[regnum - C4X_R8_REGNUM];
  if (float_view_p (regnum)
      && (c4x || regnum - C4X_F0_REGNUM < low_extended_count))
    return float_names[regnum - C4X_F0_REGNUM];
  return regnum == C4X_CYCLES_REGNUM ? "cycles" : "";
}

static struct type *
status_type (struct gdbarch *gdbarch)
{
  static const struct
  {
    int bit;
    const char *name;
    bool c4x_only;
  } flags[] = {
    { 0, "C", false },	      { 1, "V", false },	{ 2, "Z", false },
    { 3, "N", false },	      { 4, "UF", false },	{ 5, "LV", false },
    { 6, "LUF", false },      { 7, "OVM", false },	{ 8, "RM", false },
    { 9, "PCF", true },	      { 10, "CF", false },	{ 11, "CE", false },
    { 12, "CC", false },      { 13, "GIE", false },	{ 14, "PGIE", true },
    { 15, "SET_COND", true }, { 16, "ANALYSIS", true },
  };

  c4x_gdbarch_tdep *tdep = gdbarch_tdep<c4x_gdbarch_tdep> (gdbarch);
  if (tdep->status_type == nullptr)
    {
      tdep->status_type = arch_flags_type (gdbarch, "c4x_status", 32);
      for (const auto &flag : flags)
	if (!flag.c4x_only || c4x_family_p (gdbarch))
	  append_flags_type_flag (tdep->status_type, flag.bit, flag.name);
    }
  return tdep->status_type;
}

static struct type *
c4x_register_type (struct gdbarch *gdbarch, int regnum)
{
  const struct builtin_type *types = builtin_type (gdbarch);

  if (regnum == C4X_PC_REGNUM)
    return types->builtin_func_ptr;
  if (regnum == C4X_SP_REGNUM)
    return types->builtin_data_ptr;
  if (regnum == C4X_ST_REGNUM)
    return status_type (gdbarch);
  if (regnum == C4X_CYCLES_REGNUM)
    return types->builtin_int64;
  if (float_view_p (regnum))
    return types->builtin_long_double;
  if (regnum >= C4X_SINGLE0_REGNUM)
    return types->builtin_float;
  return types->builtin_int32;
}

static int
c4x_cannot_store_register (struct gdbarch *, int regnum)
{
  return regnum == C4X_CYCLES_LOW_REGNUM || regnum == C4X_CYCLES_HIGH_REGNUM;
}

static int
c4x_register_reggroup_p (struct gdbarch *gdbarch, int regnum,
			 const struct reggroup *group)
{
  if (group == save_reggroup || group == restore_reggroup)
    return (regnum < C4X_NUM_RAW_REGS
	    && !c4x_cannot_store_register (gdbarch, regnum));
  if (*c4x_register_name (gdbarch, regnum) == '\0')
    return false;
  if (group == float_reggroup)
    return float_view_p (regnum);
  return group == general_reggroup || group == all_reggroup;
}

static enum register_status
c4x_pseudo_register_read (struct gdbarch *gdbarch, readable_regcache *regcache,
			  int regnum, gdb_byte *buffer)
{
  if (regnum == C4X_CYCLES_REGNUM)
    {
      register_status status
	  = regcache->raw_read (C4X_CYCLES_LOW_REGNUM, buffer);
      if (status != REG_VALID)
	return status;
      return regcache->raw_read (C4X_CYCLES_HIGH_REGNUM,
				 buffer + C4X_WORD_OCTETS);
    }

  int viewed = c4x_viewed_regnum (regnum);
  LONGEST exponent, mantissa;
  if (regcache->raw_read (exponent_regnum (viewed), &exponent) != REG_VALID
      || regcache->raw_read (viewed, &mantissa) != REG_VALID)
    return REG_UNAVAILABLE;

  ti_float number = { (int) exponent, (uint32_t) mantissa };
  number.store (floatformat_from_type (register_type (gdbarch, regnum)),
		buffer);
  return REG_VALID;
}

static void
c4x_pseudo_register_write (struct gdbarch *gdbarch, struct regcache *regcache,
			   int regnum, const gdb_byte *buffer)
{
  if (regnum == C4X_CYCLES_REGNUM)
    error (_("The cycle count cannot be changed."));

  int viewed = c4x_viewed_regnum (regnum);
  ti_float number = ti_float::load (
      floatformat_from_type (register_type (gdbarch, regnum)), buffer);
  regcache_raw_write_signed (regcache, exponent_regnum (viewed),
			     number.exponent);
  regcache_raw_write_unsigned (regcache, viewed, number.mantissa);
}

static int
c4x_dwarf_reg_to_regnum (struct gdbarch *, int number)
{
  return number >= 0 && number <= C4X_PC_REGNUM ? number : -1;
}

/* DWARF has one number for a register, whichever way it is used.  */

static int
c4x_convert_register_p (struct gdbarch *, int regnum, struct type *type)
{
  return (extended_index (regnum) >= 0
	  && check_typedef (type)->code () == TYPE_CODE_FLT);
}

int
c4x_float_view (int regnum, struct type *type)
{
  bool single = check_typedef (type)->length () == C4X_WORD_OCTETS;
  return (single ? C4X_SINGLE0_REGNUM : C4X_F0_REGNUM)
	 + extended_index (regnum);
}

static int
c4x_register_to_value (frame_info_ptr frame, int regnum, struct type *type,
		       gdb_byte *buffer, int *optimized, int *unavailable)
{
  return get_frame_register_bytes (
      frame, c4x_float_view (regnum, type), 0,
      gdb::make_array_view (buffer, check_typedef (type)->length ()),
      optimized, unavailable);
}

/* An inner frame may have saved the register with PUSHF, PUSH or both.  */

static void
c4x_value_to_register (frame_info_ptr frame, int regnum, struct type *type,
		       const gdb_byte *buffer)
{
  ti_float number
      = ti_float::load (floatformat_from_type (check_typedef (type)), buffer);
  gdb_byte word[C4X_WORD_OCTETS];

  bfd_putl32 (number.single (), word);
  put_frame_register (frame, C4X_SINGLE0_REGNUM + extended_index (regnum),
		      word);

  bfd_putl32 (number.mantissa, word);
  if (VALUE_LVAL (get_frame_register_value (frame, regnum)) != not_lval)
    put_frame_register (frame, regnum, word);
}

void
c4x_init_registers (struct gdbarch *gdbarch)
{
  set_gdbarch_num_regs (gdbarch, C4X_NUM_RAW_REGS);
  set_gdbarch_num_pseudo_regs (gdbarch, C4X_NUM_REGS - C4X_NUM_RAW_REGS);
  set_gdbarch_pc_regnum (gdbarch, C4X_PC_REGNUM);
  set_gdbarch_sp_regnum (gdbarch, C4X_SP_REGNUM);
  set_gdbarch_ps_regnum (gdbarch, C4X_ST_REGNUM);
  set_gdbarch_register_name (gdbarch, c4x_register_name);
  set_gdbarch_register_type (gdbarch, c4x_register_type);
  set_gdbarch_register_reggroup_p (gdbarch, c4x_register_reggroup_p);
  set_gdbarch_cannot_store_register (gdbarch, c4x_cannot_store_register);
  set_gdbarch_pseudo_register_read (gdbarch, c4x_pseudo_register_read);
  set_gdbarch_pseudo_register_write (gdbarch, c4x_pseudo_register_write);
  set_gdbarch_dwarf2_reg_to_regnum (gdbarch, c4x_dwarf_reg_to_regnum);
  set_gdbarch_convert_register_p (gdbarch, c4x_convert_register_p);
  set_gdbarch_register_to_value (gdbarch, c4x_register_to_value);
  set_gdbarch_value_to_register (gdbarch, c4x_value_to_register);
}
