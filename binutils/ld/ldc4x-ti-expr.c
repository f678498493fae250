/* Expressions and assignments in TI's command files.

   They differ from ld's own: numbers have 32 bits, an assignment may change a
   symbol that an object defines, and what is assigned to the dot is an offset
   in its section.  So they are evaluated here: once with every section at
   zero, to find the holes, and again after allocation.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"

#define MAX_OPERATORS 1000
#define MAX_ROUNDS 20

enum operation
{
  NUMBER,
  SYMBOL,
  DOT,
  ALIGN_DOT,
  NOT,
  COMPLEMENT,
  NEGATE,
  EITHER,
  BOTH,
  OR,
  XOR,
  AND,
  EQUAL,
  UNEQUAL,
  AT_MOST,
  AT_LEAST,
  LESS,
  GREATER,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  MODULO
};

struct ti_expression
{
  enum operation operation;
  const struct ti_expression *left, *right;
  const char *symbol;
  uint32_t number;
};

/* An operator comes before any that starts it.  */
static const struct binary_operator
{
  const char *text;
  enum operation operation;
  int precedence;
} binary_operators[] = {
  { "||", EITHER, 1 },	   { "&&", BOTH, 2 },	     { "|", OR, 3 },
  { "^", XOR, 4 },	   { "&", AND, 5 },	     { "==", EQUAL, 6 },
  { "!=", UNEQUAL, 6 },	   { "<=", AT_MOST, 6 },     { ">=", AT_LEAST, 6 },
  { "<<", SHIFT_LEFT, 7 }, { ">>", SHIFT_RIGHT, 7 }, { "<", LESS, 6 },
  { ">", GREATER, 6 },	   { "+", ADD, 8 },	     { "-", SUBTRACT, 8 },
  { "*", MULTIPLY, 9 },	   { "/", DIVIDE, 9 },	     { "%", MODULO, 9 },
};

#define ADDITIVE_PRECEDENCE 8

/* Reading.  */

struct parser
{
  struct ti_scanner *scanner;
  unsigned int operands;
};

static struct ti_expression *
make (enum operation operation, const struct ti_expression *left,
      const struct ti_expression *right)
{
  struct ti_expression *e = XNEW (struct ti_expression);
  *e = (struct ti_expression){ operation, left, right, NULL, 0 };
  return e;
}

static struct ti_expression *
make_number (uint32_t number)
{
  struct ti_expression *e = make (NUMBER, NULL, NULL);
  e->number = number;
  return e;
}

/* A symbol in an expression is a reference, which libraries may satisfy.  */

static struct ti_expression *
make_symbol (const char *name)
{
  struct ti_expression *e
      = make (strcmp (name, ".") ? SYMBOL : DOT, NULL, NULL);
  e->symbol = name;
  if (e->operation == SYMBOL)
    ldlang_add_undef (name, false);
  return e;
}

static struct ti_expression *read_binary (struct parser *, int precedence);

static struct ti_expression *
read_operand (struct parser *p)
{
  struct ti_scanner *s = p->scanner;
  if (++p->operands > MAX_OPERATORS)
    ti_fatal (&s->at, _("an expression may have at most %d parts"),
			 MAX_OPERATORS);
  if (ti_accept (s, "("))
    {
      struct ti_expression *inner = read_binary (p, 0);
      ti_require (s, ")");
      return inner;
    }
  if (ti_accept (s, "+"))
    return read_operand (p);
  if (ti_accept (s, "-"))
    return make (NEGATE, read_operand (p), NULL);
  if (ti_accept (s, "~"))
    return make (COMPLEMENT, read_operand (p), NULL);
  if (ti_accept (s, "!"))
    return make (NOT, read_operand (p), NULL);
  if (ti_keyword (s, "align"))
    return make (ALIGN_DOT, make (DOT, NULL, NULL), read_operand (p));
  if (ISDIGIT (ti_peek (s)))
    return make_number (ti_number (s));
  return make_symbol (ti_name (s, _("an expression")));
}

/* Accept an operator of at least PRECEDENCE.  In *(.text), the star is none.  */

static const struct binary_operator *
read_operator (struct ti_scanner *s, int precedence)
{
  struct ti_scanner ahead = *s;
  if (ti_accept (&ahead, "*") && ti_accept (&ahead, "(")
      && ti_peek (&ahead) == '.' && ISALPHA (ahead.next[1]))
    return NULL;
  for (const struct binary_operator *o = binary_operators;
       o < binary_operators + ARRAY_SIZE (binary_operators); o++)
    if (strncmp (s->next, o->text, strlen (o->text)) == 0)
      return o->precedence >= precedence && ti_accept (s, o->text) ? o : NULL;
  return NULL;
}

static struct ti_expression *
read_binary (struct parser *p, int precedence)
{
  struct ti_expression *left = read_operand (p);
  const struct binary_operator *o;
  while (ti_peek (p->scanner) && (o = read_operator (p->scanner, precedence)))
    left = make (o->operation, left, read_binary (p, o->precedence + 1));
  return left;
}

/* Read an assignment, or return null if none comes next.  */

struct ti_assignment *
ti_read_assignment (struct ti_scanner *s)
{
  struct ti_scanner ahead = *s;
  size_t length = ti_name_length (&ahead);
  const char *start = ahead.next;
  struct ti_position at = ahead.at;
  ahead.next += length;
  ti_peek (&ahead);
  const struct binary_operator *o
      = read_operator (&ahead, ADDITIVE_PRECEDENCE);
  if (length == 0 || *ahead.next++ != '=')
    return NULL;

  /* This is a file with a fill value.  */
  const char *name = xstrndup (start, length);
  if (strcasecmp (ti_extension (name), ".obj") == 0)
    return NULL;

  *s = ahead;
  struct parser parser = { s, 0 };
  const struct ti_expression *value = read_binary (&parser, 0);
  ti_require (s, ";");
  if (o != NULL)
    value = make (o->operation, make_symbol (name), value);
  struct ti_assignment *assignment = XNEW (struct ti_assignment);
  *assignment = (struct ti_assignment){ NULL, at, name, value };
  return assignment;
}

struct ti_assignment *
ti_make_hole (uint32_t words)
{
  struct ti_assignment *hole = XCNEW (struct ti_assignment);
  hole->symbol = ".";
  hole->value = make (ADD, make_symbol ("."), make_number (words));
  return hole;
}

bool
ti_assigns_dot_p (const struct ti_assignment *assignment)
{
  return strcmp (assignment->symbol, ".") == 0;
}

/* Evaluating.  */

struct value
{
  uint32_t number;
  asection *section; /* The output section that it moves with, if any.  */
};

/* The latest value that the commands have given a symbol.  */
struct variable
{
  const char *name;
  struct value value;
  unsigned int round;
};

static htab_t variables;
static unsigned int current_round;
static bool allocated;

struct context
{
  const struct ti_position *at;
  const struct value *dot; /* Null outside a section.  */
  const char *unknown; /* A symbol that has no value yet.  */
};

static hashval_t
hash_variable (const void *variable)
{
  return htab_hash_string (((const struct variable *) variable)->name);
}

static int
same_variable (const void *a, const void *b)
{
  return htab_eq_string (((const struct variable *) a)->name,
			 ((const struct variable *) b)->name);
}

/* An assignment sees those before it, then the objects' symbols, and then,
   thanks to the previous round, the assignments after it.  */

static bool
look_up (const char *name, struct value *value)
{
  if (variables == NULL)
    return false;
  struct variable key = { .name = name };
  const struct variable *v = htab_find (variables, &key);
  const struct bfd_link_hash_entry *h = c4x_defined_symbol (name);
  if (v != NULL && (v->round == current_round || h == NULL))
    *value = v->value;
  else if (h != NULL && bfd_is_abs_section (h->u.def.section))
    *value = (struct value){ h->u.def.value, NULL };
  else if (h != NULL && allocated)
    *value = (struct value){ c4x_symbol_address (h),
			     h->u.def.section->output_section };
  else
    return false;
  return true;
}

static uint32_t
apply (const struct context *c, enum operation operation, uint32_t a,
       uint32_t b)
{
  int64_t signed_a = (int32_t) a, signed_b = (int32_t) b;
  if ((operation == DIVIDE || operation == MODULO) && b == 0)
    ti_fatal (c->at, _("division by zero"));
  if (operation == ALIGN_DOT && (b == 0 || (b & (b - 1)) != 0))
    ti_fatal (c->at, _("%u is not a power of two"), b);

  /* clang-format off */
  switch (operation)
    {
    case ALIGN_DOT:	return a + ((c->dot->section->vma - a) & (b - 1));
    case NOT:		return !a;
    case COMPLEMENT:	return ~a;
    case NEGATE:	return -a;
    case EITHER:	return a || b;
    case BOTH:		return a && b;
    case OR:		return a | b;
    case XOR:		return a ^ b;
    case AND:		return a & b;
    case EQUAL:		return a == b;
    case UNEQUAL:	return a != b;
    case AT_MOST:	return signed_a <= signed_b;
    case AT_LEAST:	return signed_a >= signed_b;
    case LESS:		return signed_a < signed_b;
    case GREATER:	return signed_a > signed_b;
    case SHIFT_LEFT:	return b < 32 ? a << b : 0;
    case SHIFT_RIGHT:	return signed_a >> (b < 32 ? b : 32);
    case ADD:		return a + b;
    case SUBTRACT:	return a - b;
    case MULTIPLY:	return a * b;
    case DIVIDE:	return signed_a / signed_b;
    default:		return signed_a % signed_b;
    }
  /* clang-format on */
}

static struct value
evaluate (const struct ti_expression *e, struct context *c)
{
  struct value left = { e->number, NULL }, right = left;
  if (e->operation == SYMBOL && !look_up (e->symbol, &left))
    c->unknown = e->symbol;
  if (e->operation == DOT && c->dot == NULL)
    ti_fatal (c->at, _("'.' has a value only within a section's braces"));
  if (e->left == NULL)
    return e->operation == DOT ? *c->dot : left;

  left = evaluate (e->left, c);
  if (e->right != NULL)
    right = evaluate (e->right, c);
  if (c->unknown != NULL)
    return left;

  /* Before allocation, only distances within a section are known.  */
  bool distance = e->operation == SUBTRACT && right.section != NULL;
  if (!allocated && distance && left.section != right.section)
    c->unknown = right.section->name;
  return (struct value){ apply (c, e->operation, left.number, right.number),
			 distance		? NULL
			 : left.section != NULL ? left.section
						: right.section };
}

uint32_t
ti_read_constant (struct ti_scanner *s)
{
  struct parser parser = { s, 0 };
  struct ti_position at = (ti_peek (s), s->at);
  struct context c = { &at, NULL, NULL };
  struct value value
      = evaluate (read_binary (&parser, ADDITIVE_PRECEDENCE), &c);
  if (c.unknown != NULL)
    ti_fatal (&at, _("expected a number, not '%s'"), c.unknown);
  return value.number;
}

/* Carry out an assignment to a symbol.  Return whatever prevents that.  */

static const char *
assign (const struct ti_assignment *assignment, const struct value *dot)
{
  struct context c = { &assignment->at, dot, NULL };
  if (ti_assigns_dot_p (assignment))
    ti_fatal (c.at, _("'.' can be set only within a section's braces"));
  struct variable v = { assignment->symbol, evaluate (assignment->value, &c),
			current_round };
  if (c.unknown == NULL)
    *htab_find_slot (variables, &v, INSERT) = xmemdup (&v, sizeof v, sizeof v);
  return c.unknown;
}

static void
forget_variables (void)
{
  variables = htab_create (64, hash_variable, same_variable, NULL);
}

/* Make what assignments can be made outside sections before allocation.  */

void
ti_assign_constants (void)
{
  forget_variables ();
  for (const struct ti_assignment *a = ti_link.assignments; a; a = a->next)
    assign (a, NULL);
}

bool
ti_constant_symbol (const char *name, uint32_t *number)
{
  struct value value;
  if (!look_up (name, &value) || value.section != NULL)
    return false;
  *number = value.number;
  return true;
}

/* Make ASSIGNMENT at OFFSET in NODE, which has no address yet.  Return the
   offset after it.  */

uint32_t
ti_assign_within (const struct ti_assignment *assignment,
		  const struct ti_node *node, uint32_t offset)
{
  struct value dot = { offset, node->statement->bfd_section };
  if (!ti_assigns_dot_p (assignment))
    {
      assign (assignment, &dot);
      return offset;
    }

  struct context c = { &assignment->at, &dot, NULL };
  struct value value = evaluate (assignment->value, &c);
  if (value.section != NULL && value.section != dot.section)
    c.unknown = value.section->name;
  if (c.unknown != NULL)
    ti_fatal (c.at, _("the size of %s cannot depend on %s, which has no "
		      "value yet"),
		       node->name, c.unknown);
  if (value.number < offset)
    ti_fatal (c.at, _("'.' cannot move back in %s, from 0x%x to 0x%x"),
		       node->name, offset, value.number);
  return value.number;
}

static void
assign_finally (const struct ti_assignment *assignment,
		const struct value *dot, bool *complete)
{
  const char *unknown = assign (assignment, dot);
  if (unknown != NULL && current_round == MAX_ROUNDS)
    ti_fatal (&assignment->at, _("undefined symbol %s"), unknown);
  *complete &= unknown == NULL;
}

static bool
assignment_round (void)
{
  bool complete = true;
  current_round++;
  TI_FOR_EACH_SECTION (node)
  for (const struct ti_mark *m = node->marks; m != NULL; m = m->next)
    if (!ti_assigns_dot_p (m->assignment))
      {
	struct value dot = { node->run_address + m->offset->value.value,
			     node->statement->bfd_section };
	assign_finally (m->assignment, &dot, &complete);
      }
  for (const struct ti_assignment *a = ti_link.assignments; a; a = a->next)
    assign_finally (a, NULL, &complete);
  return complete;
}

static int
define_variable (void **slot, void *data ATTRIBUTE_UNUSED)
{
  const struct variable *v = *slot;
  asection *section = v->value.section;
  c4x_define_symbol (v->name, section != NULL ? section : bfd_abs_section_ptr,
		     v->value.number - (section != NULL ? section->vma : 0));
  return true;
}

/* Make every assignment, now that all addresses are known.  */

void
ti_assign_symbols (void)
{
  allocated = true;
  forget_variables ();
  while (!assignment_round ())
    continue;
  htab_traverse (variables, define_variable, NULL);
}
