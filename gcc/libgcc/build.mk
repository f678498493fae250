# Build libgcc and libgcov for each multilib.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += libgcc

# libgcc finds the compiler's generated headers at ../../gcc.
libgcc_obj = $(obj)/gcc/c4x-$1/libgcc
libgcc_archives = libgcc.a libgcov.a

libgcc_configure_flags = --build=$$($(src)/gcc/config.guess) --host=c4x \
  --target=c4x --disable-multilib --disable-shared --disable-tls \
  CC=$(target_cc) CFLAGS=-O2 CPPFLAGS= LDFLAGS= AR=$(target_ar) \
  RANLIB=$(toolchain)/bin/c4x-ranlib NM=$(toolchain)/bin/c4x-nm

# What configure finds holds for every multilib and every build of the
# compiler, so it runs once and each multilib starts from a copy.
$(stamps)/libgcc.setup-key: source-gcc FORCE
	{ echo $(call quote,$(libgcc_configure_flags)); cd $(src)/gcc/libgcc && \
	  cat configure config.host Makefile.in; } | $(update_stamp)

$(stamps)/libgcc.setup: $(stamps)/libgcc.setup-key $(stamps)/gcc.configured \
  | $(target_tools) newlib-headers
	rm -rf $(call libgcc_obj,setup)
	mkdir -p $(call libgcc_obj,setup)
	cd $(call libgcc_obj,setup) && $(call logged,configure,libgcc) \
	  ../../../../src/gcc/libgcc/configure $(libgcc_configure_flags)
	touch $@

# Upstream's rules notice neither a new compiler nor a changed list of members.
$(multilibs:%=$(stamps)/libgcc-%.fresh): $(stamps)/libgcc-%.fresh: \
  $(stamps)/libgcc.setup $(target_tools) \
  $(wildcard $(srcdir)/gcc/libgcc/config/c4x/t-*)
	rm -rf $(dir $(call libgcc_obj,$*))
	cp -a $(dir $(call libgcc_obj,setup)) $(dir $(call libgcc_obj,$*))
	touch $@

.PHONY: $(multilibs:%=stage-libgcc-%)
$(multilibs:%=stage-libgcc-%): stage-libgcc-%: $(stamps)/libgcc-%.fresh \
  newlib-headers
	$(call logged,build,libgcc-$*) $(MAKE) -C $(call libgcc_obj,$*) \
	  CFLAGS='$(call multilib_flags,$*) $(target_cflags)' $(libgcc_archives)
	$(stage) $(gcc_libdir)$(call multilib_subdir,$*) \
	  $(addprefix $(call libgcc_obj,$*)/,$(libgcc_archives))

stage-libgcc: $(multilibs:%=stage-libgcc-%)
	$(stage) $(gcc_libdir)/include $(src)/gcc/libgcc/gcov.h \
	  $(call libgcc_obj,$(firstword $(multilibs)))/unwind.h
