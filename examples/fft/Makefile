# Find the tones in a signal, and see where the cycles go.
# SPDX-License-Identifier: BSD-2-Clause

MACHINE = -m30 -msmall

fft.out: fft.c
	c4x-gcc $(MACHINE) -g -Wall -Wextra -O2 -o $@ $^ -lm

run: fft.out
	c4x-run --profile=fft.profile fft.out
	head -n 15 fft.profile

clean:
	rm -f fft.out fft.profile

.PHONY: run clean
