/* The unwinder runs cleanups, innermost first.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>
#include <unwind.h>

static int order;

static void
record (const int *digit)
{
  order = order * 10 + *digit;
}

static _Unwind_Reason_Code
stop_at_end (int version, _Unwind_Action actions, _Unwind_Exception_Class kind,
	     struct _Unwind_Exception *exception,
	     struct _Unwind_Context *context, void *argument)
{
  (void) version, (void) kind, (void) exception, (void) context;
  (void) argument;
  if (actions & _UA_END_OF_STACK)
    exit (order != 123);
  return _URC_NO_REASON;
}

static void __attribute__ ((noipa)) descend (int depth)
{
  static struct _Unwind_Exception exception;
  int digit __attribute__ ((cleanup (record))) = depth;
  if (digit == 1)
    _Unwind_SjLj_ForcedUnwind (&exception, stop_at_end, NULL);
  else
    descend (depth - 1);
  abort ();
}

int
main (void)
{
  descend (3);
  return 1;
}
