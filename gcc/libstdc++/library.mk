# Build libsupc++.a and libstdc++.a for one multilib, in this directory.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# build.mk sets own, upstream, include, whole, tools, warnings, CC, AR and
# CFLAGS.  Unless "whole" is yes, the two libraries are the same.

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: FORCE

all: libsupc++.a libstdc++.a

include $(own)/members.mk

# An archive knows its members by their last name, which some sources share.
object = $(patsubst %,%.o,$(subst /,-,$(1:src/%=%)))

# The order matters only in that uncatchable.o precedes catchable.o.
core_objects = uncatchable.o catchable.o exception-globals.o hash.o \
  $(call object,$(core_members))
old_facet_objects = $(addprefix cow-,$(call object,$(facet_members)))
other_objects = $(call object,$(other_members)) $(old_facet_objects) \
  cp-demangle.o

libsupc++.a: $(core_objects)
libstdc++.a: $(core_objects) $(if $(filter yes,$(whole)),$(other_objects))

%.a: $(own)/members.mk whole
	rm -f $@
	$(AR) qcsD $@ $(filter %.o,$^)

whole: FORCE
	echo $(whole) | cmp -s - $@ || echo $(whole) > $@

# Templates that matter for speed are compiled with the user's program.  Line
# numbers are enough for a backtrace, and halve the time to build.
common_flags = $(CFLAGS) -Os -g1 -MD -MP -c $< -o $@
compile = $(CC) $(common_flags) -I$(upstream)/libsupc++ \
  -I$(upstream)/../libgcc -I$(upstream)/config/locale/generic -I. \
  $(templates) $(flags)

define upstream_rule
$(call object,$1) $(if $(filter $1,$(facet_members)),cow-$(call object,$1)): \
  %.o: $(upstream)/$1.cc
	$$(compile)
endef
$(foreach member,$(core_members) $(other_members),\
  $(eval $(call upstream_rule,$(member))))

c++98-%.o config-locale-generic-%.o: flags = -std=gnu++98 -Wno-deprecated
cow-config-%.o: flags = -std=gnu++98 -D_GLIBCXX_USE_CXX11_ABI=0
c++11-%.o: flags = -std=gnu++11
c++20-%.o: flags = -std=gnu++20 -include $(own)/src/extern-string.h
c++98-locale_init.o c++98-localename.o c++11-codecvt.o c++11-limits.o: \
  flags = -std=gnu++11 -fchar8_t

# Each instantiation has one home.  Were there a copy in a member about locales,
# the linker might take that, with all its constructors.
templates = -fno-implicit-templates
c++11-hashtable_c++0x.o c++17-memory_resource.o $(old_facet_objects) \
  config-locale-generic-c_locale.o: templates =

# A guarded static or a new-expression must not bring in the unwinder.
libsupc++-guard.o uncatchable.o: flags = -fno-exceptions
libsupc++-new_op.o libsupc++-new_opa.o: flags = -include bits/functexcept.h \
  '-D_GLIBCXX_THROW_OR_ABORT(E)=std::__throw_bad_alloc ()'

%.o: $(own)/src/%.cc
	$(compile) -O2 $(warnings) -I$(own)/../libgcc/config/c4x

cp-demangle.o: $(upstream)/../libiberty/cp-demangle.c
	$(CC) $(common_flags) -I$(upstream)/../include -DIN_GLIBCPP_V3 \
	  -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_LIMITS_H

unwind.h: $(upstream)/../libgcc/unwind-generic.h
	cp $< $@

$(core_objects) $(other_objects): $(tools) $(own)/library.mk | unwind.h

-include $(wildcard *.d)
