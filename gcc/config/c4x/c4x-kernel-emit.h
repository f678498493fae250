/* Turning the kernel of a pipelined loop into insns.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_KERNEL_EMIT_H
#define GCC_C4X_KERNEL_EMIT_H

#include "c4x-kernel.h"

/* Emits the parts of a pipelined loop into the current sequence.  */

class kernel_emitter
{
public:
  explicit kernel_emitter (const kernel &);

  /* A register or a word of the table that has one value throughout.  */
  struct constant
  {
    rtx place, value;
  };

  std::vector<constant> constants () const;
  rtx emit_address (int stream, rtx base, distance) const;

  /* BASES gives for each stream a register or constant, and how far beyond
     that the stream starts.  */
  void emit_prologue (const std::vector<std::pair<rtx, distance>> &bases);
  void emit_body ();
  void emit_epilogue ();

private:
  enum stages
  {
    early_only,
    late_only,
    both
  };

  bool included_p (int, stages) const;
  rtx reg (int) const;
  void add_to_pointer (const kernel_pointer &, distance) const;
  std::vector<kernel_pointer> walks (stages) const;
  rtx access (const std::vector<kernel_pointer> &, int, int) const;
  rtx instantiate (int, const std::vector<kernel_pointer> &) const;
  void emit_alone (int, rtx) const;
  void emit_pass (const std::vector<kernel_pointer> &, stages) const;

  const kernel &m_kernel;
  const loop_graph &m_graph;
  rtx m_table = NULL_RTX;
  distance m_indexes[2];
};

#endif /* GCC_C4X_KERNEL_EMIT_H */
