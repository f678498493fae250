/* Load the data page register for the big memory model.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A direct address holds 16 bits, and DP supplies the rest.  Until now such
   addresses have been bare symbols.  This pass makes each name DP, and loads
   DP wherever it is not known to be right already:

	ldiu	@_count,r0			ldp	@_count
	addi	1,r0			=>	ldiu	@_count,r0
	sti	r0,@_count			addi	1,r0
						sti	r0,@_count

   A loop that needs only one page gets it before the loop.  */

#include "c4x-includes.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "c4x-effects.h"

/* Implement TARGET_MD_ASM_ADJUST.  One DP cannot serve all the words that
   inline assembly might reach, so give it addresses in registers.  */

rtx_insn *
c4x_md_asm_adjust (vec<rtx> &, vec<rtx> &, vec<machine_mode> &,
		   vec<const char *> &constraints, vec<rtx> &, HARD_REG_SET &,
		   location_t)
{
  if (TARGET_SMALL)
    return NULL;

  for (const char *&constraint : constraints)
    {
      auto_vec<char, 32> text;
      for (const char *letter = constraint; *letter; letter++)
	{
	  if (*letter == 'g')
	    text.safe_push ('r'), text.safe_push ('i');
	  text.safe_push (strchr ("gmo", *letter) ? 'T' : *letter);
	}
      constraint = ggc_alloc_string (text.address (), text.length ());
    }
  return NULL;
}

/* Return the place of the direct memory operand of INSN, if it has one.  */

static rtx *
direct_operand (rtx_insn *insn)
{
  if (!NONJUMP_INSN_P (insn) || GET_CODE (PATTERN (insn)) == USE
      || GET_CODE (PATTERN (insn)) == CLOBBER)
    return NULL;

  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (iterator, array, &PATTERN (insn), NONCONST)
    if (MEM_P (**iterator) && CONSTANT_P (XEXP (**iterator, 0)))
      return *iterator;
  return NULL;
}

/* Return an address that lies in the same page as ADDRESS, and is the same for
   as many addresses as can be.  An object does not straddle a multiple of its
   alignment if that is at least its size.  */

static rtx
page_representative (rtx address)
{
  rtx symbol, offset;
  split_const (address, &symbol, &offset);
  tree decl
      = CONSTANT_POOL_ADDRESS_P (symbol) ? NULL : SYMBOL_REF_DECL (symbol);
  if (!decl || !VAR_P (decl))
    return address;
  HOST_WIDE_INT alignment = DECL_ALIGN_UNIT (decl);
  return plus_constant (Pmode, symbol, INTVAL (offset) & -alignment);
}

static rtx
page_load (rtx page)
{
  return gen_rtx_SET (gen_rtx_REG (Pmode, DP_REGNUM),
		      gen_rtx_HIGH (Pmode, copy_rtx (page)));
}

static bool
loses_page_p (rtx_insn *insn)
{
  return (NONDEBUG_INSN_P (insn)
	  && (insn_effects (insn).defs & reg_bit (DP_REGNUM)));
}

/* Return the one page that LOOP needs, provided that it keeps DP.  */

static rtx
only_page (const class loop *loop)
{
  basic_block *body = get_loop_body (loop);
  rtx page = NULL_RTX;
  bool single = true;

  for (unsigned int i = 0; single && i < loop->num_nodes; i++)
    {
      rtx_insn *insn;
      FOR_BB_INSNS (body[i], insn)
	{
	  single &= !loses_page_p (insn);
	  if (rtx *mem = direct_operand (insn))
	    {
	      rtx needed = page_representative (XEXP (*mem, 0));
	      single &= !page || rtx_equal_p (page, needed);
	      page = needed;
	    }
	}
    }
  free (body);
  return single ? page : NULL_RTX;
}

/* Load DP before each outermost loop within LOOP that needs only one page.
   Record that page in LOOP_PAGE for the loop's header.  */

static void
load_before_loops (class loop *loop, vec<rtx> &loop_page)
{
  for (loop = loop->inner; loop; loop = loop->next)
    {
      rtx page = only_page (loop);
      edge e;
      edge_iterator iterator;
      FOR_EACH_EDGE (e, iterator, loop->header->preds)
	if (e->flags & EDGE_COMPLEX)
	  page = NULL_RTX;

      if (!page)
	{
	  load_before_loops (loop, loop_page);
	  continue;
	}

      loop_page[loop->header->index] = page;
      FOR_EACH_EDGE (e, iterator, loop->header->preds)
	if (!flow_bb_inside_loop_p (loop, e->src))
	  insert_insn_on_edge (page_load (page), e);
    }
}

/* Return the page that DP holds on every way into BLOCK, given PAGE_AT_END for
   the blocks done so far.  */

static rtx
page_at_start (basic_block block, const vec<rtx> &page_at_end)
{
  rtx page = NULL_RTX;
  edge e;
  edge_iterator iterator;
  FOR_EACH_EDGE (e, iterator, block->preds)
    {
      rtx arriving = page_at_end[e->src->index];
      if (!arriving || (e->flags & EDGE_COMPLEX)
	  || (page && !rtx_equal_p (page, arriving)))
	return NULL_RTX;
      page = arriving;
    }
  return page;
}

/* Serve the direct operands of BLOCK, which starts with DP at PAGE.  Return
   the page at its end.  */

static rtx
load_in_block (basic_block block, rtx page)
{
  rtx_insn *insn;
  FOR_BB_INSNS (block, insn)
    {
      if (rtx *mem = direct_operand (insn))
	{
	  rtx address = XEXP (*mem, 0);
	  rtx needed = page_representative (address);
	  if (!rtx_equal_p (page, needed))
	    emit_insn_before (page_load (needed), insn);
	  page = needed;

	  rtx dp = gen_rtx_REG (Pmode, DP_REGNUM);
	  *mem = replace_equiv_address_nv (
	      *mem, gen_rtx_LO_SUM (Pmode, dp, address));
	  c4x_replace_pattern (insn, PATTERN (insn));
	}
      if (loses_page_p (insn))
	page = NULL_RTX;
    }
  return page;
}

static unsigned int
load_pages ()
{
  auto_vec<rtx> loop_page, page_at_end;
  loop_page.safe_grow_cleared (last_basic_block_for_fn (cfun));
  page_at_end.safe_grow_cleared (last_basic_block_for_fn (cfun));

  if (optimize)
    {
      loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
      load_before_loops (current_loops->tree_root, loop_page);
      loop_optimizer_finalize ();
      free_dominance_info (CDI_DOMINATORS);
    }

  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (
      pre_and_rev_post_order_compute (NULL, order.address (), false));
  for (int index : order)
    {
      basic_block block = BASIC_BLOCK_FOR_FN (cfun, index);
      rtx page = (loop_page[index] ? loop_page[index]
				   : page_at_start (block, page_at_end));
      page_at_end[index] = load_in_block (block, page);
    }

  commit_edge_insertions ();
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_page, !TARGET_SMALL, load_pages)
