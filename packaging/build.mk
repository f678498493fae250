# Support for other build systems, installation, and release archives.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

components += packaging

docdir = $(toolchain)/share/doc/c4x-tools

stage-packaging: source-newlib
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
