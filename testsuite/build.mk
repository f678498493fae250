# Run the tests against the staged toolchain.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

# SUITES narrows the run, as in: make check SUITES='gas sim/timing.exp'
run_tests = PATH=$(toolchain)/bin:$$PATH C4X_BUILDDIR=$(builddir) \
  $(srcdir)/testsuite/run-tests

.PHONY: check check-full
check: all
	$(run_tests) $(SUITES)

check-full: all
	$(run_tests) --full $(SUITES)
