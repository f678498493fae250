# A project for TI's tools, with only their names changed.  It makes an 8-bit
# EPROM from which a C31 boots.
# SPDX-License-Identifier: BSD-2-Clause

CL = c4x-cl30
ASM = c4x-asm30
LNK = c4x-lnk30
HEX = c4x-hex30

eprom.hex: meter.out eprom.cmd
	$(HEX) eprom.cmd -i -o eprom.hex

# The simulator reads the same image as raw octets.
eprom.bin: meter.out eprom.cmd
	$(HEX) eprom.cmd -b -o eprom.bin

meter.out: main.obj energy.obj link.cmd
	$(LNK) main.obj energy.obj link.cmd

main.obj: main.c
	$(CL) -v31 -mr -o2 main.c

energy.obj: energy.asm
	$(ASM) -v31 -mr energy.asm

run: eprom.hex eprom.bin
	c4x-run --device=c31 --boot=eprom.bin meter.out

clean:
	rm -f main.obj energy.obj meter.out meter.map eprom.hex eprom.bin

.PHONY: run clean
