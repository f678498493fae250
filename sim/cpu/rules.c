/* Placement rules that the hardware does not enforce (SPRU031F, 7.1, 7.2
   and 7.4), and the errata that code can avoid.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"
#include "cpu/pipeline.h"

#define REPEAT_REGISTERS (BIT (C4X_RS) | BIT (C4X_RE) | BIT (C4X_RC))

static const char *
broken_slot_rule (const struct pipeline *pipeline, const struct insn *insn)
{
  if (insn->flow)
    return "an instruction in a delay slot must not change the flow";
  if (pipeline->delay == DELAY_REPEAT && (insn->writes & REPEAT_REGISTERS))
    return "a delay slot of RPTBD must not write RS, RE or RC";
  return NULL;
}

static const char *
broken_repeat_rule (const struct c4x_sim *sim, const struct insn *insn)
{
  uint32_t to_end = (REG (sim, RE) - insn->address) & sim->address_mask;
  if (insn->delay && to_end <= DELAY_SLOTS)
    return "the last four words of a repeat block must not hold "
	   "a delayed branch";
  if (to_end == 0 && insn->flow)
    return "the last word of a repeat block must not change the flow";
  if (to_end == 0 && (insn->writes & BIT (C4X_RC)))
    return "the last word of a repeat block must not write RC";
  return NULL;
}

static const char *
broken_interlock_rule (const struct pipeline *pipeline,
		       const struct insn *insn)
{
  if (pipeline->recent & RECENT_IOF)
    return "an interlocked instruction must not come within "
	   "two words of a write to IOF";
  if ((pipeline->recent & RECENT_INTERLOCKED_STORE) && !insn->stores)
    return "LDII, LDFI and SIGI must not directly follow STII or STFI";
  return NULL;
}

/* Annulling cancels only the execute stage.  */
static const char *
annulled_slot_erratum (const struct pipeline *pipeline,
		       const struct insn *insn)
{
  if (insn->traits & TRAIT_MODIFIES)
    return "erratum: an annulled slot still pushes, pops or modifies "
	   "its address register";
  if (insn->writes & BIT (C4X_DP))
    return "erratum: an annulled slot still loads DP";
  if ((insn->traits & TRAIT_COMPARE) && pipeline->slots == DELAY_SLOTS)
    return "erratum: comparing registers in the first annulled slot "
	   "still sets the flags";
  return NULL;
}

static const char *
c4x_erratum (const struct pipeline *pipeline, const struct insn *insn)
{
  if ((insn->traits & TRAIT_CIRCULAR) && (pipeline->recent & RECENT_BK))
    return "erratum: circular addressing within two instructions of "
	   "a write to BK can wrap wrongly";
  if (insn->delay == DELAY_LINK && (pipeline->recent & RECENT_R11))
    return "erratum: LAJ can misbehave directly after a write to R11";
  if (pipeline->delay == DELAY_LINK && pipeline->slots == DELAY_SLOTS
      && (insn->reads & BIT (C4X_R11)))
    return "erratum: R11 may not be ready in the first delay slot of LAJ";
  return pipeline->delay >= DELAY_ANNUL_TAKEN
	     ? annulled_slot_erratum (pipeline, insn)
	     : NULL;
}

const char *
broken_rule (const struct c4x_sim *sim, const struct pipeline *pipeline,
	     const struct insn *insn)
{
  const char *rule = insn->problem;
  if (!rule && pipeline->slots)
    rule = broken_slot_rule (pipeline, insn);
  if (!rule && repeating (sim))
    rule = broken_repeat_rule (sim, insn);
  if (!rule && insn->flow == FLOW_RPTB
      && insn->b->bits < following_address (sim, insn))
    rule = "a repeat block must not end before it starts";
  if (!rule && (insn->traits & TRAIT_AUGMENTED) && sim->chip
      && !has_augmented_operands (sim->chip))
    rule = "this device needs memory operands in a parallel instruction";
  if (!rule && !sim->config.c4x && (insn->traits & TRAIT_INTERLOCKED))
    rule = broken_interlock_rule (pipeline, insn);
  if (!rule && sim->config.c4x && !sim->config.ignore_errata)
    rule = c4x_erratum (pipeline, insn);
  return rule;
}
