# Build the debugger.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += gdb

# GDB spends its time waiting for the target, so optimizing it would only
# lengthen the build.
gdb_configure_flags = --disable-libctf --disable-libbacktrace \
  --disable-plugins --disable-source-highlight --disable-tui \
  --disable-unit-tests --without-babeltrace --without-debuginfod \
  --without-expat --without-guile --without-intel-pt --without-lzma \
  --without-python --without-xxhash --with-sysroot= \
  CFLAGS=$(call quote,$(CFLAGS) -O0) CXXFLAGS=$(call quote,$(CXXFLAGS) -O0)

$(stamps)/gdb.built: $(stamps)/gdb.configured FORCE
	$(call logged,build,gdb) $(MAKE) -C $(obj)/gdb MAKEINFO=true all-gdb
	stat -c %y $(obj)/gdb/gdb/gdb | $(update_stamp)

stage-gdb: $(stamps)/gdb.built
	install -C -D $(obj)/gdb/gdb/gdb $(toolchain)/bin/c4x-gdb
