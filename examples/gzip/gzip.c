/* Compress standard input to standard output in gzip's format.
   SPDX-License-Identifier: BSD-2-Clause

   A char has 32 bits here, but a stream carries 8 bits a character, so code
   that masks its octets instead of relying on overflow runs unchanged.  The
   input is cut into blocks, each coded with deflate's fixed Huffman codes
   (RFC 1951, section 3.2.6).  */

#include <stdint.h>
#include <stdio.h>

#define BLOCK_SIZE 8192
#define HASH_SIZE 2048
#define MIN_MATCH 3
#define MAX_MATCH 258
#define END_OF_BLOCK 256

static unsigned char block[BLOCK_SIZE];

/* For each hash of three octets, where in BLOCK they were last seen.  */
static int last_seen[HASH_SIZE];

/* Write the low COUNT bits of VALUE, lowest first.  COUNT is at most 16.  */

static void
put_bits (unsigned value, int count)
{
  static uint32_t pending;
  static int pending_count;

  pending |= (value & ((1u << count) - 1)) << pending_count;
  for (pending_count += count; pending_count >= 8; pending_count -= 8)
    {
      putchar (pending & 0xff);
      pending >>= 8;
    }
}

/* Huffman codes go highest bit first.  */

static void
put_code (unsigned code, int count)
{
  while (count--)
    put_bits (code >> count, 1);
}

static void
put_symbol (int symbol)
{
  if (symbol < 144)
    put_code (0x30 + symbol, 8);
  else if (symbol < 256)
    put_code (0x190 + symbol - 144, 9);
  else if (symbol < 280)
    put_code (symbol - 256, 7);
  else
    put_code (0xc0 + symbol - 280, 8);
}

/* Return how many low bits VALUE must lose to come below LIMIT.  */

static int
extra_bits (int value, int limit)
{
  int count = 0;

  while (value >> count >= limit)
    count++;
  return count;
}

static void
put_match (int length, int distance)
{
  int value = length - MIN_MATCH;
  int extra = extra_bits (value, 8);

  if (length == MAX_MATCH)
    put_symbol (285);
  else
    {
      put_symbol (257 + 4 * extra + (value >> extra));
      put_bits (value, extra);
    }

  value = distance - 1;
  extra = extra_bits (value, 4);
  put_code (2 * extra + (value >> extra), 5);
  put_bits (value, extra);
}

/* Return the length of a match for the octets of BLOCK from HERE to SIZE,
   and store its position in *THERE.  */

static int
find_match (int here, int size, int *there)
{
  if (size - here < MIN_MATCH)
    return 0;

  unsigned hash
      = (block[here] << 6) ^ (block[here + 1] << 3) ^ block[here + 2];
  int length = 0;

  *there = last_seen[hash % HASH_SIZE];
  last_seen[hash % HASH_SIZE] = here;
  while (*there < here && length < MAX_MATCH && here + length < size
	 && block[*there + length] == block[here + length])
    length++;
  return length;
}

static void
put_block (int size)
{
  put_bits (2, 3); /* Not the last block; fixed codes.  */
  for (int here = 0; here < size;)
    {
      int there = 0;
      int length = find_match (here, size, &there);

      if (length < MIN_MATCH)
	put_symbol (block[here++]);
      else
	{
	  put_match (length, here - there);
	  here += length;
	}
    }
  put_symbol (END_OF_BLOCK);
}

static uint32_t
update_crc (uint32_t crc, int size)
{
  for (int i = 0; i < size; i++)
    {
      crc ^= block[i];
      for (int bit = 0; bit < 8; bit++)
	crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  return crc;
}

static void
put_word (uint32_t word)
{
  for (int shift = 0; shift < 32; shift += 8)
    putchar ((word >> shift) & 0xff);
}

int
main (void)
{
  static const unsigned char header[] = { 31, 139, 8, 0, 0, 0, 0, 0, 0, 255 };
  uint32_t crc = 0xffffffff, total = 0;
  int size;

  fwrite (header, 1, sizeof header, stdout);
  while ((size = fread (block, 1, BLOCK_SIZE, stdin)) > 0)
    {
      put_block (size);
      crc = update_crc (crc, size);
      total += size;
    }

  /* An empty last block, and enough padding to push out its final bit.  */
  put_bits (3, 3);
  put_symbol (END_OF_BLOCK);
  put_bits (0, 7);

  put_word (~crc);
  put_word (total);
  return ferror (stdin) || fflush (stdout) != 0;
}
