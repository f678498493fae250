# Connect the TMS320C3x/C4x emulation to its hooks in ldc4x.c.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

fragment <<EOF
#include "ldc4x.h"

static void
gld${EMULATION_NAME}_before_parse (void)
{
  c4x_before_parse ("${ARCH}");
}

static char *
gld${EMULATION_NAME}_get_script (int *is_file)
{
  return c4x_get_script (is_file);
}
EOF

LDEMUL_BEFORE_PARSE=gld${EMULATION_NAME}_before_parse
LDEMUL_GET_SCRIPT=gld${EMULATION_NAME}_get_script
LDEMUL_RECOGNIZED_FILE=c4x_recognized_file
LDEMUL_PARSE_ARGS=c4x_parse_args
LDEMUL_LIST_OPTIONS=c4x_list_options
LDEMUL_AFTER_PARSE=c4x_after_parse
LDEMUL_AFTER_OPEN=c4x_after_open
LDEMUL_AFTER_CHECK_RELOCS=c4x_after_check_relocs
LDEMUL_BEFORE_PLACE_ORPHANS=c4x_before_place_orphans
LDEMUL_PLACE_ORPHAN=c4x_place_orphan
LDEMUL_BEFORE_ALLOCATION=c4x_before_allocation
LDEMUL_AFTER_ALLOCATION=c4x_after_allocation
