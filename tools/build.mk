# The ROM image converter, and the fronts that take TI's command lines.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += tools

ti_fronts = $(addprefix $(obj)/host/c4x-,ar30 asm30 cl30 lnk30)
ti_objects = $(call sim_objects,tools/ti/*.c tools/hex30/*.c)

# These read command files and find DOS names with the linker's code.
$(ti_objects): sim_flags += -I$(srcdir)/tools -I$(src)/binutils/include
$(ti_objects): | source-binutils

$(ti_fronts): $(obj)/host/c4x-%: $(obj)/host/tools/ti/%.o \
  $(obj)/host/tools/ti/front.o $(sim_library)
	$(call say,LINK,$(@F))
	$(sim_link)

$(obj)/host/c4x-hex30: $(call sim_objects,tools/hex30/*.c tools/ti/front.c) \
  $(sim_library)
	$(call say,LINK,$(@F))
	$(sim_link)

.PHONY: stage-tools
stage-tools: $(ti_fronts) $(obj)/host/c4x-hex30
	$(stage_program) $(toolchain)/bin $^
