/* What an instruction means for the timing and legality of the next ones.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/pipeline.h"

#define AUXILIARY_REGISTERS (0xffu << C4X_AR0)
#define ADDRESS_GROUP                                                         \
  (AUXILIARY_REGISTERS | BIT (C4X_IR0) | BIT (C4X_IR1) | BIT (C4X_BK))

/* Work out what INSN does to those after it (SPRU031F, 8.2.2).  */
void
derive_hazards (const struct c4x_sim *sim, struct insn *insn)
{
  uint32_t written
      = insn->writes & (ADDRESS_GROUP | BIT (C4X_DP) | BIT (C4X_SP));
  bool early = insn->traits & TRAIT_EARLY_LOAD;
  bool ldpk = early && field (insn->word, 28, 23) == 0x3e;
  insn->holds[0] = (ldpk ? 0 : written)
		   | (insn->reads & (AUXILIARY_REGISTERS | BIT (C4X_SP)));
  insn->holds[1] = early ? 0 : written;

  /* The C3x interlocks a whole group at once.  */
  if (!sim->config.c4x && (insn->needs & ADDRESS_GROUP))
    insn->needs |= ADDRESS_GROUP;

  if (sim->config.c4x && (insn->writes & BIT (C4X_BK)))
    insn->recent |= RECENT_BK | RECENT_BK << RECENT_SHIFT;
  if (!sim->config.c4x && (insn->writes & BIT (C4X_IOF)))
    insn->recent |= RECENT_IOF | RECENT_IOF << RECENT_SHIFT;
  if (insn->writes & BIT (C4X_R11))
    insn->recent |= RECENT_R11;

  if (insn->writes & BIT (C4X_BK))
    insn->traits |= TRAIT_SETS_BK;
  if (insn->writes & BIT (C4X_SP))
    insn->traits |= TRAIT_SETS_SP;
  if (insn->flow || (insn->writes & BIT (C4X_RC))
      || (insn->traits & (TRAIT_ILLEGAL | TRAIT_AUGMENTED | TRAIT_INTERLOCKED))
      || (sim->config.c4x && (insn->traits & TRAIT_CIRCULAR)))
    insn->traits |= TRAIT_RULED;
}
