/* SPDX-License-Identifier: BSD-2-Clause */

meter.out
-boot
-bootorg 400000h
-memwidth 8
-image
-zero
-fill 0FFFFFFFFh

ROMS
{
    EPROM : origin = 400000h, length = 8000h, romwidth = 8
}
