/* SPDX-License-Identifier: BSD-2-Clause */

-c
-o meter.out
-m meter.map
-stack 400h
-heap 800h
-l rts30r.lib		/* If TI's library is absent, ours takes its place. */

MEMORY
{
    RAM0 : origin = 809802h, length = 3FEh	/* The loader uses 809801h. */
    SRAM : origin = 80A000h, length = 5000h
}

SECTIONS
{
    fast    : > RAM0
    .text   : > SRAM
    .cinit  : > SRAM
    .const  : > SRAM
    .bss    : > SRAM, block = 10000h
    .stack  : > SRAM
    .sysmem : > SRAM
}
