/* What surrounds the processor on a real device.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CHIP_CHIP_H
#define CHIP_CHIP_H

#include "c4x-board.h"
#include "cpu/machine.h"

enum device_number
{
#define C4X_DEVICE(id, name, cpu) NUMBER_OF_##id,
#include "../crt/devices.def"
  DEVICES
};

enum device_id
{
#define C4X_DEVICE(id, name, cpu) id = 1 << NUMBER_OF_##id,
#include "../crt/devices.def"
};

/* A vector's name includes its enable register, which tells the families
   apart.  */
enum vector
{
#define C4X_INTERRUPT(devices, name, vector, enable, bit)                     \
  VECTOR_##enable##_##name = vector,
#include "../crt/devices.def"
};

struct device
{
  const char *name;
  enum device_id id;
  unsigned cpu;
};

/* An area of a device's address space.  */
enum area_kind
{
  AREA_ON_CHIP,
  AREA_REGISTERS,
  AREA_PRIMARY,
  AREA_EXPANSION,
  AREA_IO
};

struct area
{
  unsigned devices;
  const char *name;
  enum area_kind kind;
  uint32_t origin;
  uint32_t words;
};

extern const struct area areas[];

enum region_kind
{
  REGION_UNMAPPED,
  REGION_RAM,
  REGION_ROM,
  REGION_REGISTERS
};

#define MAX_BOARD_ITEMS 32

struct c4x_board
{
  const struct device *device;
  uint32_t clock;
  uint32_t reset_vector;
  enum
  {
    MODE_UNSAID,
    MODE_MICROPROCESSOR,
    MODE_BOOT_LOADER
  } mode;
  unsigned memory_count, setting_count, pulse_count;
  struct board_memory
  {
    enum region_kind kind;
    uint32_t origin;
    uint32_t last;
    unsigned ready_waits;
  } memories[MAX_BOARD_ITEMS];
  struct board_setting
  {
    uint32_t address;
    uint32_t value;
  } settings[MAX_BOARD_ITEMS];
  struct board_pulse
  {
    unsigned vector;
    uint32_t period;
  } pulses[MAX_BOARD_ITEMS];
  uint32_t frame_cycles[2]; /* Between words of an external serial clock.  */
};

/* An external bus.  */
struct port
{
  uint64_t free_at; /* The first cycle after its last access.  */
  uint32_t last_address;
  bool wrote; /* Its last access was a write.  */
  bool by_dma;
};

/* What a bus-control register makes of a region's accesses, in cycles.  */
struct strobe
{
  unsigned read;
  unsigned write;
  unsigned fetch;
  unsigned after_write;
  uint32_t bank_mask;
};

/* A stretch of addresses that behave alike.  */
struct region
{
  struct port *port; /* Null on the chip.  */
  uint64_t traffic; /* One access to this RAM block; see chip.traffic.  */
  bool plain_reads; /* A read has no effect but time.  */
  bool plain_writes;
  bool holds_code;
  bool zero_fill;
  uint8_t data_bits;
  uint32_t split; /* The last address of the first strobe.  */
  struct strobe strobes[2];
  enum region_kind kind;
  uint32_t origin;
  uint32_t last;
  unsigned ready_waits; /* How long the memory holds off its ready pin.  */
  const struct area *area;
  uint32_t control; /* The address of its bus-control register.  */
};

#define NEVER UINT64_MAX

struct chip;
struct peripheral;

/* A kind of peripheral.  Any function may be null.  */
struct model
{
  size_t size; /* Of its state, which begins with a struct peripheral.  */
  unsigned
      /* Its registers, which hold what is written unless READ or WRITE says
         otherwise.  */
      words;
  void (*reset) (struct peripheral *self);
  uint32_t (*read) (struct peripheral *self, unsigned offset, bool peek);
  void (*write) (struct peripheral *self, unsigned offset, uint32_t value);
  void (*event) (struct peripheral *self, uint64_t now);
  void (*signal) (struct peripheral *self, unsigned vector);
  void (*drain) (struct peripheral *self);
};

struct peripheral
{
  const struct model *model;
  struct chip *chip;
  const char *name;
  uint32_t base;
  unsigned number; /* The digit that ends its name.  */
  uint64_t due; /* When its next event is.  */
  unsigned periodic_vector; /* Set if its events do nothing but raise this.  */
  bool waiting; /* A DMA channel lacks a trigger or a port.  */
  unsigned polls; /* Reads of its status since it last asked for input.  */
  unsigned retry_cycles; /* When to ask again for input that has not come.  */
  struct c4x_stream *input;
  struct c4x_stream *output;
  uint32_t registers[16];
  struct peripheral *next;
};

extern const struct model c3x_dma_model, c4x_dma_model, c4x_timer_model,
    c3x_serial_model, c4x_comm_port_model, c4x_bus_model, pulse_model;

#define CACHE_SEGMENT_BITS 5
#define MAX_CACHE_SEGMENTS 4

struct cache_segment
{
  uint32_t tag;
  uint32_t present;
};

struct chip
{
  uint64_t next_event;

  /* Data accesses to on-chip RAM that meet the coming fetches: four bits a
     block, sixteen a cycle, the next fetch lowest.  */
  uint64_t traffic;
  struct port ports[2];
  uint64_t external_read; /* The latest instruction with one, plus 1.  */
  uint64_t external_write;
  bool second_store; /* A pair's second store is under way.  */
  bool dma_access;
  bool single_fetched; /* The body of RPTS needs no more fetches.  */
  unsigned cache_segments;
  struct cache_segment cache[MAX_CACHE_SEGMENTS]; /* Latest used first.  */

  struct c4x_sim *sim;
  const struct device *device;
  const struct c4x_board *board;
  struct peripheral *peripherals;
  uint32_t comm_levels; /* The ports' conditions, in vector order.  */
  uint32_t branch_table; /* Set when vectors are branch instructions.  */
  uint64_t recording_end;
  unsigned region_count;
  struct region regions[2 * MAX_BOARD_ITEMS];
};

ALWAYS_INLINE const struct region *
region_at (const struct chip *chip, const struct page *page, uint32_t address)
{
  return &chip->regions[page->regions[PAGE_OFFSET (address)]];
}

/* device.c */
const struct device *find_device (const char *name);
const struct area *find_area (const struct device *device, uint32_t address);
unsigned find_vector (const struct device *device, const char *name);
void add_peripherals (struct chip *chip);
uint32_t branch_vectors (const struct device *device);
bool has_augmented_operands (const struct chip *chip);

/* chip.c */
void free_chip (struct chip *chip);
uint32_t reset_chip (struct chip *chip);
void enter_boot_mode (struct chip *chip);
void map_page (const struct chip *chip, struct page *page, uint32_t origin);

/* peripheral.c */
struct peripheral *add_peripheral (struct chip *chip,
				   const struct model *model, const char *name,
				   uint32_t base);
struct peripheral *find_peripheral (const struct chip *chip, const char *name);
uint32_t read_register (struct chip *chip, uint32_t address, bool peek);
void write_register (struct chip *chip, uint32_t address, uint32_t value);
void schedule (struct peripheral *self, uint64_t cycle);
void run_events (struct chip *chip);
void signal_interrupt (struct chip *chip, unsigned vector);
void wake_dma (struct chip *chip);
bool chip_can_wake (const struct chip *chip);
enum c4x_input receive_word (struct peripheral *self, unsigned bits,
			     uint32_t *word);

/* bus.c */
void configure_buses (struct chip *chip);
uint32_t bus_read (struct c4x_sim *sim, const struct page *page,
		   uint32_t address, bool is_float);
void bus_write (struct c4x_sim *sim, struct page *page, uint32_t address,
		uint32_t word, bool is_float);
bool dma_transfer (struct peripheral *self, uint64_t now, uint32_t address,
		   uint32_t *word, bool write);

/* cache.c */
bool search_cache (struct chip *chip, uint32_t address);
void clear_cache (struct chip *chip);

#endif
