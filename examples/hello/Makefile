# Build hello.out for a C30, with the small memory model.
# SPDX-License-Identifier: BSD-2-Clause

hello.out: hello.c
	c4x-gcc -m30 -msmall -g -Wall -O2 -o $@ $^

run: hello.out
	c4x-run hello.out

clean:
	rm -f hello.out

.PHONY: run clean
