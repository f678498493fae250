# Put the monitor on a simulated board, and run a program through it.  For a
# real board, adapt board.c and board.ld, and add -mmemory=rom.
# SPDX-License-Identifier: BSD-2-Clause

CPU = 31
PORT = $(if $(filter 4%,$(CPU)),comm1,serial0)
LINK = :4321

monitor.out: board.c board.ld
	c4x-gcc -m$(CPU) -mboard=board.ld -g -Wall -O2 -o $@ $< -lmonitor

hello.out: ../hello/hello.c
	c4x-gcc -m$(CPU) -g -Wall -O2 -o $@ $^

# This is the board.  Leave it running...
board: monitor.out
	c4x-run --device=c$(CPU) --connect=$(PORT)=$(LINK) --word-octets=1 $^

# ...while this talks to it.
remote: hello.out
	c4x-run --target=$(LINK) $^

clean:
	rm -f monitor.out hello.out

.PHONY: board remote clean
