/* A schedule for the passes of an inner loop, with its registers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_KERNEL_H
#define GCC_C4X_KERNEL_H

#include "c4x-loop-graph.h"
#include "c4x-walk.h"

/* Where an instruction finds an operand.  */

enum operand_form : unsigned char
{
  in_register,

  /* The word that a load would have fetched; or, for an invariant, a copy in a
     table on the stack.  */
  in_memory,
  as_immediate
};

/* Stands for the operand number in a load's or store's own access.  */
const int own_access = max_operands;

const int max_pointer_copies = 3;

/* The free choices, from which a kernel follows.  */

struct kernel_choices
{
  struct for_node
  {
    unsigned char priority;

    /* Whether it runs a pass ahead of the others.  */
    bool early;

    /* Whether it keeps an instruction to itself.  */
    bool alone;
    operand_form form[max_operands];

    /* Which of the stream's pointers each access uses.  */
    unsigned char pointer[max_operands + 1];
  };

  for_node nodes[max_nodes + max_operands];

  /* Constants for the index registers that no variable step needs.  */
  distance index_constants[2];

  /* Whether a test before the loop may stand in for keeping order.  */
  bool test_overlap;
};

/* What the surroundings of a loop offer and charge.  */

struct kernel_setting
{
  reg_mask available;

  /* The passes to expect each time the loop is entered.  */
  int passes;

  /* Whether the loop is known to make more than one pass.  */
  bool repeats;

  /* Whether an outer loop spreads the cost of what is done once.  */
  bool nested;
};

/* One instruction: a node, or two.  */

struct kernel_slot
{
  int node[2];
};

struct kernel_pointer
{
  /* The stream, or -1 for the table.  */
  int stream;
  int copy;
  int regno;
  pointer_walk walk;

  /* The node and operand number of each step of WALK.  */
  std::vector<std::pair<int, int>> users;
};

class kernel
{
public:
  kernel (const loop_graph &graph, const kernel_setting &setting)
      : graph (graph), setting (setting)
  {
  }

  /* Costs are in tenths of a cycle for one run of the loop.  */
  static const int impossible = INT_MAX / 2;
  int evaluate (const kernel_choices &, int);

  bool early_p (int node) const { return choices->nodes[node].early; }

  operand_form form (int node, int operand) const
  {
    return choices->nodes[node].form[operand];
  }

  const loop_graph &graph;
  const kernel_setting &setting;

  /* What the last evaluation found.  */
  const kernel_choices *choices = NULL;
  std::vector<kernel_slot> slots;
  std::vector<kernel_pointer> pointers;
  std::vector<int> table;
  std::vector<memory_order> tests;
  distance indexes[2] = {};
  reg_mask used = 0;
  int cycles = 0;

  /* Whether every value has a register.  */
  bool complete = false;

  /* The register of each node, then of each invariant, or -1.  */
  std::vector<int> regnos;

  /* Whether there are nodes in both stages, and if so whether the kernel can
     make the first pass too, by adding zeros.  */
  bool overlapped = false, starts_with_zeros = false;

private:
  struct access
  {
    int node, origin;
  };

  bool find_forms ();
  bool require (int, int, int, bool);
  bool find_dependences ();
  bool pairable_p (int, int) const;
  bool schedule ();
  void note_access (int, int, int, bool);
  void find_lifetimes ();
  int plan_pointers ();
  bool overwrite (int, unsigned int);
  int assign_registers ();
  void find_tests ();
  bool zero_start_p () const;
  int setup_cost () const;
  int leader (int) const;
  bool dies_p (int, int) const;

  walk_memo m_walks;
  small_set m_active = 0;
  std::vector<access> m_accesses;
  int m_reads[max_nodes + max_operands] = {};
  bool m_has_immediate[max_nodes + max_operands] = {};
  int m_slot_of[max_nodes + max_operands] = {};

  /* The nodes that must come in an earlier instruction, and those that may
     also share one.  */
  small_set m_before[max_nodes + max_operands] = {};
  small_set m_not_after[max_nodes + max_operands] = {};

  /* For each value: the instructions after which it is live, the registers
     that it may have, and a value whose register it shares.  */
  std::vector<small_set> m_live;
  std::vector<reg_mask> m_allowed;
  std::vector<int> m_shares;
  small_set m_long_access = 0;
};

/* In c4x-kernel-search.cc.  */
extern bool c4x_find_kernel (kernel &, kernel_choices &);

#endif /* GCC_C4X_KERNEL_H */
