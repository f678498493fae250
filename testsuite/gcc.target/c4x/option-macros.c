/* The predefined macros follow the options.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do preprocess } */
/* { dg-additional-options "-msmall-memory -mmemparm" } */

#if defined _C3x != defined _TMS320C3x || defined _C4x != defined _TMS320C4x  \
    || defined _C3x == defined _C4x || !defined __c4x__
#error "family"
#endif

#if defined _C30 != defined _TMS320C30 || defined _C40 != defined _TMS320C40  \
    || defined _C30 != defined _C3x || defined _C40 != defined _C4x
#error "processor"
#endif

#if defined _BIGMODEL || defined _REGPARM
#error "models"
#endif
