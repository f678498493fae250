/* Option defaults of the TMS320C3x/C4x that the driver shares.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "common/common-target.h"
#include "common/common-target-def.h"

static const struct default_options c4x_option_optimization_table[] = {
  /* A loop fills or copies a word a cycle, which no call can beat.  */
  { OPT_LEVELS_ALL, OPT_ftree_loop_distribute_patterns, NULL, 0 },
  /* A test of the counter costs a branch on every pass.  */
  { OPT_LEVELS_2_PLUS_SPEED_ONLY, OPT_fsplit_loops, NULL, 1 },
  /* There are no vector registers.  */
  { OPT_LEVELS_ALL, OPT_ftree_loop_vectorize, NULL, 0 },
  { OPT_LEVELS_ALL, OPT_ftree_slp_vectorize, NULL, 0 },
  /* Conditional branches reach only 32K words.  */
  { OPT_LEVELS_ALL, OPT_freorder_blocks_and_partition, NULL, 0 },
  { OPT_LEVELS_NONE, 0, NULL, 0 }
};

#undef TARGET_OPTION_OPTIMIZATION_TABLE
#define TARGET_OPTION_OPTIMIZATION_TABLE c4x_option_optimization_table

#undef TARGET_EXCEPT_UNWIND_INFO
#define TARGET_EXCEPT_UNWIND_INFO sjlj_except_unwind_info

struct gcc_targetm_common targetm_common = TARGETM_COMMON_INITIALIZER;
