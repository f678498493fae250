# Directories, tools and rule templates for every component's build.mk.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A build.mk adds its name to "components", and defines "stage-NAME", which
# builds the component and copies it into $(toolchain).  The goal NAME runs
# that, unless configure was told to take NAME from another toolchain.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: FORCE
MAKEFLAGS += --no-print-directory

# Our own command-line variables mean other things to upstream's makefiles.
MAKEOVERRIDES =
unexport DESTDIR prefix

version := $(file < $(srcdir)/VERSION)
src = $(builddir)/src
obj = $(builddir)/obj
stamps = $(builddir)/stamps
logs = $(builddir)/logs
toolchain = $(builddir)/toolchain
components :=

# $(stage) DIRECTORY FILE... copies the files that differ; stage_program does
# so for executables.
stage = install -C -m 644 -D -t
stage_program = install -C -m 755 -D -t

quote = '$(subst ','\'',$1)'

# $(call say,VERB,SUBJECT) announces a step; "make V=1" shows its commands.
say = printf '  %-9s %s\n' $1 $(call quote,$(patsubst $(builddir)/%,%,$2))
ifeq ($(V),)
.SILENT:
endif

# $(call logged,VERB,COMPONENT) COMMAND sends the command's output to a log.
logged = $(srcdir)/build-aux/logged $(logs)/$2-$1.log \
  $$(echo $1 | tr a-z A-Z) $2

# COMMAND | $(update_stamp) keys the target to the output of COMMAND, and
# leaves its time alone while that stays the same.
update_stamp = { key=$$(sha256sum); mkdir -p $(@D); \
  [ "$$key" = "$$(cat $@ 2> /dev/null)" ] || echo "$$key" > $@; }

# Host programs.

# Relative paths let builds in different directories share a cache.
export CCACHE_BASEDIR = $(builddir)
export CCACHE_NOHASHDIR = 1

host_cc = $(strip $(ccache) $(CC))
host_cxx = $(strip $(ccache) $(CXX))
warnings = -Wall -Wextra -Wstrict-prototypes -Wmissing-prototypes $(werror)

# Upstream trees.

# The tools find each other relative to where they run.  Configuring them for
# /toolchain and installing with DESTDIR=$(builddir) therefore stages them
# with no trace of either this directory or the final prefix.
upstream_configure_flags = --target=c4x --prefix=/toolchain \
  --with-sysroot=/toolchain/c4x --with-pkgversion='GNU C4x-Tools' \
  --with-system-zlib --without-zstd --disable-nls --disable-werror \
  CC=$(call quote,$(host_cc)) CXX=$(call quote,$(host_cxx)) \
  CFLAGS=$(call quote,$(CFLAGS)) CXXFLAGS=$(call quote,$(CXXFLAGS)) \
  MAKEINFO=true

upstreams = $(foreach source,$(sources),$(firstword $(subst =, ,$(source))))
tarball = $(patsubst $1=%,%,$(filter $1=%,$(sources)))
upstream_tree = $(srcdir)/build-aux/upstream-tree $1 $2 $(src)/$2

# $(stamps)/NAME.configured: $(obj)/NAME is set up with NAME_configure_flags.
$(stamps)/%.configure-key: source-% FORCE
	{ echo $(call quote,$(upstream_configure_flags) $($*_configure_flags)); \
	  $(CC) --version; cat $(src)/$*/.git/c4x/tarball; } | $(update_stamp)

$(stamps)/%.configured: $(stamps)/%.configure-key
	rm -rf $(obj)/$*
	mkdir -p $(obj)/$*
	cd $(obj)/$* && $(call logged,configure,$*) ../../src/$*/configure \
	  $(upstream_configure_flags) $($*_configure_flags)
	touch $@

.PRECIOUS: $(stamps)/%.configure-key $(stamps)/%.configured

# Target libraries.  A multilib is named as its start file is: family (3 or
# 4), memory model (s or b) and argument model (r or m).

target_cc = $(toolchain)/bin/c4x-gcc
target_ar = $(toolchain)/bin/c4x-ar
sysroot = $(toolchain)/c4x

multilib_flags = $(strip $(if $(findstring 3,$1),-m30) \
  $(if $(findstring s,$1),-msmall) $(if $(findstring m,$1),-mmemparm))

# The directory below lib/, with a leading slash unless it is empty.
multilib_subdir = $(if $(findstring 3,$1),/c3x)$(if \
  $(findstring s,$1),/small)$(if $(findstring m,$1),/mem)

# GCC passes only -fdebug-prefix-map on to the assembler.
target_cflags = -O2 -g -ffunction-sections -fdata-sections \
  $(foreach kind,macro debug,-f$(kind)-prefix-map=$(srcdir)=c4x-tools \
    -f$(kind)-prefix-map=$(builddir)=c4x-tools/build)

# Everything that is compiled for the target depends on this stamp, so that a
# new compiler or assembler rebuilds it.
target_tools = $(stamps)/target-tools
$(target_tools): binutils gcc
	{ echo $(call quote,$(target_cflags)); cat $(target_cc) \
	  $(sysroot)/bin/as $(toolchain)/libexec/gcc/c4x/*/cc1; } \
	  | cksum | $(update_stamp)

# What is staged lies on this base: an empty directory, or a copy of the
# toolchain named by --with-toolchain.  A new base has everything staged again.
base = $(stamps)/base-toolchain
$(base): FORCE
	[ -d $(toolchain) ] || { rm -f $@ $@.copied; mkdir -p $(toolchain); }
	$(if $(base_toolchain),find $(base_toolchain)/ -printf '%p %s %C@\n',:) \
	  | $(update_stamp)
ifneq ($(base_toolchain),)
	cmp -s $@ $@.copied || { \
	  cp -a --remove-destination $(base_toolchain)/. $(toolchain) && \
	  cp $@ $@.copied; }
endif
