# Support for other build systems, installation, and release archives.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += packaging

# Files bear this time instead of the build's, so that they are reproducible.
release_time = $(or $(SOURCE_DATE_EPOCH),1798761600)

docdir = $(toolchain)/share/doc/c4x-tools

# These tools' manual pages are their --help.  Debian's GCC has no others.
described_tools = gcc g++ gcov run load reset ar30 asm30 cl30 hex30 lnk30 $(filter gdb,$(upstreams))
man_pages = $(described_tools:%=$(obj)/man/c4x-%.1)

gcc_summary = C compiler
g++_summary = C++ compiler
gcov_summary = coverage reporter
gdb_summary = debugger
run_summary = simulator and program runner
load_summary = program loader
reset_summary = target reset
ar30_summary = archiver with the options of ar30
asm30_summary = assembler with the options of asm30
cl30_summary = compiler with the options of cl30
hex30_summary = ROM image converter
lnk30_summary = linker with the options of lnk30

$(obj)/man/c4x-%.1: $(toolchain)/bin/c4x-%
	mkdir -p $(@D)
	SOURCE_DATE_EPOCH=$(release_time) help2man --no-info --output=$@ \
	  --name='$($*_summary) for the TMS320C3x and C4x' \
	  --source='GNU C4x-Tools $(version)' $<

$(described_tools:%=$(toolchain)/bin/c4x-%): $(filter gdb,$(upstreams)) gcc sim tools ;

stage-packaging: source-newlib $(man_pages)
	$(stage) $(toolchain)/share/man/man1 $(man_pages)
	$(stage) $(toolchain)/share/c4x $(srcdir)/packaging/c4x.cmake
	install -C -m 644 -D $(srcdir)/packaging/c4x.meson \
	  $(toolchain)/share/meson/cross/c4x
	$(stage) $(toolchain)/share/dejagnu/baseboards \
	  $(srcdir)/testsuite/boards/*.exp
	$(stage) $(docdir) $(srcdir)/README $(srcdir)/NEWS $(srcdir)/COPYING* \
	  $(src)/newlib/COPYING.NEWLIB
	$(stage) $(docdir)/docs $(srcdir)/docs/*.md
	rm -rf $(docdir)/examples
	cp -R $(srcdir)/examples $(docdir)

release = c4x-tools-$(version)
make_package = $(call say,PACK,$1); \
  SOURCE_DATE_EPOCH=$(release_time) \
  $(srcdir)/packaging/make-package $(toolchain) $(builddir)/$1

.PHONY: install dist dist-binary dist-deb
install: all
	$(call say,INSTALL,$(DESTDIR)$(prefix))
	$(srcdir)/packaging/install-tree $(toolchain) \
	  $(call quote,$(DESTDIR)$(prefix)) $(call quote,$(program_prefix))

dist:
	$(call say,PACK,$(release).tar.gz)
	git -C $(srcdir) archive --prefix=$(release)/ \
	  -o $(builddir)/$(release).tar.gz HEAD

dist-binary: all
	$(call make_package,$(release)-$(shell $(CC) -dumpmachine).tar.xz)

dist-deb: all
	$(call make_package,c4x-tools_$(version)_$(shell \
	  dpkg --print-architecture).deb)
