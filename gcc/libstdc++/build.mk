# Build the C++ library.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# As with newlib, upstream's configure would take longer than compiling, to
# learn what configuration.h says.  So library.mk compiles the sources directly.

components += libstdcxx

libstdcxx_upstream = $(src)/gcc/libstdc++-v3
libstdcxx_own = $(srcdir)/gcc/libstdc++
libstdcxx_include = $(sysroot)/include/c++/$(gcc_version)

libstdcxx_paths = own=$(libstdcxx_own) upstream=$(libstdcxx_upstream) \
  include=$(libstdcxx_include)

.PHONY: libstdcxx-headers
libstdcxx-headers: source-gcc $(base)
	$(call logged,stage,libstdcxx-headers) $(MAKE) $(libstdcxx_paths) \
	  -f $(libstdcxx_own)/headers.mk stage='$(stage)'

$(stamps)/target-cxx: $(target_tools) gcc
	cat $(target_tools) $(toolchain)/libexec/gcc/c4x/*/cc1plus | cksum \
	  | $(update_stamp)

# Every multilib gets what the language, containers and strings need.  Streams
# and the rest, which are slow to build, go to those that configure chose.
.PHONY: $(multilibs:%=stage-libstdcxx-%)
$(multilibs:%=stage-libstdcxx-%): stage-libstdcxx-%: libstdcxx-headers \
  newlib-headers $(stamps)/target-cxx
	mkdir -p $(obj)/libstdcxx/$*
	$(call logged,build,libstdcxx-$*) $(MAKE) $(libstdcxx_paths) \
	  -C $(obj)/libstdcxx/$* -f $(libstdcxx_own)/library.mk \
	  whole=$(if $(filter $*,$(cxx_multilibs)),yes,no) \
	  tools=$(stamps)/target-cxx CC=$(target_cc) AR=$(target_ar) \
	  warnings='-Wall -Wextra $(werror)' \
	  CFLAGS='$(call multilib_flags,$*) $(target_cflags)'
	$(stage) $(sysroot)/lib$(call multilib_subdir,$*) $(obj)/libstdcxx/$*/*.a

stage-libstdcxx: $(multilibs:%=stage-libstdcxx-%)
