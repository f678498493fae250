# Build the C and maths libraries.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# newlib's own build system configures a dozen directories for each multilib,
# to learn what include/newlib.h and members.mk already say.  So the sources of
# the patched tree are compiled directly, by library.mk.

components += newlib

newlib_upstream = $(src)/newlib/newlib

$(obj)/newlib/_newlib_version.h: $(srcdir)/newlib/upstream | source-newlib
	mkdir -p $(@D)
	set -- $$(sed -n 's/^version=//p' $< | tr . ' '); sed \
	  -e "s/#undef \(_NEWLIB_VERSION\)$$/#define \1 \"$$1.$$2.$$3\"/" \
	  -e "s/#undef \(__NEWLIB__\)/#define \1 $$1/" \
	  -e "s/#undef \(__NEWLIB_MINOR__\)/#define \1 $$2/" \
	  -e "s/#undef \(__NEWLIB_PATCHLEVEL__\)/#define \1 $$3/" \
	  $(newlib_upstream)/_newlib_version.hin > $@

# Every target library is compiled against these, newlib's own included.
.PHONY: newlib-headers
newlib-headers: source-newlib $(obj)/newlib/_newlib_version.h $(base)
	cd $(newlib_upstream)/libc/include && for dir in . machine sys ssp; do \
	  find $$dir -maxdepth 1 -name '*.h' ! -name '*newlib*' \
	    -exec $(stage) $(sysroot)/include/$$dir {} + || exit; \
	done
	$(stage) $(sysroot)/include $(srcdir)/newlib/include/*.h \
	  $(obj)/newlib/_newlib_version.h
	$(stage) $(sysroot)/include/c4x $(srcdir)/newlib/include/c4x/*.h

.PHONY: $(multilibs:%=stage-newlib-%)
$(multilibs:%=stage-newlib-%): stage-newlib-%: newlib-headers $(target_tools)
	mkdir -p $(obj)/newlib/$*
	$(call logged,build,newlib-$*) $(MAKE) -C $(obj)/newlib/$* \
	  -f $(srcdir)/newlib/library.mk top=$(srcdir) \
	  upstream=$(newlib_upstream) tools=$(target_tools) \
	  CC=$(target_cc) AR=$(target_ar) warnings='$(warnings)' \
	  CFLAGS='$(call multilib_flags,$*) $(target_cflags)'
	$(stage) $(sysroot)/lib$(call multilib_subdir,$*) $(obj)/newlib/$*/*.a

stage-newlib: $(multilibs:%=stage-newlib-%)
	$(stage) $(sysroot)/lib $(srcdir)/newlib/nano.specs
