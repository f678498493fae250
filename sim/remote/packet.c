/* Packets of GDB's remote protocol.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "remote/packet.h"

#include <endian.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <string.h>

#define ATTEMPTS 5
#define DAMAGED (-3)

/* A run's length is sent as a character, plus this.  */
#define RUN_BIAS 29

/* Read what follows a '$'.  */
static int
receive_body (struct channel *channel, char *text)
{
  unsigned sum = 0;
  int length = 0, c;
  bool in_run = false;
  while ((c = get_octet (&channel->link, channel->timeout_ms)) != '#')
    {
      if (c < 0)
	return c;
      sum += c;
      int copies = in_run ? c - RUN_BIAS : 1;
      if (c == '$')
	{
	  sum = length = 0;
	  in_run = false;
	}
      else if (c == '*' && length && !in_run && channel->expands_runs)
	in_run = true;
      else if (copies < 0 || length + copies > MAX_PACKET)
	return DAMAGED;
      else
	{
	  memset (text + length, in_run ? text[length - 1] : c, copies);
	  length += copies;
	  in_run = false;
	}
    }
  text[length] = '\0';

  char digits[3] = "";
  unsigned char expected;
  for (int i = 0; i < 2; i++)
    {
      if ((c = get_octet (&channel->link, channel->timeout_ms)) < 0)
	return c;
      digits[i] = c;
    }
  return decode_octets (digits, &expected, 1) && expected == (sum & 0xff)
	     ? length
	     : DAMAGED;
}

/* Skip to one of the characters in WANTED.  A line full of noise counts as
   silent, unless the wait is endless.  */
static int
await (struct channel *channel, const char *wanted, int timeout_ms)
{
  for (unsigned noise = 0; timeout_ms == WAIT_FOREVER || noise < MAX_PACKET;
       noise++)
    {
      int c = get_octet (&channel->link, timeout_ms);
      if (c < 0 || (c && strchr (wanted, c)))
	return c;
    }
  return LINK_SILENT;
}

int
receive_packet (struct channel *channel, char *text, int timeout_ms)
{
  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      int result = await (channel, "$", timeout_ms);
      if (result >= 0)
	result = receive_body (channel, text);
      if (!channel->no_acks && (result >= 0 || result == DAMAGED))
	put_octets (&channel->link, result >= 0 ? "+" : "-", 1);
      if (result != DAMAGED)
	return result;
    }
  return LINK_SILENT;
}

int
send_packet (struct channel *channel, const char *text)
{
  char packet[MAX_PACKET + sizeof "$#00"];
  unsigned sum = 0;
  for (const char *c = text; *c; c++)
    sum += *c;
  int length = snprintf (packet, sizeof packet, "$%s#%02x", text, sum & 0xff);

  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      if (!put_octets (&channel->link, packet, length))
	return LINK_CLOSED;
      int answer = channel->no_acks
		       ? '+'
		       : await (channel, "+-", channel->timeout_ms);
      if (answer != '-')
	return answer;
    }
  return LINK_SILENT;
}

char *
encode_octets (char *text, const void *octets, size_t count)
{
  static const char digits[] = "0123456789abcdef";
  for (const unsigned char *octet = octets; count--; octet++)
    {
      *text++ = digits[*octet >> 4];
      *text++ = digits[*octet & 15];
    }
  *text = '\0';
  return text;
}

char *
encode_words (char *text, const uint32_t *words, size_t count)
{
  *text = '\0';
  for (size_t i = 0; i < count; i++)
    text = encode_octets (text, &(uint32_t){ htole32 (words[i]) }, 4);
  return text;
}

bool
decode_octets (const char *text, void *octets, size_t count)
{
  for (unsigned char *octet = octets; count--; text += 2)
    {
      if (!hex_p (text[0]) || !hex_p (text[1]))
	return false;
      *octet++ = hex_value (text[0]) << 4 | hex_value (text[1]);
    }
  return *text == '\0';
}

bool
decode_words (const char *text, uint32_t *words, size_t count)
{
  if (!decode_octets (text, words, 4 * count))
    return false;
  for (size_t i = 0; i < count; i++)
    words[i] = le32toh (words[i]);
  return true;
}
