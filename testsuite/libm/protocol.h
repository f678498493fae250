/* What measure.c, on the host, and evaluate.c, on the target, exchange.  Each
   word travels as four octets, low first.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef PROTOCOL_H
#define PROTOCOL_H

/* A long double as the target stores it.  */
struct stored_real
{
  unsigned high, mantissa;
};

struct question
{
  unsigned function; /* An index into functions.def.  */
  unsigned extended; /* Whether to call the long double form.  */
  struct stored_real x, y;
};

enum reported_error
{
  NO_ERROR,
  DOMAIN_ERROR,
  RANGE_ERROR
};

struct answer
{
  struct stored_real value;
  unsigned error;
  unsigned cycles;
};

#endif
