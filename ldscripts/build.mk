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

.SECONDEXPANSION:
stage-ldscripts: $$(device_scripts)
	$(stage) $(sysroot)/lib/ldscripts $(device_scripts) \
	  $(srcdir)/ldscripts/*.ld $(srcdir)/ldscripts/*.x
