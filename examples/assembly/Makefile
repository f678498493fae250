# Link C with assembly.  Try also: make MACHINE='-m40 -mmemparm'
# SPDX-License-Identifier: BSD-2-Clause

MACHINE = -m30 -msmall

peak.out: main.c peak.S
	c4x-gcc $(MACHINE) -g -Wall -Wextra -O2 -o $@ $^

run: peak.out
	c4x-run peak.out

clean:
	rm -f peak.out

.PHONY: run clean
