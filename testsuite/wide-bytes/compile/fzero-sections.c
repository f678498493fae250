/* Which section each kind of zero goes to.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

float implicit[1000];
float explicit[1000] = { 0.0f };
_Complex float complex_numbers[500];
int integers[300];
float nonzero[20] = { 1.0f };
const float constants[10];
