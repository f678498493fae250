# Compress a file on the DSP, and read it back with the host's gzip.
# SPDX-License-Identifier: BSD-2-Clause

MACHINE = -m30 -msmall

gzip.out: gzip.c
	c4x-gcc $(MACHINE) -g -Wall -Wextra -O2 -o $@ $^

run: gzip.out
	c4x-run gzip.out < gzip.c > gzip.c.gz
	gzip -dc gzip.c.gz | cmp - gzip.c
	wc -c gzip.c gzip.c.gz

clean:
	rm -f gzip.out gzip.c.gz

.PHONY: run clean
