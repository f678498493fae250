/* What an allocated insn does, and what that costs in the pipeline.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_EFFECTS_H
#define GCC_C4X_EFFECTS_H

constexpr reg_mask flags_reg = reg_bit (ST_REGNUM);

struct insn_effects
{
  insn_effects () = default;
  explicit insn_effects (rtx_insn *);

  rtx_insn *insn = NULL;

  /* Every register that is read, and every one that is written.  */
  reg_mask uses = 0, defs = 0;

  /* Those needed early, to form an address.  */
  reg_mask addressed = 0;

  /* Those read or written late, as operands rather than by an address.  */
  reg_mask operands = 0, results = 0;

  rtx loads[2] = {}, stores[2] = {};
  int load_count = 0, store_count = 0;

  /* Whether it is one word that can be moved.  */
  bool plain = false;

  bool is_volatile = false;

  /* How long after the insn its results can form an address.  */
  int address_delay = 2;

  bool must_follow (const insn_effects &, reg_mask ignored = 0) const;
  bool memory_conflict_p (const insn_effects &) const;
  bool harmless_p () const;

private:
  void scan_pattern (rtx);
  void scan_source (rtx);
  void scan_memory (rtx, bool);
};

/* The last instructions issued, which decide whether the next one stalls.  */

class pipeline_state
{
public:
  int stalls (const insn_effects &) const;
  int issue (const insn_effects &);

private:
  void advance ();

  /* The registers that would hold an address up by one and by two cycles.  */
  reg_mask m_busy[2] = {};
  int m_stores = 0;
};

extern reg_mask c4x_reg_mask (const_bitmap);
extern rtx c4x_main_set (const rtx_insn *);
extern bool c4x_valid_pattern_p (rtx);
extern void c4x_forget_location (rtx_insn *);
extern void c4x_replace_pattern (rtx_insn *, rtx);

/* In c4x-flags.cc.  */
extern rtx c4x_flags_set_rtx (void);
extern rtx c4x_with_flags (rtx);
extern rtx *c4x_flags_test (rtx_insn *);

/* In c4x-parallel.cc.  */
extern rtx c4x_make_pair (rtx, rtx);

/* In c4x-delay.cc.  */
extern void c4x_fill_delay_slots (void);

#endif /* GCC_C4X_EFFECTS_H */
