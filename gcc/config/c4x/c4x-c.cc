/* Predefined macros, pragmas and C dialect of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "target.h"
#include "c-family/c-common.h"
#include "c-family/c-pragma.h"
#include "c-family/c-target.h"
#include "stringpool.h"
#include "attribs.h"
#include "diagnostic-core.h"
#include "memmodel.h"
#include "tm_p.h"

/* Return the spelling of the token that lies AHEAD tokens on in PFILE, if that
   is a name or an opening parenthesis, and otherwise an empty string.  */

static const char *
peek_spelling (cpp_reader *pfile, int ahead)
{
  const cpp_token *token;
  int index = 0;
  do
    token = cpp_peek_token (pfile, index++);
  while (token->type == CPP_PADDING
	 || (token->type != CPP_EOF && ahead-- > 0));

  if (token->type == CPP_NAME)
    return (const char *) NODE_NAME (token->val.node.node);
  return token->type == CPP_OPEN_PAREN ? "(" : "";
}

/* Decide whether TOKEN, the word "interrupt", is TI's keyword.  It is when
   the rest of a handler's declaration follows.  Elsewhere it remains an
   identifier, and the name of the attribute.  */

static cpp_hashnode *
c4x_macro_to_expand (cpp_reader *pfile, const cpp_token *token)
{
  cpp_hashnode *macro = token->val.node.node;
  const char *next = peek_spelling (pfile, 0);
  for (const char *specifier : { "void", "static", "extern" })
    if (strcmp (next, specifier) == 0)
      return macro;

  bool name_follows = (ISIDST (next[0]) && !startswith (next, "__")
		       && strcmp (next, "asm") != 0);
  return name_follows && *peek_spelling (pfile, 1) == '(' ? macro : NULL;
}

/* Make "interrupt" a macro that c4x_macro_to_expand may leave alone.  */

static void
define_interrupt_keyword (cpp_reader *pfile)
{
  cpp_define (pfile, "interrupt=__attribute__ ((__interrupt__))");
  C_CPP_HASHNODE (get_identifier ("interrupt"))->flags |= NODE_CONDITIONAL;
  cpp_get_callbacks (pfile)->macro_to_expand = c4x_macro_to_expand;
}

/* Implement TARGET_CPU_CPP_BUILTINS.  All but the first two are TI's
   names.  */

void
c4x_cpu_cpp_builtins (cpp_reader *pfile)
{
  int family = c4x_cpu_version / 10;

  cpp_define (pfile, "__c4x__");
  cpp_define (pfile, "__FLT_ROUNDS__=3");

  cpp_define_formatted (pfile, "_C%dx", family);
  cpp_define_formatted (pfile, "_TMS320C%dx", family);
  cpp_define_formatted (pfile, "_C%d", c4x_cpu_version);
  cpp_define_formatted (pfile, "_TMS320C%d", c4x_cpu_version);
  if (!TARGET_SMALL)
    cpp_define (pfile, "_BIGMODEL");
  if (!TARGET_MEMPARM)
    cpp_define (pfile, "_REGPARM");
  if (flag_inline_functions && !flag_no_inline)
    cpp_define (pfile, "_INLINE");
  if (!flag_iso && cpp_get_options (pfile)->lang != CLK_ASM)
    define_interrupt_keyword (pfile);
}

/* One of TI's pragmas.  Each gives an attribute to the function or variable
   that it names.  */

struct ti_pragma
{
  const char *name;
  /* Null if the pragma only tells TI's optimizer what GCC works out.  */
  const char *attribute;
  /* Whether a section name follows the symbol.  */
  bool section_p;
};

static const ti_pragma ti_pragmas[] = {
  { "CODE_SECTION", "section", true },
  { "DATA_SECTION", "section", true },
  { "FUNC_CANNOT_INLINE", "noinline", false },
  { "FUNC_EXT_CALLED", "used", false },
  { "FUNC_IS_PURE", "const", false },
  { "FUNC_IS_SYSTEM", NULL, false },
  { "FUNC_NEVER_RETURNS", "noreturn", false },
  { "FUNC_NO_GLOBAL_ASG", NULL, false },
  { "FUNC_NO_IND_ASG", NULL, false },
  { "INTERRUPT", "interrupt", false },
};

/* Return the list of attributes that pragmas gave NAME before it was declared.
   Keeping it on an identifier of its own lets it survive garbage collection
   and precompiled headers.  */

static tree &
pending_attributes (tree name)
{
  const char *key = ACONCAT (("#pragma ", IDENTIFIER_POINTER (name), NULL));
  return TREE_TYPE (get_identifier (key));
}

/* Give the function or variable called NAME the one attribute in the list
   ATTRIBUTE, now or when it is declared.  */

static void
apply_pragma (tree name, tree attribute)
{
  tree decl = identifier_global_value (name);
  if (decl && VAR_OR_FUNCTION_DECL_P (decl))
    decl_attributes (&decl, attribute, 0);
  else
    {
      tree &pending = pending_attributes (name);
      pending = chainon (attribute, pending);
    }
}

/* Parse the rest of the ti_pragma DATA: (SYMBOL) or (SYMBOL, "SECTION").  */

static void
handle_ti_pragma (cpp_reader *, void *data)
{
  const ti_pragma *pragma = (const ti_pragma *) data;
  tree name, section_name = NULL_TREE, other;
  if (pragma_lex (&other) != CPP_OPEN_PAREN || pragma_lex (&name) != CPP_NAME
      || (pragma->section_p
	  && (pragma_lex (&other) != CPP_COMMA
	      || pragma_lex (&section_name) != CPP_STRING))
      || pragma_lex (&other) != CPP_CLOSE_PAREN)
    {
      /* Ignoring it would misplace an object or break a handler.  */
      error ("expected %<#pragma %s (%s)%>", pragma->name,
	     pragma->section_p ? "name, \"section\"" : "name");
      return;
    }

  /* TI's manual ends these with a semicolon.  */
  cpp_ttype next = pragma_lex (&other);
  if (next != CPP_EOF
      && (next != CPP_SEMICOLON || pragma_lex (&other) != CPP_EOF))
    warning (OPT_Wpragmas, "junk at end of %<#pragma %s%>", pragma->name);

  if (pragma->attribute)
    apply_pragma (name, build_tree_list (get_identifier (pragma->attribute),
					 section_name ? build_tree_list (
					     NULL_TREE, section_name)
						      : NULL_TREE));
}

/* Implement TARGET_INSERT_ATTRIBUTES: add what pragmas have said of DECL.  */

static void
c4x_insert_attributes (tree decl, tree *attributes)
{
  if (!VAR_OR_FUNCTION_DECL_P (decl) || !DECL_NAME (decl)
      || (current_function_decl && !DECL_EXTERNAL (decl))
      || (DECL_CONTEXT (decl) && TYPE_P (DECL_CONTEXT (decl))))
    return;

  *attributes = chainon (copy_list (pending_attributes (DECL_NAME (decl))),
			 *attributes);
  c4x_imply_attributes (decl, attributes);
}

/* Return the real VALUE rounded to single precision.  */

static tree
build_rounding (location_t location, tree value)
{
  enum
  {
#define C4X_BUILTIN(CODE, ...) BUILTIN_##CODE,
#include "c4x-builtins.def"
  };

  tree round = targetm.builtin_decl (BUILTIN_ROUND, true);
  tree argument = fold_convert (TREE_TYPE (TREE_TYPE (round)), value);
  return fold_convert (TREE_TYPE (value),
		       build_call_expr_loc (location, round, 1, argument));
}

/* Implement TARGET_DISCARD_EXCESS_PRECISION.  Constants, variables and the
   results of calls have been rounded already, and a change of sign is exact.  */

static tree
c4x_discard_excess_precision (location_t location, tree value)
{
  tree type = TREE_TYPE (value), inner = tree_strip_nop_conversions (value);
  while (TREE_CODE (inner) == ABS_EXPR || TREE_CODE (inner) == NEGATE_EXPR)
    inner = tree_strip_nop_conversions (TREE_OPERAND (inner, 0));
  if (element_mode (type) != QFmode || !current_function_decl
      || TREE_CONSTANT (inner) || DECL_P (inner) || REFERENCE_CLASS_P (inner)
      || TREE_CODE (inner) == CALL_EXPR)
    return value;
  if (SCALAR_FLOAT_TYPE_P (type))
    return build_rounding (location, value);

  value = save_expr (value);
  return build2 (COMPLEX_EXPR, type,
		 build_rounding (location, build1 (REALPART_EXPR,
						   TREE_TYPE (type), value)),
		 build_rounding (location, build1 (IMAGPART_EXPR,
						   TREE_TYPE (type), value)));
}

/* Implement REGISTER_TARGET_PRAGMAS.  */

void
c4x_register_pragmas ()
{
  targetm.insert_attributes = c4x_insert_attributes;
  targetcm.discard_excess_precision = c4x_discard_excess_precision;
  for (const ti_pragma &pragma : ti_pragmas)
    c_register_pragma_with_expansion_and_data (
	NULL, pragma.name, handle_ti_pragma,
	const_cast<ti_pragma *> (&pragma));
}
