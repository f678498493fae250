# Build the start files and the devices' headers.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += crt

crt_start_files = $(multilibs:%=$(obj)/crt/crt0_%.o)

$(crt_start_files): $(obj)/crt/crt0_%.o: $(srcdir)/crt/crt0.S \
  $(srcdir)/crt/macros.inc $(target_tools)
	$(call say,AS,$@)
	mkdir -p $(@D)
	cd $(@D) && $(target_cc) $(call multilib_flags,$*) $(target_cflags) \
	  -c $< -o $@

device_cpus := $(shell awk '/^C4X_DEVICE/ { print $$NF + 0 }' \
  $(srcdir)/crt/devices.def)
device_headers = $(device_cpus:%=$(obj)/crt/c%.h)

$(obj)/crt/describe-device: $(srcdir)/crt/describe-device.c \
  $(srcdir)/crt/devices.def
	$(call say,CC,$@)
	mkdir -p $(@D)
	$(host_cc) $(CFLAGS) $(warnings) $< -o $@

$(device_headers): $(obj)/crt/c%.h: $(obj)/crt/describe-device
	$< header $* > $@

$(obj)/crt/device.h: $(obj)/crt/describe-device
	$< selector > $@

stage-crt: $(crt_start_files) $(device_headers) $(obj)/crt/device.h
	$(stage) $(sysroot)/lib $(crt_start_files)
	$(stage) $(sysroot)/include/c4x $(device_headers) $(obj)/crt/device.h \
	  $(srcdir)/crt/include/c4x/*.h
