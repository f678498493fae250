/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Build a binary search tree of 128 keys, then walk it.  */
#include "bench.h"

struct node
{
  int key;
  struct node *left, *right;
};
int tree_sort (int *out, struct node *pool, const int *keys, int n);

#ifndef DRIVER

static void
insert (struct node **link, struct node *fresh)
{
  while (*link)
    link = fresh->key < (*link)->key ? &(*link)->left : &(*link)->right;
  *link = fresh;
}

static int *
walk (const struct node *t, int *out)
{
  if (!t)
    return out;
  out = walk (t->left, out);
  *out++ = t->key;
  return walk (t->right, out);
}

int
tree_sort (int *out, struct node *pool, const int *keys, int n)
{
  struct node *root = 0;
  int i;

  for (i = 0; i < n; i++)
    {
      pool[i].key = keys[i];
      pool[i].left = pool[i].right = 0;
      insert (&root, &pool[i]);
    }
  return (int) (walk (root, out) - out);
}

#else

static struct node pool[128];
static int keys[128], out[128], count;

void
bench_setup (void)
{
  bench_fill_int (keys, 128, 0, 14);
}
void
bench_run (void)
{
  count = tree_sort (out, pool, keys, 128);
}
int
bench_result (void)
{
  return bench_hash (out, count);
}

#endif
