# Build the monitor's library for each multilib.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += monitor

monitor_sources = $(wildcard $(srcdir)/crt/monitor/*.[cS])
monitor_libraries = $(multilibs:%=$(obj)/monitor/%/libmonitor.a)

$(monitor_libraries): $(obj)/monitor/%/libmonitor.a: $(monitor_sources) \
  $(wildcard $(srcdir)/crt/monitor/*.h) $(srcdir)/crt/macros.inc \
  $(target_tools)
	$(call say,CC,$@)
	rm -rf $(@D)
	mkdir -p $(@D)
	cd $(@D) && $(target_cc) $(call multilib_flags,$*) $(target_cflags) -Os \
	  -ffile-prefix-map=$(@D)=. -ffreestanding $(warnings) \
	  -c $(monitor_sources)
	$(target_ar) rcs $@ $(@D)/*.o

.PHONY: stage-monitor
stage-monitor: $(monitor_libraries)
	$(foreach multilib,$(multilibs),\
	  $(stage) $(sysroot)/lib$(call multilib_subdir,$(multilib)) \
	    $(obj)/monitor/$(multilib)/libmonitor.a &&) \
	$(stage) $(sysroot)/include/c4x $(srcdir)/crt/monitor/monitor.h
