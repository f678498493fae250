/* Operations that an interrupt cannot divide.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* Each runs with interrupts disabled.  That orders it against everything that
   this processor does, so the memory model makes no difference.  */

#include <stdbool.h>
#include <stddef.h>

#define GIE 0x2000

/* Disable interrupts and return what GIE was.  An interrupt that is taken
   while an access to ST is in the pipeline corrupts GIE; RPTS keeps it away
   (SPRU031F, section 7.7.4).  */

static inline int
begin_atomic (void)
{
  int status;
  __asm__ volatile("rpts\t0\n\tldi\tst,%0\n\trpts\t0\n\tandn\t%1,st"
		   : "=r"(status)
		   : "n"(GIE)
		   : "rs", "re", "rc", "cc", "memory");
  return status & GIE;
}

static inline void
end_atomic (int enabled)
{
  __asm__ volatile("or\t%0,st" : : "r"(enabled) : "cc", "memory");
}

/* Start the definition of NAME, which C sources cannot use because it belongs
   to a built-in function.  */
#define DEFINE(TYPE, NAME, ...)                                               \
  TYPE c4x##NAME (__VA_ARGS__) __asm__("_" #NAME);                            \
  TYPE c4x##NAME (__VA_ARGS__)

#define MODEL int model __attribute__ ((unused))
#define TWO_MODELS MODEL, int failure_model __attribute__ ((unused))

/* Define NAME to set *P to UPDATED, an expression of OLD, and to return
   RESULT, which may also use NEW.  */
#define UPDATE(TYPE, NAME, UPDATED, RESULT, ...)                              \
  DEFINE (TYPE, NAME, volatile TYPE *p, __VA_ARGS__)                          \
  {                                                                           \
    int enabled = begin_atomic ();                                            \
    TYPE old = *p, new = UPDATED;                                             \
    *p = new;                                                                 \
    end_atomic (enabled);                                                     \
    return RESULT;                                                            \
  }

#define ARITHMETIC(TYPE, N, OP, UPDATED)                                      \
  UPDATE (TYPE, __sync_fetch_and_##OP##_##N, UPDATED, old, TYPE x)            \
  UPDATE (TYPE, __sync_##OP##_and_fetch_##N, UPDATED, new, TYPE x)            \
  UPDATE (TYPE, __atomic_fetch_##OP##_##N, UPDATED, old, TYPE x, MODEL)       \
  UPDATE (TYPE, __atomic_##OP##_fetch_##N, UPDATED, new, TYPE x, MODEL)

/* Define every operation on TYPE, which has N words.  */
#define OPERATIONS(TYPE, N)                                                   \
  ARITHMETIC (TYPE, N, add, old + x)                                          \
  ARITHMETIC (TYPE, N, sub, old - x)                                          \
  ARITHMETIC (TYPE, N, and, (old & x))                                        \
  ARITHMETIC (TYPE, N, nand, ~(old & x))                                      \
  ARITHMETIC (TYPE, N, or, old | x)                                           \
  ARITHMETIC (TYPE, N, xor, old ^ x)                                          \
  UPDATE (TYPE, __sync_lock_test_and_set_##N, x, old, TYPE x)                 \
  UPDATE (TYPE, __atomic_exchange_##N, x, old, TYPE x, MODEL)                 \
  UPDATE (TYPE, __atomic_store_##N, x, old, TYPE x, MODEL)                    \
  UPDATE (TYPE, __sync_val_compare_and_swap_##N, old == expected ? x : old,   \
	  old, TYPE expected, TYPE x)                                         \
                                                                              \
  DEFINE (TYPE, __atomic_load_##N, const volatile TYPE *p, MODEL)             \
  {                                                                           \
    int enabled = begin_atomic ();                                            \
    TYPE value = *p;                                                          \
    end_atomic (enabled);                                                     \
    return value;                                                             \
  }                                                                           \
                                                                              \
  DEFINE (bool, __atomic_compare_exchange_##N, volatile TYPE *p,              \
	  TYPE *expected, TYPE x, TWO_MODELS)                                 \
  {                                                                           \
    TYPE old = c4x__sync_val_compare_and_swap_##N (p, *expected, x);          \
    if (old == *expected)                                                     \
      return true;                                                            \
    *expected = old;                                                          \
    return false;                                                             \
  }

OPERATIONS (unsigned int, 1)
OPERATIONS (unsigned long long, 2)

/* Objects of any size.  */

DEFINE (void, __atomic_load, size_t size, const void *from, void *to, MODEL)
{
  int enabled = begin_atomic ();
  __builtin_memcpy (to, from, size);
  end_atomic (enabled);
}

DEFINE (void, __atomic_store, size_t size, void *to, const void *from, MODEL)
{
  c4x__atomic_load (size, from, to, model);
}

DEFINE (void, __atomic_exchange, size_t size, int *object, const int *value,
	int *result, MODEL)
{
  int enabled = begin_atomic ();
  for (size_t i = 0; i < size; i++)
    {
      int old = object[i];
      object[i] = value[i];
      result[i] = old;
    }
  end_atomic (enabled);
}

DEFINE (bool, __atomic_compare_exchange, size_t size, void *object,
	void *expected, const void *value, TWO_MODELS)
{
  int enabled = begin_atomic ();
  bool equal = __builtin_memcmp (object, expected, size) == 0;
  __builtin_memcpy (equal ? object : expected, equal ? value : object, size);
  end_atomic (enabled);
  return equal;
}

/* No operation waits for another, so a handler may use any.  */

DEFINE (bool, __atomic_is_lock_free, size_t size __attribute__ ((unused)),
	const void *object __attribute__ ((unused)))
{
  return true;
}
