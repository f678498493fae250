/* The wide string functions.  A wide character is the same as a narrow one
   here, so each is a branch to its narrow twin.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	forward	wcscat, strcat
	forward	wcschr, strchr
	forward	wcscpy, strcpy
	forward	wcscspn, strcspn
	forward	wcslen, strlen
	forward	wcsncat, strncat
	forward	wcsncpy, strncpy
	forward	wcsnlen, strnlen
	forward	wcspbrk, strpbrk
	forward	wcsrchr, strrchr
	forward	wcsspn, strspn
	forward	wcsstr, strstr
	forward	wcstok, strtok_r
	forward	wcsxfrm, strxfrm
	forward	wmemchr, memchr
	forward	wmemcpy, memcpy
	forward	wmemmove, memmove
	forward	wmemset, memset
