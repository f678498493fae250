/* Act on the promise of -mno-aliases.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The option says that no two pointer arguments of a function lead to the same
   word.  That is less than "restrict" says, since either may still lead to a
   variable that the function names.  So this pass marks only the references
   whose address comes from one argument alone, each with that argument's
   number.  The alias oracle tells apart references that are marked
   differently.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "gimple-walk.h"
#include "tree-dfa.h"

namespace {

/* Where a pointer comes from: an argument, counted from 1, or one of these.  */
const int not_yet_known = 0, elsewhere = -1;

struct pointer_origins
{
  /* By the version of the SSA name.  */
  auto_vec<int> origins;
  unsigned short clique;

  int of (tree) const;
  int from_definition (tree) const;
};

int
pointer_origins::of (tree pointer) const
{
  if (TREE_CODE (pointer) == ADDR_EXPR)
    {
      tree object = get_base_address (TREE_OPERAND (pointer, 0));
      return (object && TREE_CODE (object) == MEM_REF
		  ? of (TREE_OPERAND (object, 0))
		  : elsewhere);
    }
  if (TREE_CODE (pointer) != SSA_NAME || !POINTER_TYPE_P (TREE_TYPE (pointer)))
    return elsewhere;
  return origins[SSA_NAME_VERSION (pointer)];
}

/* Return where NAME comes from, given what is known of other names.  */

int
pointer_origins::from_definition (tree name) const
{
  gimple *definition = SSA_NAME_DEF_STMT (name);
  if (SSA_NAME_IS_DEFAULT_DEF (name))
    return of (name);

  if (gphi *phi = dyn_cast<gphi *> (definition))
    {
      int common = not_yet_known;
      for (unsigned int i = 0; i < gimple_phi_num_args (phi); i++)
	if (int origin = of (gimple_phi_arg_def (phi, i)))
	  common = common && common != origin ? elsewhere : origin;
      return common;
    }

  if (is_gimple_assign (definition)
      && (gimple_assign_single_p (definition)
	  || gimple_assign_cast_p (definition)
	  || gimple_assign_rhs_code (definition) == POINTER_PLUS_EXPR))
    return of (gimple_assign_rhs1 (definition));
  return elsewhere;
}

bool
mark_reference (gimple *, tree base, tree, void *data)
{
  const pointer_origins *pointers = (const pointer_origins *) data;
  if (TREE_CODE (base) == MEM_REF && !MR_DEPENDENCE_CLIQUE (base)
      && pointers->of (TREE_OPERAND (base, 0)) > 0)
    {
      MR_DEPENDENCE_CLIQUE (base) = pointers->clique;
      MR_DEPENDENCE_BASE (base) = pointers->of (TREE_OPERAND (base, 0));
    }
  return false;
}

/* Fill in POINTERS.  Return false if there are not two arguments to tell
   apart.  */

bool
trace_pointers (pointer_origins &pointers)
{
  pointers.origins.safe_grow_cleared (num_ssa_names);
  unsigned int version;
  tree name;
  int arguments = 0;
  FOR_EACH_SSA_NAME (version, name, cfun)
    if (SSA_NAME_IS_DEFAULT_DEF (name))
      {
	bool argument
	    = (POINTER_TYPE_P (TREE_TYPE (name)) && SSA_NAME_VAR (name)
	       && TREE_CODE (SSA_NAME_VAR (name)) == PARM_DECL
	       && !DECL_ARTIFICIAL (SSA_NAME_VAR (name))
	       && arguments < USHRT_MAX);
	pointers.origins[version] = argument ? ++arguments : elsewhere;
      }
  if (arguments < 2)
    return C4X_DECLINE ("there are not two pointer arguments");

  for (bool changed = true; changed;)
    {
      changed = false;
      FOR_EACH_SSA_NAME (version, name, cfun)
	if (POINTER_TYPE_P (TREE_TYPE (name)))
	  {
	    int origin = pointers.from_definition (name);
	    changed |= origin != pointers.origins[version];
	    pointers.origins[version] = origin;
	  }
    }
  return true;
}

unsigned int
mark_references ()
{
  pointer_origins pointers;
  if (!trace_pointers (pointers))
    return 0;

  /* Clique 1 belongs to "restrict".  */
  pointers.clique = cfun->last_clique = MAX (cfun->last_clique, 1) + 1;

  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
      if (!is_gimple_debug (gsi_stmt (gsi)))
	walk_stmt_load_store_ops (gsi_stmt (gsi), &pointers, mark_reference,
				  mark_reference);

  /* The promise holds from one pass of a loop to the next.  The loops are
     found afresh for RTL, so the function remembers that too.  */
  cfun->machine->argument_clique = pointers.clique;
  for (class loop *loop : loops_list (cfun, 0))
    loop->owned_clique = pointers.clique;
  return 0;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_aliases, optimize && !TARGET_ALIASES,
		 mark_references)
