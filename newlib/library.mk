# Build libc.a, libc_nano.a and libm.a for one multilib, in this directory.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# build.mk sets top, upstream, tools, warnings, CC, AR and CFLAGS.

.DELETE_ON_ERROR:
.SUFFIXES:

all: libc.a libc_nano.a libm.a

include $(top)/newlib/members.mk

# $(call objects,PATTERN...) names the objects of the repository's sources.
objects = $(patsubst $(top)/%,port/%.o,$(basename $(sort $(wildcard \
  $(addprefix $(top)/,$1)))))

full_objects = $(upstream_stdout_members:%=upstream/%.o) \
  port/newlib/libc/format.o port/newlib/libc/format-real.o
nano_objects = port/newlib/libc/small-stdout.o port/newlib/libc/small-format.o
common_objects = $(upstream_members:%=upstream/%.o) \
  $(filter-out $(full_objects) $(nano_objects), \
    $(call objects,newlib/libc/*.[cS] crt/host/*.[cS] crt/libc/*.[cS]))
libm_objects = $(call objects,newlib/libm/*.[cS]) \
  $(upstream_complex_members:%=upstream/%.o)
all_objects = $(common_objects) $(full_objects) $(nano_objects) $(libm_objects)

libc.a: $(common_objects) $(full_objects)
libc_nano.a: $(common_objects) $(nano_objects)
libm.a: $(libm_objects)

# A directory is newer when it has lost a file.
%.a: $(top)/newlib/members.mk $(top)/newlib/libc $(top)/newlib/libm \
  $(top)/crt/libc $(top)/crt/host
	rm -f $@
	$(AR) qcsD $@ $(filter %.o,$^)

# Without -fno-builtin, GCC would turn a function's body into a call of itself.
compile = $(CC) $(CFLAGS) -fno-builtin -fno-tree-loop-distribute-patterns \
  -MD -MP -c $< -o $@
own_flags = $(warnings) -D_GNU_SOURCE -iquote $(top)/crt \
  -iquote $(top)/newlib/libc -idirafter $(upstream)/libc

# Speed matters in the maths and in loops over characters, and size in the rest.
$(filter-out $(libm_objects) upstream/string/% upstream/search/% \
  $(patsubst %,port/newlib/libc/%.o,bignum compare format parse), \
  $(all_objects)): \
  override CFLAGS += -Os

upstream/%.o: $(upstream)/libc/%.c
	$(compile) $(upstream_defines) -I$(<D)

upstream/%.o: $(upstream)/libm/%.c
	$(compile)

port/%.o: $(top)/%.c
	$(compile) $(own_flags)

port/%.o: $(top)/%.S
	$(compile) $(own_flags)

port/newlib/libc/small-format.o: $(top)/newlib/libc/format.c
	$(compile) $(own_flags) -DSMALL_FORMAT

directories = $(sort $(dir $(all_objects)))
$(directories):
	mkdir -p $@

$(all_objects): $(tools) $(top)/newlib/library.mk | $(directories)

-include $(all_objects:.o=.d)
