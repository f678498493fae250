# Build the assembler, the linker and the binary utilities.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += binutils

binutils_configure_flags = --disable-gprof --disable-libctf \
  --disable-plugins --without-debuginfod --without-msgpack \
  --enable-deterministic-archives

binutils_parts = binutils gas ld
# Debian's copy of ld looks for its scripts under libdir.
binutils_make = -C $(obj)/binutils MAKEINFO=true 'libdir=$$(tooldir)/lib'

$(stamps)/binutils.built: $(stamps)/binutils.configured FORCE
	$(call logged,build,binutils) $(MAKE) $(binutils_make) \
	  $(binutils_parts:%=all-%)
	find $(binutils_parts:%=$(obj)/binutils/%) -maxdepth 1 -type f \
	  -perm -u+x -printf '%p %T@\n' | sort | $(update_stamp)

$(stamps)/binutils.staged: $(stamps)/binutils.built $(base)
	$(call logged,stage,binutils) $(MAKE) $(binutils_make) \
	  DESTDIR=$(builddir) $(binutils_parts:%=install-%)
	cd $(sysroot)/lib && rm -rf bfd-plugins ldscripts/c4x.x* ldscripts/tic*
	touch $@

stage-binutils: $(stamps)/binutils.staged
