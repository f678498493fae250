/* c4x-lnk30: link with the command line of TI's linker.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "ti/front.h"

static const char usage[] = "\
Usage: c4x-lnk30 [OPTION]... FILE...\n\
Link objects and libraries as TI's lnk30 does.  A FILE that is text holds more\n\
options and files, MEMORY, SECTIONS and assignments.\n\
\n\
  -o FILE       write the program to FILE, not a.out\n\
  -m FILE       write a map\n\
  -e SYMBOL     start at SYMBOL\n\
  -u SYMBOL     refer to SYMBOL\n\
  -l FILE       link a library from an -i directory, from $C_DIR or from here\n\
  -i DIRECTORY  look for libraries there\n\
  -x            search the libraries until nothing more is found\n\
  -c, -cr       link C, with variables set at start-up or by the loader\n\
  -stack N      give .stack N words, not 1024\n\
  -heap N       likewise for .sysmem; also -heap8 and -heap16\n\
  -f VALUE      fill holes with VALUE\n\
  -r            link partly; with -a, link fully but keep relocations\n\
  -s            leave out the symbols\n\
  -h            make global symbols static\n\
  -g SYMBOL     but not SYMBOL\n\
  -b            do not merge the types of debugging symbols\n\
  -v0, -v1, -v2  write that version of COFF, for TI's tools to read\n\
  -w            warn of sections that SECTIONS does not list\n\
  -q            say nothing more than usual";

int
main (int argc, char **argv)
{
  struct ti_scanner arguments = start_front (argv, usage);
  if (argc < 2)
    fatal ("no input files");
  struct words command = new_command ("ld");
  while (!ti_at_end_p (&arguments))
    add_word (&command, concat ("--ti=", ti_word (&arguments), NULL));
  return run_command (&command, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
