/* What loops.c gives to loops.cc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define TAPS 32

float c_dot (const float *, const float *, int);
void c_scale (const float *, float *, int, float);
void c_filter (const float *, const float *, float *, int);
