# Filter a WAV file through the serial port of a simulated C31.  To use a
# recording of your own, with one channel: make run INPUT=speech.wav
# SPDX-License-Identifier: BSD-2-Clause

INPUT = tones.wav

filter.out: filter.c
	c4x-gcc -m31 -mmemory=ram -g -Wall -O2 -o $@ $^

tones.wav: tones.c
	c4x-gcc -Wall -O2 -o tones.out $^ -lm
	c4x-run tones.out

run: filter.out $(INPUT)
	c4x-run --device=c31 --stats --input=serial0=$(INPUT) \
	  --output=serial0=filtered.wav filter.out

clean:
	rm -f filter.out tones.out tones.wav filtered.wav

.PHONY: run clean
