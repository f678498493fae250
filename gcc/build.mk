# Build the C and C++ compilers.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += gcc

# The assembler and linker are ours, so configure is given their abilities
# instead of probing whichever ones it finds.  The compiler then comes out the
# same everywhere, and builds beside binutils rather than after it.
gcc_known_tools = gcc_cv_as= gcc_cv_ld= gcc_cv_nm= gcc_cv_objdump= \
  gcc_cv_readelf= gcc_cv_as_leb128=yes gcc_cv_as_weak=yes

gcc_configure_flags = --enable-languages=c,c++ --enable-checking=$(checking) \
  --with-gnu-as --with-gnu-ld --with-native-system-header-dir=/include \
  --without-isl --disable-shared --disable-threads --disable-tls \
  --disable-lto --disable-plugin --disable-analyzer --disable-fixincludes \
  --disable-libcc1 --disable-c++tools --disable-libssp \
  --disable-libquadmath --disable-libstdcxx \
  host_configargs='$(gcc_known_tools)'

# Newlib's headers need no fixing, and its limits.h extends GCC's.
gcc_variables = STMP_FIXINC= LIMITS_H_TEST=true

# Naming the goals leaves out the manuals and the self-tests.
gcc_goals = native gcc-cross g++-cross cpp libgcc-support stmp-int-hdrs
gcc_install_goals = install-common install-driver install-cpp \
  install-gcc-ar install-headers-tar install-lto-wrapper

gcc_version = $(shell cat $(src)/gcc/gcc/BASE-VER)
gcc_libdir = $(toolchain)/lib/gcc/c4x/$(gcc_version)

$(stamps)/gcc.built: $(stamps)/gcc.configured FORCE
	$(call logged,build,gcc) $(MAKE) -C $(obj)/gcc all-gcc \
	  TARGET-gcc='$(gcc_goals) $(gcc_variables)'
	cd $(obj)/gcc/gcc && stat -c '%n %y' cc1 cc1plus xgcc xg++ collect2 \
	  gcov stmp-int-hdrs | $(update_stamp)

$(stamps)/gcc.staged: $(stamps)/gcc.built $(base)
	$(call logged,stage,gcc) $(MAKE) -C $(obj)/gcc all-gcc \
	  DESTDIR=$(builddir) TARGET-gcc='$(gcc_install_goals) $(gcc_variables)'
	install -m 644 $(src)/gcc/gcc/gsyslimits.h \
	  $(gcc_libdir)/include-fixed/syslimits.h
	touch $@

stage-gcc: $(stamps)/gcc.staged

include $(srcdir)/gcc/libgcc/build.mk
include $(srcdir)/gcc/libstdc++/build.mk
