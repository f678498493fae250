/* Where the host serves requests.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	.global	C$$IO$$

	.section .comms,"r"
	.word	COMMS_REQUEST_POINT, C$$IO$$
	.word	COMMS_REQUEST_BUFFER, __CIOBUF_

/* void __c4x_host_serve (void).  Changes only the request buffer.  */
	function __c4x_host_serve
C$$IO$$:
	nop
	rets
