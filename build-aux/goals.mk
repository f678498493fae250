# The goals that cover all components.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

built = $(if $(only),$(filter $(only),$(components)),$(components))

.PHONY: all $(components) $(components:%=stage-%)
all: $(components)
$(components): $(base)
$(built): %: stage-%
$(components:%=stage-%): | $(base)

upstream_goals = $(foreach goal,source refresh check-patches,\
  $(upstreams:%=$(goal)-%))
.PHONY: $(upstream_goals) check-patches

.SECONDEXPANSION:
$(upstreams:%=source-%): source-%: $$(call tarball,$$*)
	$(call upstream_tree,prepare,$*) $<

$(foreach name,$(upstreams),\
  $(eval $(call tarball,$(name)): downloaded_component = $(name)))
$(builddir)/downloads/%:
	$(srcdir)/build-aux/download $(downloaded_component) $@ \
	  $(call quote,$(mirror))

$(upstreams:%=refresh-%): refresh-%:
	$(call upstream_tree,refresh,$*)

check-patches: $(upstreams:%=check-patches-%)
$(upstreams:%=check-patches-%): check-patches-%: source-%
	$(call upstream_tree,check,$*)

Makefile: $(srcdir)/Makefile.in $(srcdir)/configure \
  $(wildcard $(srcdir)/*/upstream)
	$(builddir)/config.status

# The upstream trees may hold unexported work, so they outlive "clean".
.PHONY: clean distclean
clean:
	rm -rf $(obj) $(stamps) $(logs) $(toolchain)

distclean: clean
	rm -rf $(src) $(builddir)/config.status Makefile

.PHONY: lint
lint:
	$(srcdir)/build-aux/lint

# Upstream's own files cannot be built with -Werror, so the warnings in ours
# are picked out of the logs of the last build.
.PHONY: check-warnings
check-warnings:
	! grep -ho '^[^ ]*: warning: .*' $(logs)/*-build.log | awk ' \
	  FILENAME != "-" { ours["/" $$1 ":"]; next } \
	  { for (file in ours) if (index ($$1, file)) { print; next } }' \
	  $(wildcard $(src)/*/.git/c4x/links) - | sort -u | grep .
