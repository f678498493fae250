# Stage the headers of the C++ library.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# build.mk sets own, upstream, include and stage.

.DELETE_ON_ERROR:
.SUFFIXES:

gcc = $(upstream)/..

# One configuration serves every multilib.
bits = $(include)/bits

directories = backward bits debug ext pstl tr1
support_headers = compare cxxabi.h exception initializer_list new typeinfo
support_bits = atomic_lockfree_defines.h cxxabi_forced.h \
  cxxabi_init_exception.h exception.h exception_defines.h exception_ptr.h \
  hash_bytes.h nested_exception.h
c_headers = complex.h fenv.h math.h stdatomic.h stdlib.h tgmath.h
configured_bits = os/newlib/ctype_base.h os/newlib/os_defines.h \
  os/generic/error_constants.h cpu/generic/atomic_word.h \
  cpu/generic/cpu_defines.h cpu/generic/cxxabi_tweaks.h \
  cpu/generic/opt/bits/opt_random.h locale/generic/messages_members.h \
  locale/generic/time_members.h

.PHONY: all
all: $(addprefix $(bits)/,c++config.h basic_file.h c++allocator.h c++io.h \
  c++locale.h gthr.h gthr-default.h)
	cd $(upstream)/include && for dir in $(directories); do \
	  find $$dir -maxdepth 1 -type f ! -name c++config \
	    -exec $(stage) $(include)/$$dir {} + || exit; \
	done
	cd $(upstream)/include && $(stage) $(include) std/* c_global/* \
	  $(c_headers:%=c_compatibility/%) $(support_headers:%=../libsupc++/%)
	$(stage) $(bits) $(support_bits:%=$(upstream)/libsupc++/%)
	$(stage) $(bits) $(configured_bits:%=$(upstream)/config/%) \
	  $(upstream)/include/precompiled/stdc++.h $(own)/include/ctype_inline.h
	$(stage) $(include)/ext \
	  $(upstream)/config/cpu/generic/opt/ext/opt_random.h

$(bits)/c++config.h: $(upstream)/include/bits/c++config \
  $(own)/include/configuration.h $(own)/headers.mk
	mkdir -p $(@D)
	{ sed -E -e 's/define __GLIBCXX__$$/& $(file < $(gcc)/gcc/DATESTAMP)/' \
	    -e 's/define _GLIBCXX_RELEASE$$/& $(basename $(basename $(notdir \
	      $(include))))/' \
	    -e 's/define _GLIBCXX_(INLINE_VERSION|HAVE_ATTRIBUTE_VIS\w+) *$$/& 0/' \
	    -e 's/define _GLIBCXX_(EXTERN_TEMPLATE|USE_\w+_(ABI|NEW))$$/& 1/' \
	    -e 's/define (_GLIBCXX_USE_FLOAT128)/undef \1/' $< && \
	  cat $(own)/include/configuration.h && echo '#endif'; } > $@

$(bits)/basic_file.h: $(upstream)/config/io/basic_file_stdio.h
$(bits)/c++allocator.h: $(upstream)/config/allocator/new_allocator_base.h
$(bits)/c++io.h: $(upstream)/config/io/c_io_stdio.h
$(bits)/c++locale.h: $(upstream)/config/locale/generic/c_locale.h
$(addprefix $(bits)/,basic_file.h c++allocator.h c++io.h c++locale.h):
	install -D -m 644 $< $@

# The macros of libgcc's thread interface must leave the user's name space.
$(bits)/gthr.h: $(gcc)/libgcc/gthr.h
$(bits)/gthr-default.h: $(gcc)/libgcc/gthr-single.h
$(bits)/gthr.h $(bits)/gthr-default.h:
	mkdir -p $(@D)
	sed -E -e 's/\<(GCC_\w+_H|UNUSED|HIDE_EXPORTS|\w+_USE_WEAK)\>/_GLIBCXX_&/g' \
	  -e 's/SUPPORTS_WEAK/__GXX_WEAK__/' $< > $@
