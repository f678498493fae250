# The simulator library, the programs built on it, and their tests.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += sim

sim_objects = $(patsubst $(srcdir)/%.c,$(obj)/host/%.o,\
  $(wildcard $(addprefix $(srcdir)/,$1)))
sim_library = $(obj)/host/libc4xsim.a
sim_library_sources = $(foreach part,cpu chip host remote,sim/$(part)/*.c)
sim_libs = -liberty -lm
sim_flags = -D_GNU_SOURCE -DHAVE_DECL_BASENAME=1 -I$(srcdir)/sim
sim_link = $(host_cc) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(sim_libs)
sim_tests = $(patsubst $(srcdir)/testsuite/sim/%.c,$(obj)/sim-tests/%,\
  $(wildcard $(srcdir)/testsuite/sim/*.c))

$(obj)/host/%.o: $(srcdir)/%.c
	$(call say,CC,$*.c)
	mkdir -p $(@D)
	$(host_cc) $(CFLAGS) $(warnings) $(sim_flags) -MMD -MP -MT $@ \
	  -c $< -o $@

# Reading two freshly stored fields as one vector stalls the host.
$(obj)/host/sim/cpu/%.o: sim_flags += -fno-tree-slp-vectorize
$(obj)/host/sim/host/command.o: sim_flags += -DVERSION='"$(version)"'
$(obj)/host/sim/host/command.o: $(srcdir)/VERSION

$(sim_library): $(call sim_objects,$(sim_library_sources))
	rm -f $@
	$(AR) rcs $@ $^

$(obj)/host/c4x-run: $(call sim_objects,sim/run/*.c) $(sim_library)
	$(call say,LINK,$(@F))
	$(sim_link) -lsndfile

$(obj)/host/c4x-load $(obj)/host/c4x-reset: $(obj)/host/c4x-%: \
  $(obj)/host/tools/target/%.o $(obj)/host/tools/target/options.o \
  $(sim_library)
	$(call say,LINK,$(@F))
	$(sim_link)

$(sim_tests): $(obj)/sim-tests/%: $(obj)/host/testsuite/sim/%.o $(sim_library)
	mkdir -p $(@D)
	$(sim_link) -lsndfile

.PHONY: stage-sim check-vectors
stage-sim: $(addprefix $(obj)/host/c4x-,run load reset)
	$(stage_program) $(toolchain)/bin $^

check check-full: $(sim_tests)

check-vectors: $(obj)/sim-tests/vectors
	$< $(if $(VECTORS),$(call quote,$(VECTORS)))

-include $(wildcard $(obj)/host/*/*.d $(obj)/host/*/*/*.d)

include $(srcdir)/crt/monitor/build.mk
