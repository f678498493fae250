# The cycle benchmark.  BASELINE may name a folder of historic output.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

.PHONY: bench
bench: all
	for cpu in 30 40; do \
	  echo "C$$cpu:"; \
	  PATH=$(toolchain)/bin:$$PATH $(srcdir)/bench/run -c $$cpu \
	    $(if $(BASELINE),-b $(call quote,$(BASELINE))) || exit; \
	done
