# Take timer interrupts on a simulated C31 that starts from ROM.
# SPDX-License-Identifier: BSD-2-Clause

timer.out: timer.c
	c4x-gcc -m31 -mmemory=rom -g -Wall -Wextra -O2 -o $@ $^

run: timer.out
	c4x-run --device=c31 --reset --stats timer.out

clean:
	rm -f timer.out

.PHONY: run clean
