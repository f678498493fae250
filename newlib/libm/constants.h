/* Constants that the assembly and the C share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_MATH_CONSTANTS_H
#define C4X_MATH_CONSTANTS_H

/* A constant in parts is their sum.  All but the last are so short that their
   products with the integers that arise are exact.  */
#define LN2_HIGH 0.693145751953125
#define LN2_LOW 1.42860676533e-6
#define HALF_PI_HIGH 1.570796966552734375
#define HALF_PI_MIDDLE -6.39758582110516726970673e-7
#define HALF_PI_LOW 7.44354773131e-13

/* The parts of pi/2 serve up to here, where the multiple has 12 bits.  */
#define REDUCTION_LIMIT 6400.0

#define TWO_OVER_PI 0.636619772
#define LOG2_E 1.44269504

/* Coefficients, highest first, of least greatest relative error for R up to
   0.787.  With Z = R * R,
     sin R = R + R * Z * SIN (Z), within 2**-27.8
     cos R = 1 - Z / 2 + Z * Z * COS (Z), within 2**-33.  */
#define SIN_COEFFICIENTS -0.000195099143, 0.00833211560, -0.166666538
#define COS_COEFFICIENTS 2.44321109e-5, -0.00138873083, 0.0416666456

/* log (1 + R) = R - R**2 / 2 + R**3 * LOG1P (R), for R up to 0.05.  */
#define LOG1P_COEFFICIENTS 0.142857143, -0.166666667, 0.2, -0.25, 0.333333333

/* atan T = T + T * Z * ATAN (Z), where Z = T * T and T is up to TAN_PI_OVER_8,
   within 2**-30.4.  */
#define TAN_PI_OVER_8 0.41421356
#define ATAN_COEFFICIENTS                                                     \
  -0.0609260611, 0.106001399, -0.142445087, 0.199985325, -0.333333164

#endif
