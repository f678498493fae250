/* Requests to the host, in TI's CIO protocol; see docs/host-io.md.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_HOST_H
#define C4X_HOST_H

#include <stddef.h>
#include <sys/types.h>

enum host_command
{
  HOST_OPEN = 0xf0,
  HOST_CLOSE,
  HOST_READ,
  HOST_WRITE,
  HOST_LSEEK,
  HOST_UNLINK,
  HOST_GETENV,
  HOST_RENAME,
  HOST_TIME,
  HOST_CLOCK
};

/* The most data that TI's debugger takes.  */
#define HOST_DATA_OCTETS 256

/* The length to give a request whose reply may be any number, so that the
   reply cannot be mistaken for the request left unanswered.  */
#define HOST_UNUSED_DATA 1

/* Each word of parameters holds two of 16 bits, the first in its low half.  */
union host_buffer
{
  struct
  {
    unsigned length;
    unsigned command;
    unsigned parameters[2];
    unsigned data[HOST_DATA_OCTETS / 4];
  } request;
  struct
  {
    unsigned length;
    int result;
    int error;
    unsigned data[HOST_DATA_OCTETS / 4];
  } reply;
};

extern union host_buffer _CIOBUF_;

void __c4x_host_serve (void);

/* Send COMMAND with LENGTH octets of data, already packed, and the parameters
   P0 and P1.  Return the first word of the reply's parameters, or -1 with
   errno set; ENOSYS means that there is no host.  */
int __c4x_host_request (enum host_command command, size_t length, unsigned p0,
			unsigned p1);

/* Likewise, with the data NAME and, unless it is null, SECOND_NAME.  */
int __c4x_host_request_names (enum host_command command, const char *name,
			      const char *second_name, unsigned p0,
			      unsigned p1);

/* The first parameter of RESULT, a reply.  */
static inline int
host_short_result (int result)
{
  return (result & 0xffff) == 0xffff ? -1 : result & 0xffff;
}

struct stat;
struct timeval;
struct tms;

/* The routines under the C library, each of which a program may replace.  */
int _close (int fd);
int _fstat (int fd, struct stat *status);
int _getpid (void);
int _gettimeofday (struct timeval *now, void *zone);
int _isatty (int fd);
int _kill (int process, int signal_number);
off_t _lseek (int fd, off_t offset, int origin);
int _open (const char *name, int flags, ...);
int _read (int fd, void *buffer, size_t count);
int _rename (const char *old_name, const char *new_name);
clock_t _times (struct tms *used);
int _unlink (const char *name);
int _write (int fd, const void *buffer, size_t count);

#endif
