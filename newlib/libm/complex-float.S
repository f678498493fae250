/* The float forms of the complex functions, which are the double forms.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	forward	cabsf, cabs
	forward	cacosf, cacos
	forward	cacoshf, cacosh
	forward	cargf, carg
	forward	casinf, casin
	forward	casinhf, casinh
	forward	catanf, catan
	forward	catanhf, catanh
	forward	ccosf, ccos
	forward	ccoshf, ccosh
	forward	cexpf, cexp
	forward	cimagf, cimag
	forward	clogf, clog
	forward	conjf, conj
	forward	cpowf, cpow
	forward	crealf, creal
	forward	csinf, csin
	forward	csinhf, csinh
	forward	csqrtf, csqrt
	forward	ctanf, ctan
	forward	ctanhf, ctanh
