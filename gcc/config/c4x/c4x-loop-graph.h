/* The data flow of an inner loop, as the pipeliner sees it.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_LOOP_GRAPH_H
#define GCC_C4X_LOOP_GRAPH_H

#include "c4x-parallel.h"

/* A set of nodes, or of the instructions of a schedule.  */
typedef uint64_t small_set;

constexpr small_set
member (int number)
{
  return (small_set) 1 << number;
}

/* A distance in memory.  A step that only an index register can hold counts
   as one of the huge units below, so that one number says it all.  */
typedef HOST_WIDE_INT distance;

constexpr distance
variable_step_unit (int index)
{
  return (distance) 1 << (16 + 8 * index);
}

const int max_nodes = 56;
const int max_operands = 4;

/* The words that one pointer walks through.  */

struct stream
{
  /* At the start of a pass the pointer is BASE, plus INDEX if there is one. */
  rtx base, index;
  distance step;

  /* Whether it wraps around, after ring_length words.  */
  bool circular;
  bool live_out;
};

struct node_operand
{
  /* The node that computes it, or -1 if it is INVARIANT.  */
  int source;

  /* Whether it is that node's result from the previous pass.  */
  bool carried;
  int invariant;

  /* Whether the instruction could hold the invariant itself.  */
  bool immediate;

  /* Its place in the node's pattern.  */
  rtx *place;
};

/* One operation.  Every access to memory is a load or a store of its own.  */

struct loop_node
{
  /* A SET whose destination and operands are to be filled in.  */
  rtx pattern;
  location_t location;
  machine_mode mode;
  pair_half::half_kind kind;
  bool commutative;
  int length;

  int operand_count;
  node_operand operands[max_operands];

  /* If it overwrites an operand, the ones that will do.  */
  unsigned int overwritten;

  /* For a load or store: the original reference, and where that lies.  */
  rtx mem;
  int stream;
  distance offset;

  /* The pseudo that holds the result between passes or after the loop.  */
  rtx reg;
  bool carried, live_out;

  bool load_p () const { return mem && kind == pair_half::load; }
};

/* The access FIRST must come before the access SECOND of the same pass, or of
   the next if CARRIED.  */

struct memory_order
{
  int first, second;
  bool carried;

  /* Whether one test before the loop can show that they never meet.  */
  bool testable;
};

struct loop_invariant
{
  rtx value;
  machine_mode mode;
};

class loop_graph
{
public:
  bool build (class loop *);

  basic_block block;
  std::vector<loop_node> nodes;
  std::vector<stream> streams;
  std::vector<loop_invariant> invariants;
  std::vector<memory_order> orders;

  /* What the units of variable_step_unit stand for.  */
  std::vector<rtx> variable_steps;

  /* The program's own rings have their length in BK already.  It may be as
     little as 1, so their pointers move only a word at a time.  */
  static const int length_in_bk = -1;
  int ring_length = 0;

  /* The jump, preceded by the insns that serve only it.  */
  std::vector<rtx_insn *> control;

  /* The cycles of a pass as the loop stands, without its control.  */
  int plain_cycles = 0;

private:
  struct pointer_state
  {
    rtx reg;
    distance advance;
    bool circular;
  };

  bool separate_control (std::vector<rtx_insn *> &);
  bool find_pointers (const std::vector<rtx_insn *> &);
  pointer_state *pointer (const_rtx);
  bool invariant_p (const_rtx) const;
  bool encode_step (rtx, int, distance *);
  bool locate (loop_node &, rtx);
  bool add_operand (loop_node &, rtx *, machine_mode, rtx_insn *);
  bool add_operands (loop_node &, rtx_insn *);
  bool add_step (pointer_state &, rtx_insn *);
  bool add_insn (rtx_insn *);
  bool close_cycles ();
  void order_accesses (int, int);

  class loop *m_loop;
  std::vector<pointer_state> m_pointers;
  mutable auto_bitmap m_written;

  /* The node that last set each pseudo.  */
  hash_map<rtx, int> m_setter;
};

#endif /* GCC_C4X_LOOP_GRAPH_H */
