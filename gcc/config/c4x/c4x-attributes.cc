/* Function attributes of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Return true if DECL has one of TI's names for handlers, c_int00 to
   c_int99.  */

static bool
handler_name_p (const_tree decl)
{
  const char *name = IDENTIFIER_POINTER (DECL_NAME (decl));
  return (startswith (name, "c_int") && ISDIGIT (name[5]) && ISDIGIT (name[6])
	  && name[7] == '\0');
}

/* Add to ATTRIBUTES, which DECL is about to get, those that follow from them
   or from its name.  RETI enables interrupts, so no part of a handler may be
   shared with another function, or become one.  */

void
c4x_imply_attributes (tree decl, tree *attributes)
{
  if (TREE_CODE (decl) != FUNCTION_DECL
      || !(handler_name_p (decl)
	   || lookup_attribute ("interrupt", *attributes)))
    return;

  for (const char *name : { "interrupt", "noinline", "noclone", "no_icf" })
    if (!lookup_attribute (name, *attributes))
      *attributes = tree_cons (get_identifier (name), NULL_TREE, *attributes);
}

bool
c4x_interrupt_function_p (const_tree decl)
{
  return lookup_attribute ("interrupt", DECL_ATTRIBUTES (decl));
}

bool
c4x_naked_function_p (const_tree decl)
{
  return lookup_attribute ("naked", DECL_ATTRIBUTES (decl));
}

static tree
handle_function_attribute (tree *node, tree name, tree, int, bool *ignore)
{
  if (TREE_CODE (*node) != FUNCTION_DECL)
    {
      warning (OPT_Wattributes, "%qE attribute only applies to functions",
	       name);
      *ignore = true;
    }
  return NULL_TREE;
}

/* Only a vector leads to a handler, so the compiler sees no use of it.  */

static tree
handle_interrupt_attribute (tree *node, tree name, tree args, int flags,
			    bool *ignore)
{
  handle_function_attribute (node, name, args, flags, ignore);
  if (!*ignore)
    TREE_USED (*node) = DECL_PRESERVE_P (*node) = 1;
  return NULL_TREE;
}

const attribute_spec c4x_attribute_table[]
    = { { "interrupt", 0, 0, true, false, false, false,
	  handle_interrupt_attribute, NULL },
	{ "naked", 0, 0, true, false, false, false, handle_function_attribute,
	  NULL },
	{ NULL, 0, 0, false, false, false, false, NULL, NULL } };

/* Implement TARGET_EXPAND_TO_RTL_HOOK.  TI's sources often leave a handler's
   type to default to int, so a result draws only a warning.  */

void
c4x_check_function_kind ()
{
  tree decl = current_function_decl;
  if (!c4x_interrupt_function_p (decl))
    return;

  location_t location = DECL_SOURCE_LOCATION (decl);
  if (DECL_ARGUMENTS (decl) || DECL_STATIC_CHAIN (decl))
    error_at (location, "interrupt handler %qD cannot take arguments", decl);
  if (!VOID_TYPE_P (TREE_TYPE (TREE_TYPE (decl))))
    warning_at (location, OPT_Wattributes,
		"the result of interrupt handler %qD is lost", decl);
}

/* Implement TARGET_WARN_FUNC_RETURN.  */

bool
c4x_warn_func_return (tree decl)
{
  return !c4x_naked_function_p (decl);
}

/* Implement TARGET_ALLOCATE_STACK_SLOTS_FOR_ARGS.  */

bool
c4x_allocate_stack_slots_for_args ()
{
  return !c4x_naked_function_p (current_function_decl);
}
