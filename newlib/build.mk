# Build the C and maths libraries.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

# Every target library is compiled against these, newlib's own included.
.PHONY: newlib-headers
newlib-headers: source-newlib $(base)
	for dir in . machine sys; do \
	  $(stage) $(sysroot)/include/$$dir \
	    $(src)/newlib/newlib/libc/include/$$dir/*.h || exit; \
	done
