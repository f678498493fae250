/* The registers of the on-chip peripherals.  <c4x/device.h> says which a
   device has, and where.  The C3x's follow TI's User's Guide, SPRU031F,
   chapters 9, 10 and 12; the C4x's were not checked against a TI document.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _C4X_PERIPHERALS_H
#define _C4X_PERIPHERALS_H

struct c4x_bus
{
  unsigned control;
};

/* The C3x's bus control.  An access ends on the pin, the count of wait states,
   whichever comes first, or both.  */
#define C3X_BUS_HELD 0x1U
#define C3X_BUS_NO_HOLD 0x2U
#define C3X_BUS_FORCE_HOLD 0x4U
#define C3X_BUS_READY_PIN 0x00U
#define C3X_BUS_READY_COUNT 0x08U
#define C3X_BUS_READY_FIRST 0x10U
#define C3X_BUS_READY_BOTH 0x18U
#define C3X_BUS_WAIT_STATES(count) ((count) << 5)
#define C3X_BUS_BANK_BITS(count) ((count) << 8)

/* The C32 adds these.  A width is 8, 16 or 32.  */
#define C32_BUS_DATA_BITS(width) (((width) / 8 - 1) << 16)
#define C32_BUS_MEMORY_BITS(width) (((width) / 8 - 1) << 18)
#define C32_BUS_ZERO_FILL 0x100000U
#define C32_BUS_SHARE_STRB0 0x200000U
#define C32_BUS_STROBE_SWITCH 0x400000U

struct c4x_timer
{
  unsigned control, __reserved1[3];
  unsigned counter, __reserved5[3];
  unsigned period;
};

/* The internal clock ticks once in two cycles.  */
#define C4X_TIMER_FUNC 0x1U
#define C4X_TIMER_OUTPUT 0x2U
#define C4X_TIMER_DATOUT 0x4U
#define C4X_TIMER_DATIN 0x8U
#define C4X_TIMER_GO 0x40U
#define C4X_TIMER_HLD 0x80U
#define C4X_TIMER_CLOCK_MODE 0x100U
#define C4X_TIMER_CLKSRC 0x200U
#define C4X_TIMER_INV 0x400U
#define C4X_TIMER_TSTAT 0x800U

struct c3x_serial
{
  unsigned control, __reserved1;
  unsigned transmit_pins;
  unsigned receive_pins;
  unsigned timer_control;
  unsigned timer_counter;
  unsigned timer_period, __reserved7;
  unsigned transmit, __reserved9[3];
  unsigned receive;
};

#define C3X_SERIAL_RRDY 0x1U
#define C3X_SERIAL_XRDY 0x2U
#define C3X_SERIAL_FSXOUT 0x4U
#define C3X_SERIAL_XSREMPTY 0x8U
#define C3X_SERIAL_RSRFULL 0x10U
#define C3X_SERIAL_HS 0x20U
#define C3X_SERIAL_XCLKSRCE 0x40U
#define C3X_SERIAL_RCLKSRCE 0x80U
#define C3X_SERIAL_XVAREN 0x100U
#define C3X_SERIAL_RVAREN 0x200U
#define C3X_SERIAL_XFSM 0x400U
#define C3X_SERIAL_RFSM 0x800U
#define C3X_SERIAL_CLKXP 0x1000U
#define C3X_SERIAL_CLKRP 0x2000U
#define C3X_SERIAL_DXP 0x4000U
#define C3X_SERIAL_DRP 0x8000U
#define C3X_SERIAL_FSXP 0x10000U
#define C3X_SERIAL_FSRP 0x20000U
#define C3X_SERIAL_XLEN(bits) (((bits) / 8 - 1) << 18)
#define C3X_SERIAL_RLEN(bits) (((bits) / 8 - 1) << 20)
#define C3X_SERIAL_XTINT 0x400000U
#define C3X_SERIAL_XINT 0x800000U
#define C3X_SERIAL_RTINT 0x1000000U
#define C3X_SERIAL_RINT 0x2000000U
#define C3X_SERIAL_XRESET 0x4000000U
#define C3X_SERIAL_RRESET 0x8000000U

/* For either register of pins: clock, data and frame sync are the port's.  */
#define C3X_SERIAL_ALL_PINS 0x111U

#define C3X_SERIAL_TIMER_XGO 0x1U
#define C3X_SERIAL_TIMER_XHLD 0x2U
#define C3X_SERIAL_TIMER_XCLOCK_MODE 0x4U
#define C3X_SERIAL_TIMER_XCLKSRC 0x8U
#define C3X_SERIAL_TIMER_XTSTAT 0x20U
#define C3X_SERIAL_TIMER_RGO 0x40U
#define C3X_SERIAL_TIMER_RHLD 0x80U
#define C3X_SERIAL_TIMER_RCLOCK_MODE 0x100U
#define C3X_SERIAL_TIMER_RCLKSRC 0x200U
#define C3X_SERIAL_TIMER_RTSTAT 0x800U

struct c3x_dma
{
  unsigned control, __reserved1[3];
  unsigned source, __reserved5;
  unsigned destination, __reserved7;
  unsigned count;
};

#define C3X_DMA_START 0x3U
#define C3X_DMA_STATUS 0xcU
#define C3X_DMA_INCSRC 0x10U
#define C3X_DMA_DECSRC 0x20U
#define C3X_DMA_INCDST 0x40U
#define C3X_DMA_DECDST 0x80U
#define C3X_DMA_SYNC_READ 0x100U
#define C3X_DMA_SYNC_WRITE 0x200U
#define C3X_DMA_TC 0x400U
#define C3X_DMA_TCINT 0x800U
#define C32_DMA_PRIORITY_ALTERNATE 0x2000U
#define C32_DMA_PRIORITY_DMA 0x3000U
#define C32_DMA_ROTATE 0x4000U

struct c4x_comm_port
{
  unsigned control;
  unsigned input;
  unsigned output;
};

#define C4X_COMM_DIRECTION 0x4U
#define C4X_COMM_HALT_INPUT 0x8U
#define C4X_COMM_HALT_OUTPUT 0x10U
#define C4X_COMM_OUTPUT_LEVEL(control) ((control) >> 5 & 15)
#define C4X_COMM_INPUT_LEVEL(control) ((control) >> 9 & 15)

struct c4x_dma
{
  unsigned control;
  unsigned source;
  int source_step;
  unsigned count;
  unsigned destination;
  int destination_step;
  unsigned link;
  unsigned auxiliary_count;
  unsigned auxiliary_link;
};

#define C4X_DMA_PRIORITY(mode) (mode)
#define C4X_DMA_TRANSFER_MODE(mode) ((mode) << 2)
#define C4X_DMA_AUX_TRANSFER_MODE(mode) ((mode) << 4)
#define C4X_DMA_SYNC_READ 0x40U
#define C4X_DMA_SYNC_WRITE 0x80U
#define C4X_DMA_AUTOINIT_STATIC 0x100U
#define C4X_DMA_AUX_AUTOINIT_STATIC 0x200U
#define C4X_DMA_AUTOINIT_SYNC 0x400U
#define C4X_DMA_AUX_AUTOINIT_SYNC 0x800U
#define C4X_DMA_REVERSE_READ 0x1000U
#define C4X_DMA_REVERSE_WRITE 0x2000U
#define C4X_DMA_SPLIT 0x4000U
#define C4X_DMA_COMM_PORT(port) ((port) << 15)
#define C4X_DMA_TCC 0x40000U
#define C4X_DMA_AUX_TCC 0x80000U
#define C4X_DMA_TCINT 0x100000U
#define C4X_DMA_AUX_TCINT 0x200000U
#define C4X_DMA_START 0xc00000U
#define C4X_DMA_AUX_START 0x3000000U
#define C4X_DMA_STATUS 0xc000000U
#define C4X_DMA_AUX_STATUS 0x30000000U
#define C4X_DMA_FIXED_PRIORITY 0x40000000U

#endif
