/* The monitor's packets.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "internal.h"

#define WORD_DIGITS 8

static const char digits[] = "0123456789abcdef";

static int
digit_value (int c)
{
  if (c >= '0' && c <= '9')
    return c - '0';
  c |= 'a' - 'A';
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static int
get (const struct link *link)
{
  return link->get () & 0xff;
}

/* The reply stays in the buffer, in case the host asks for it again.  */
void
__c4x_monitor_send (struct link *link)
{
  unsigned sum = 0;
  link->put ('$');
  for (const char *c = link->text; *c; c++)
    {
      link->put (*c);
      sum += *c;
    }
  link->put ('#');
  link->put (digits[sum >> 4 & 15]);
  link->put (digits[sum & 15]);
}

/* Read what follows a '$', and say whether it is whole.  */
static int
receive_body (struct link *link)
{
  unsigned length = 0, sum = 0;
  for (int c; (c = get (link)) != '#';)
    if (c == '$')
      length = sum = 0;
    else
      {
	sum += c;
	if (length <= PACKET_SIZE)
	  link->text[length++] = c;
      }
  int high = digit_value (get (link)), low = digit_value (get (link));
  link->text[length <= PACKET_SIZE ? length : 0] = '\0';
  return high >= 0 && low >= 0 && (unsigned) (high * 16 + low) == (sum & 0xff)
	 && length <= PACKET_SIZE;
}

void
__c4x_monitor_receive (struct link *link)
{
  for (int has_reply = 1;;)
    {
      int c = get (link);
      if (c == '-' && has_reply)
	__c4x_monitor_send (link);
      if (c != '$')
	continue;
      if (receive_body (link))
	break;
      has_reply = 0;
      link->put ('-');
    }
  link->put ('+');
  link->next = link->text;
}

int
__c4x_monitor_take_text (struct link *link, const char *text)
{
  char *next = link->next;
  while (*text)
    if (*next++ != *text++)
      return 0;
  link->next = next;
  return 1;
}

/* Take a hexadecimal number, and the character AFTER it.  */
int
__c4x_monitor_take_number (struct link *link, unsigned *number, char after)
{
  const char *start = link->next;
  for (*number = 0; digit_value (*link->next) >= 0 && *number >> 28 == 0;
       link->next++)
    *number = *number << 4 | digit_value (*link->next);
  if (link->next == start || *link->next != after)
    return 0;
  link->next += after != '\0';
  return 1;
}

/* Say whether the rest of the packet is just COUNT words.  */
int
__c4x_monitor_has_words (const struct link *link, unsigned count)
{
  unsigned length = 0;
  while (digit_value (link->next[length]) >= 0)
    length++;
  return !link->next[length] && count <= length
	 && count * WORD_DIGITS == length;
}

/* A word travels low octet first, and an octet high digit first.  */
static unsigned
digit_shift (unsigned position)
{
  return 4 * (position ^ 1);
}

unsigned
__c4x_monitor_take_word (struct link *link)
{
  unsigned word = 0;
  for (unsigned i = 0; i < WORD_DIGITS; i++)
    word |= (unsigned) digit_value (*link->next++) << digit_shift (i);
  return word;
}

void
__c4x_monitor_add_word (struct link *link, unsigned word)
{
  for (unsigned i = 0; i < WORD_DIGITS; i++)
    *link->next++ = digits[word >> digit_shift (i) & 15];
  *link->next = '\0';
}

/* Start the reply with TEXT.  */
void
__c4x_monitor_reply (struct link *link, const char *text)
{
  for (link->next = link->text; (*link->next = *text++);)
    link->next++;
}
