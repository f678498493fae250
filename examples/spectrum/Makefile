# C++ with containers, streams and exceptions.  Try also: make MACHINE=-m40
# SPDX-License-Identifier: BSD-2-Clause

MACHINE = -m30

spectrum.out: spectrum.cc
	c4x-g++ $(MACHINE) -g -Wall -Wextra -O2 -o $@ $^

run: spectrum.out
	c4x-run spectrum.out < signals.txt

clean:
	rm -f spectrum.out

.PHONY: run clean
