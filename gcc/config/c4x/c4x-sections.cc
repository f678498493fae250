/* Choice of sections on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Besides TI's classic .text, .data, .const and .bss there is .fzero.  Like
   .bss it takes no room in the image, but start-up fills it with the float
   0.0, which is not a zero word.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"
#include "cgraph.h"
#include "fold-const.h"
#include "stringpool.h"
#include "attribs.h"
#include "output.h"
#include "varasm.h"

/* The names of the sections for one kind of contents.  */

struct section_family
{
  /* The shared section, and the prefix of those that hold one object.  */
  const char *name;
  /* The prefix of those of which the linker keeps one copy.  */
  const char *linkonce_name;
};

static const section_family text_family = { ".text", ".gnu.linkonce.t" };
static const section_family data_family = { ".data", ".gnu.linkonce.d" };
static const section_family const_family = { ".const", ".gnu.linkonce.r" };
static const section_family bss_family = { ".bss", ".gnu.linkonce.b" };
static const section_family fzero_family = { ".fzero", ".gnu.linkonce.z" };

/* Stands for every section of fzero_family.  */
static GTY (()) section *fzero_section;

/* The number of literals that have been given a section of their own.  */
static GTY (()) unsigned int literal_section_count;

/* Return the name of the section of FAMILY that belongs to DECL alone.  */

static const char *
unique_section_name (const section_family &family, tree decl)
{
  const char *prefix
      = DECL_ONE_ONLY (decl) ? family.linkonce_name : family.name;
  const char *name = targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (decl)));
  return ggc_strdup (ACONCAT ((prefix, ".", name, NULL)));
}

/* Return the section of FAMILY that belongs to DECL alone, with FLAGS.  */

static section *
get_unique_section (const section_family &family, tree decl,
		    unsigned int flags)
{
  if (DECL_ONE_ONLY (decl))
    flags |= SECTION_LINKONCE;
  return get_section (unique_section_name (family, decl), flags, decl);
}

/* Return the number of words that the initializer INIT sets to the
   single-precision 0.0.  */

static HOST_WIDE_INT
count_float_zeros (tree init)
{
  if (TREE_CODE (init) == REAL_CST || TREE_CODE (init) == COMPLEX_CST
      || TREE_CODE (init) == VECTOR_CST)
    return (element_mode (init) == QFmode && real_zerop (init)
		? int_size_in_bytes (TREE_TYPE (init))
		: 0);
  if (TREE_CODE (init) != CONSTRUCTOR)
    return 0;

  HOST_WIDE_INT count = 0;
  unsigned int i;
  tree index, value;
  FOR_EACH_CONSTRUCTOR_ELT (CONSTRUCTOR_ELTS (init), i, index, value)
    {
      HOST_WIDE_INT each = value ? count_float_zeros (value) : 0;
      if (each == 0)
	break;
      if (index && TREE_CODE (index) == RANGE_EXPR)
	each *= (tree_to_shwi (TREE_OPERAND (index, 1))
		 - tree_to_shwi (TREE_OPERAND (index, 0)) + 1);
      count += each;
    }
  return count;
}

/* Return true if DECL belongs in .fzero.  TI's linker would not fill that
   section.  */

static bool
fzero_decl_p (tree decl)
{
  if (!VAR_P (decl) || TREE_READONLY (decl) || DECL_PERSISTENT_P (decl)
      || !DECL_INITIAL (decl) || !flag_zero_initialized_in_bss || TARGET_TI)
    return false;

  HOST_WIDE_INT count = count_float_zeros (DECL_INITIAL (decl));
  return count > 0 && compare_tree_int (DECL_SIZE_UNIT (decl), count) == 0;
}

/* Define NAME as SIZE_WORDS words, aligned to ALIGN_BITS, in SECT, which has
   no contents.  */

static void
reserve_space (FILE *file, section *sect, const char *name,
	       unsigned HOST_WIDE_INT size_words, unsigned int align_bits)
{
  switch_to_section (sect);
  assemble_align (align_bits);
  ASM_OUTPUT_LABEL (file, name);
  ASM_OUTPUT_SKIP (file, MAX (size_words, 1));
}

/* The noswitch_section_callback of fzero_section.  */

static bool
output_fzero_variable (tree decl, const char *name,
		       unsigned HOST_WIDE_INT size_words,
		       unsigned HOST_WIDE_INT)
{
  const unsigned int flags = SECTION_WRITE | SECTION_BSS;
  section *sect = (flag_data_sections || DECL_ONE_ONLY (decl)
		       ? get_unique_section (fzero_family, decl, flags)
		       : get_section (fzero_family.name, flags, NULL_TREE));
  reserve_space (asm_out_file, sect, name, size_words, DECL_ALIGN (decl));
  return true;
}

/* Implement ASM_OUTPUT_ALIGNED_BSS and ASM_OUTPUT_ALIGNED_LOCAL.  TI's
   assembler cannot switch to .bss, nor align within it.  */

void
c4x_output_bss (FILE *file, const char *name,
		unsigned HOST_WIDE_INT size_words, unsigned int align_bits)
{
  if (!TARGET_TI)
    reserve_space (file, get_named_section (NULL_TREE, bss_family.name, 0),
		   name, size_words, align_bits);
  else if (align_bits > BITS_PER_UNIT)
    reserve_space (file, data_section, name, size_words, align_bits);
  else
    {
      fputs ("\t.bss\t", file);
      assemble_name (file, name);
      asm_fprintf (file, ",%wu\n", MAX (size_words, 1));
    }
}

/* Implement ASM_OUTPUT_ALIGNED_COMMON.  TI's assembler has no commons.  */

void
c4x_output_common (FILE *file, const char *name,
		   unsigned HOST_WIDE_INT size_words, unsigned int align_bits)
{
  if (TARGET_TI)
    {
      targetm.asm_out.globalize_label (file, name);
      c4x_output_bss (file, name, size_words, align_bits);
      return;
    }

  fputs ("\t.comm\t", file);
  assemble_name (file, name);
  asm_fprintf (file, ",%wu,%u\n", MAX (size_words, 1),
	       align_bits / BITS_PER_UNIT);
}

/* Implement TARGET_ASM_INIT_SECTIONS.  */

void
c4x_asm_init_sections (void)
{
  fzero_section = get_noswitch_section (SECTION_WRITE | SECTION_BSS,
					output_fzero_variable);

  /* Users' linker scripts name only the classic sections.  */
  exception_section = readonly_data_section;
}

/* Implement TARGET_ASM_NAMED_SECTION.  */

void
c4x_asm_named_section (const char *name, unsigned int flags, tree)
{
  if (TARGET_TI && !(flags & SECTION_DEBUG))
    {
      fprintf (asm_out_file, "\t.sect\t\"%s\"\n", name);
      return;
    }

  char kind = (flags & SECTION_CODE    ? 'x'
	       : flags & SECTION_BSS   ? 'b'
	       : flags & SECTION_WRITE ? 'w'
				       : 'r');
  fprintf (asm_out_file, "\t.section\t%s,\"%c\"\n", name, kind);
  if (flags & SECTION_LINKONCE)
    fputs ("\t.linkonce\tdiscard\n", asm_out_file);
}

/* Implement TARGET_ASM_SELECT_SECTION.  */

section *
c4x_asm_select_section (tree exp, int reloc, unsigned HOST_WIDE_INT)
{
  if (fzero_decl_p (exp))
    return fzero_section;
  if (VAR_P (exp) && DECL_NOINIT_P (exp))
    return get_named_section (exp, ".noinit", reloc);
  if (VAR_P (exp) && DECL_PERSISTENT_P (exp))
    return get_named_section (exp, ".persistent", reloc);
  if (!decl_readonly_section (exp, reloc))
    return data_section;
  if (!flag_data_sections)
    return readonly_data_section;

  /* A literal: let the linker drop it with the last function to use it.  */
  char name[32];
  sprintf (name, "%s.%u", const_family.name, literal_section_count++);
  return get_section (name, 0, NULL_TREE);
}

/* Implement TARGET_ASM_UNIQUE_SECTION.  */

void
c4x_asm_unique_section (tree decl, int reloc)
{
  /* Generic code allows only zero words in a named section without
     contents, so output_fzero_variable names these.  */
  if (fzero_decl_p (decl))
    return;

  if (VAR_P (decl) && (DECL_NOINIT_P (decl) || DECL_PERSISTENT_P (decl)))
    return;

  const section_family &family
      = (TREE_CODE (decl) == FUNCTION_DECL     ? text_family
	 : decl_readonly_section (decl, reloc) ? const_family
	 : bss_initializer_p (decl)	       ? bss_family
					       : data_family);
  set_decl_section_name (decl, unique_section_name (family, decl));
}

/* Implement TARGET_ASM_FUNCTION_SECTION.  With a cache of two or four short
   segments, nothing is gained by grouping hot or cold functions.  */

section *
c4x_asm_function_section (tree, enum node_frequency, bool, bool)
{
  return NULL;
}

/* Implement TARGET_ASM_FUNCTION_RODATA_SECTION.  The jump tables and the
   constant pool of a function that the linker may drop must go with it, or
   they would keep alive all that they refer to.  */

section *
c4x_asm_function_rodata_section (tree decl, bool)
{
  if (decl && (DECL_ONE_ONLY (decl) || flag_function_sections))
    return get_unique_section (const_family, decl, 0);
  return readonly_data_section;
}

/* Implement TARGET_ASM_SELECT_RTX_SECTION.  */

section *
c4x_asm_select_rtx_section (machine_mode mode, rtx x, unsigned HOST_WIDE_INT)
{
  /* Such a constant is in the pool that all functions share.  */
  if (targetm.use_blocks_for_constant_p (mode, x))
    return readonly_data_section;
  return c4x_asm_function_rodata_section (current_function_decl, false);
}

#include "gt-c4x-sections.h"
