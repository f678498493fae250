/* Reading TMS320C3x/C4x code, and finding where it goes next.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "c4x-insn.h"
#include "c4x-tdep.h"
#include "exec.h"
#include "inferior.h"
#include "target.h"

/* BR, CALL, RPTB and their delayed forms.  */

void
c4x_insn::decode_long_form (bool c4x, c4x_flow kind)
{
  flow = kind;
  delayed = field (24, 1);
  target = (c4x ? (uint32_t) (next () - delayed + signed_field (24))
		: field (0, 24));
}

/* Bcond, DBcond, CALLcond and their delayed forms.  */

void
c4x_insn::decode_short_form (c4x_flow kind)
{
  flow = kind;
  conditional = field (16, 5) != 0;
  delayed = field (21, 1);
  if (field (25, 1))
    target = (uint32_t) (next () - delayed + signed_field (16));
  else
    target_regnum = field (0, 5);
}

c4x_insn::c4x_insn (struct gdbarch *gdbarch, CORE_ADDR address_,
		    uint32_t word_)
    : address (address_), word (word_)
{
  bool c4x = c4x_family_p (gdbarch);
  switch (field (24, 8))
    {
    case 0x13:
      if (field (23, 1))
	flow = c4x_flow::repeat_single;
      break;
    case 0x60:
    case 0x61:
      decode_long_form (c4x, c4x_flow::jump);
      break;
    case 0x62:
    case 0x63:
      decode_long_form (c4x, c4x_flow::call);
      break;
    case 0x64:
    case 0x65:
      decode_long_form (c4x, c4x_flow::repeat_block);
      break;
    case 0x68:
    case 0x6a:
      decode_short_form (c4x_flow::jump);
      annul_if_taken = field (22, 1);
      annul_unless_taken = field (23, 1);
      break;
    case 0x6c:
    case 0x6d:
    case 0x6e:
    case 0x6f:
      decode_short_form (c4x_flow::jump);
      conditional = true;
      break;
    case 0x70:
    case 0x72:
      decode_short_form (c4x_flow::call);
      break;
    case 0x74:
      flow = c4x_flow::trap;
      delayed = field (23, 1);
      break;
    case 0x78:
      flow = (field (23, 1) ? c4x_flow::subroutine_return
			    : c4x_flow::interrupt_return);
      conditional = field (16, 5) != 0;
      delayed = field (21, 1);
      break;
    case 0x79:
      flow = c4x_flow::repeat_block;
      delayed = field (23, 1);
      target_regnum = field (0, 5);
      break;
    }
}

gdb::optional<c4x_insn>
c4x_code::at (CORE_ADDR address)
{
  if (m_words.count (address) == 0)
    {
      const int words_per_read = 32;
      gdb_byte buffer[words_per_read * C4X_WORD_OCTETS];
      ULONGEST count;
      if (exec_read_partial_read_only (buffer, address, words_per_read, &count)
	      != TARGET_XFER_OK
	  && target_xfer_partial (current_inferior ()->top_target (),
				  TARGET_OBJECT_CODE_MEMORY, nullptr, buffer,
				  nullptr, address, words_per_read, &count)
		 != TARGET_XFER_OK)
	return {};
      for (ULONGEST i = 0; i < count; i++)
	m_words[address + i] = bfd_getl32 (buffer + i * C4X_WORD_OCTETS);
    }
  return c4x_insn (m_gdbarch, address, m_words[address]);
}
