# Install the linker scripts.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += ldscripts

device_scripts = $(foreach cpu,$(device_cpus),\
  $(obj)/ldscripts/c$(cpu).ld $(obj)/ldscripts/c$(cpu)-ram.ld)

$(obj)/ldscripts/c%-ram.ld: $(obj)/crt/describe-device
	mkdir -p $(@D)
	$< ram $* > $@

$(obj)/ldscripts/c%.ld: $(obj)/crt/describe-device
	mkdir -p $(@D)
	$< memory $* > $@

# The installed default script is whole, for users to copy.  It has no load
# regions, so that a section moved by -Tdata or its like is loaded in place.
default_script = $(obj)/ldscripts/c4xcoff.x
$(default_script): $(srcdir)/ldscripts/c4xcoff.x $(srcdir)/ldscripts/layout.ld
	mkdir -p $(@D)
	sed -e '/^INCLUDE/d' -e 's/ AT> [A-Z]*//' $^ > $@

.SECONDEXPANSION:
stage-ldscripts: $$(device_scripts) $(default_script)
	$(stage) $(sysroot)/lib/ldscripts $(device_scripts) \
	  $(srcdir)/ldscripts/*.ld $(default_script)
