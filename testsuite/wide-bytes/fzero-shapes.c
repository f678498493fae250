/* Floats start as 0.0 in objects of every shape.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void abort (void);

struct node
{
  int tag : 3;
  float weight;
  union
  {
    int : 4;
    float first;
    int other;
  };
  _Complex float z;
  long double wide;
  float pair __attribute__ ((vector_size (2 * sizeof (float))));
};

struct flexible
{
  float head;
  float tail[];
};

struct node nodes[3][2] = { [1][1].weight = 2 };
struct flexible flexible = { .tail = { [2] = 5 } };
float common __attribute__ ((common));
float placed[4] __attribute__ ((section ("placed")));
_Thread_local float per_thread;
static const float constant[5];

static void __attribute__ ((noipa)) check (const struct node *n)
{
  if (n->tag || n->weight || n->first || n->z || n->wide || n->pair[1])
    abort ();
}

int
main (void)
{
  struct node local[40] = { [20] = { 0 } };
  check (&nodes[0][0]);
  check (&nodes[2][1]);
  check (&local[0]);
  check (&local[20]);
  check (&local[39]);
  check (&(struct node){ .tag = 0 });
  local[1].weight = 3;
  local[1] = (struct node){};
  check (&local[1]);

  volatile int i = 1;
  if (flexible.head || flexible.tail[i] || common || placed[i] || per_thread
      || constant[i] || constant[3] || nodes[1][1].weight != 2)
    abort ();
  return 0;
}
