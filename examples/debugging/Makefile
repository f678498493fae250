# A program to debug.  .vscode/launch.json does so from Visual Studio Code.
# SPDX-License-Identifier: BSD-2-Clause

MACHINE = -m30

average.out: average.c
	c4x-gcc $(MACHINE) -g -Wall -O0 -o $@ $^

run: average.out
	c4x-run $^

debug: average.out
	c4x-gdb -q -ex 'target c4x' $^

clean:
	rm -f average.out

.PHONY: run debug clean
