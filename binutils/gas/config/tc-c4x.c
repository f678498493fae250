/* The TMS320C3x/C4x assembler: options, processors, start and finish.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include "dw2gencfi.h"

const char comment_chars[] = ";";
const char line_comment_chars[] = "#*";
const char line_separator_chars[] = "";
const char EXP_CHARS[] = "eE";
const char FLT_CHARS[] = "";

bool c4x_ti_dialect;
int c4x_ti_listing;

/* The first revision of silicon with a feature, if any has it.  */
#define NEVER INT_MAX

static const struct processor
{
  int number;
  int idle2;
  int low_power;
  int free_parallel_operands;
} processors[] = {
  { 40, 5, NEVER, NEVER }, { 44, 0, NEVER, NEVER }, { 30, 7, 7, NEVER },
  { 31, 5, 5, 6 },	   { 32, 0, 0, 2 },	    { 33, 0, 0, 0 },
};

static const struct processor *processor = processors;
static bool processor_chosen;
static int revision = -1;
static unsigned int requested_features;
static flagword models;

/* The linker takes a record of the models to mean that an object follows GCC's
   conventions, so one wholly in TI's dialect has none.  */
static bool record_models;

static enum
{
  DIALECT_BY_NAME,
  DIALECT_TI,
  DIALECT_GNU
} requested_dialect;
static bool fold_case;

/* The statements that -mdefine stands for.  */
static struct definition
{
  struct definition *next;
  char *statement;
} * definitions, **definitions_end = &definitions;

bool
c4x_family_p (void)
{
  return processor->number >= 40;
}

/* The OP_ flags of the instructions that may be used.  Writing IDLE2 or
   LOPOWER shows that the chip has it, unless -mrev says otherwise, but the
   freer parallel operands are easy to use by mistake.  */

unsigned int
c4x_opcode_level (void)
{
  int hopeful = revision < 0 ? NEVER - 1 : revision;
  return (
      requested_features | OP_C3X | (c4x_family_p () ? OP_C4X : 0)
      | (hopeful >= processor->idle2 ? OP_IDLE2 : 0)
      | (hopeful >= processor->low_power ? OP_LPWR : 0)
      | (MAX (revision, 0) >= processor->free_parallel_operands ? OP_ENH : 0));
}

static const struct processor *
find_processor (offsetT number)
{
  for (size_t i = 0; i < ARRAY_SIZE (processors); i++)
    if (processors[i].number == number)
      return &processors[i];
  return NULL;
}

/* TI's symbols for the processor and the models.  */

bool
c4x_predefined_symbol (const char *name, offsetT *value)
{
  if (name[0] != '.' || name[1] == 'L' || symbol_find (name) != NULL)
    return false;

  int number = processor->number;
  const struct
  {
    const char *name;
    int value;
  } symbols[] = {
    { ".TMS320xx", number },
    { ".C3x", !c4x_family_p () },
    { ".C4x", c4x_family_p () },
    { ".C30", number == 30 },
    { ".C31", number == 31 },
    { ".C32", number == 32 },
    { ".C33", number == 33 },
    { ".C40", number == 40 },
    { ".C44", number == 44 },
    { ".TMS320C30", !c4x_family_p () },
    { ".TMS320C31", number == 31 },
    { ".TMS320C32", number == 32 },
    { ".TMS320C33", number == 33 },
    { ".TMS320C40", c4x_family_p () },
    { ".TMS320C44", number == 44 },
    { ".TMX320C40", false },
    { ".C30INTERRUPT", false },
    { ".BIGMODEL", (models & F_C4X_BIG) != 0 },
    { ".REGPARM", (models & F_C4X_REGPARM) != 0 },
    { ".MEMPARM", (models & F_C4X_REGPARM) == 0 },
  };
  for (size_t i = 0; i < ARRAY_SIZE (symbols); i++)
    if (strcasecmp (name, symbols[i].name) == 0)
      {
	*value = symbols[i].value;
	return true;
      }
  return false;
}

/* Dialects.  */

void
c4x_use_ti_dialect (bool ti)
{
  c4x_ti_dialect = ti;
  c4x_rank_operators ();
}

/* Prepare for FILE, and say whether it is in TI's dialect.  The first file
   settles the form of the listing and the default processor.  */

bool
c4x_choose_dialect (const char *file)
{
  const char *suffix = strrchr (file, '.');
  bool ti = (requested_dialect == DIALECT_BY_NAME
		 ? suffix != NULL && strcasecmp (suffix, ".asm") == 0
		 : requested_dialect == DIALECT_TI);

  if (ti && !seen_at_least_1_file ())
    {
      c4x_ti_listing = listing;
      listing = 0;
      if (!processor_chosen)
	processor = find_processor (30);
    }

  int listed = c4x_ti_listing;
  c4x_ti_listing = 0;
  for (; definitions != NULL; definitions = definitions->next)
    c4x_assemble_ti_statement (definitions->statement);
  c4x_ti_listing = listed;

  record_models |= !ti;
  c4x_use_ti_dialect (ti);
  return ti;
}

/* NAME, in upper case if case is not to matter.  */

char *
c4x_fold_case (char *name)
{
  if (fold_case && *name != '.')
    for (char *p = name; *p != '\0'; p++)
      *p = TOUPPER (*p);
  return name;
}

/* Options.  */

enum
{
  OPTION_REVISION = OPTION_MD_BASE,
  OPTION_IDLE2,
  OPTION_LOW_POWER,
  OPTION_ENHANCED,
  OPTION_CPU,
  OPTION_BIG,
  OPTION_SMALL,
  OPTION_MEMPARM,
  OPTION_REGPARM,
  OPTION_TI,
  OPTION_NO_TI,
  OPTION_DEFINE,
  OPTION_FOLD_CASE
};

const char *md_shortopts = "bm:prs";

struct option md_longopts[] = {
  { "mcpu", required_argument, NULL, OPTION_CPU },
  { "mdsp", required_argument, NULL, OPTION_CPU },
  { "mbig", no_argument, NULL, OPTION_BIG },
  { "msmall", no_argument, NULL, OPTION_SMALL },
  { "mmemparm", no_argument, NULL, OPTION_MEMPARM },
  { "mregparm", no_argument, NULL, OPTION_REGPARM },
  { "midle2", no_argument, NULL, OPTION_IDLE2 },
  { "mlowpower", no_argument, NULL, OPTION_LOW_POWER },
  { "menhanced", no_argument, NULL, OPTION_ENHANCED },
  { "mrev", required_argument, NULL, OPTION_REVISION },
  { "mti", no_argument, NULL, OPTION_TI },
  { "mno-ti", no_argument, NULL, OPTION_NO_TI },
  { "mdefine", required_argument, NULL, OPTION_DEFINE },
  { "mfold-case", no_argument, NULL, OPTION_FOLD_CASE },
  { NULL, no_argument, NULL, 0 },
};

size_t md_longopts_size = sizeof md_longopts;

static void
choose_processor (const char *name)
{
  char *end;
  processor = find_processor (strtol (name + strspn (name, "cCvV"), &end, 10));
  if (processor == NULL || *end != '\0')
    as_fatal (_("unknown processor `%s'; use 30, 31, 32, 33, 40 or 44"),
		 name);
  processor_chosen = true;
}

static void
choose_model (flagword mask, flagword model)
{
  models = (models & ~mask) | model;
}

/* -mdefine=NAME[=VALUE]: a number makes a constant, and anything else a
   substitution symbol.  */

static void
add_definition (const char *argument)
{
  int length = strcspn (argument, "=");
  const char *value = argument[length] == '=' ? argument + length + 1 : "1";
  struct definition *definition = XCNEW (struct definition);
  definition->statement
      = (ISDIGIT (value[strspn (value, "+-.(")])
	     ? xasprintf ("%.*s: .set %s", length, argument, value)
	     : xasprintf (" .asg %s,%.*s", value, length, argument));
  *definitions_end = definition;
  definitions_end = &definition->next;
}

int
md_parse_option (int option, const char *argument)
{
  if (option == 'm' || option == OPTION_CPU)
    choose_processor (argument);
  else if (option == 'b' || option == OPTION_BIG)
    choose_model (F_C4X_MEMORY_MODEL, F_C4X_BIG);
  else if (option == 's' || option == OPTION_SMALL)
    choose_model (F_C4X_MEMORY_MODEL, F_C4X_SMALL);
  else if (option == 'p' || option == OPTION_MEMPARM)
    choose_model (F_C4X_ARGUMENT_MODEL, F_C4X_MEMPARM);
  else if (option == 'r' || option == OPTION_REGPARM)
    choose_model (F_C4X_ARGUMENT_MODEL, F_C4X_REGPARM);
  else if (option == OPTION_REVISION)
    revision = atoi (argument);
  else if (option == OPTION_IDLE2)
    requested_features |= OP_IDLE2;
  else if (option == OPTION_LOW_POWER)
    requested_features |= OP_LPWR;
  else if (option == OPTION_ENHANCED)
    requested_features |= OP_ENH;
  else if (option == OPTION_TI || option == OPTION_NO_TI)
    requested_dialect = option == OPTION_TI ? DIALECT_TI : DIALECT_GNU;
  else if (option == OPTION_DEFINE)
    add_definition (argument);
  else if (option == OPTION_FOLD_CASE)
    fold_case = true;
  else
    return false;
  return true;
}

void
md_show_usage (FILE *stream)
{
  fputs (_("\nTMS320C3x/C4x options:\n"
	   "  -mNN, -mcpu=NN          processor: 30, 31, 32, 33, 40 (default) or 44\n"
	   "  -mrev=N                 revision of its silicon\n"
	   "  -menhanced              allow the freer parallel operands of later silicon\n"
	   "  -midle2                 allow IDLE2\n"
	   "  -mlowpower              allow LOPOWER and MAXSPEED\n"
	   "  -b, -mbig               record the big memory model\n"
	   "  -s, -msmall             record the small memory model\n"
	   "  -r, -mregparm           record that arguments go in registers\n"
	   "  -p, -mmemparm           record that arguments go on the stack\n"
      "  -mti, -mno-ti           use TI's dialect or GNU's, whatever the file's name\n"
      "  -mdefine=NAME[=VALUE]   define a constant or a substitution symbol\n"
      "  -mfold-case             turn every symbol into upper case\n"),
      stream);
}

/* .version NN: choose the processor, or confirm its family.  */

static void
s_version (int unused ATTRIBUTE_UNUSED)
{
  const struct processor *named = find_processor (get_absolute_expression ());
  if (named == NULL)
    as_bad (_("unknown processor; use 30, 31, 32, 33, 40 or 44"));
  else if (!processor_chosen)
    processor = named;
  else if ((named->number >= 40) != c4x_family_p ())
    (c4x_ti_dialect ? as_warn : as_bad) (
	_("this source is for the C%d, but the C%d is already chosen"),
	   named->number, processor->number);
  processor_chosen = true;
  demand_empty_rest_of_line ();
}

static const pseudo_typeS processor_directives[] = {
  { "version", s_version, 0 },
  { NULL, NULL, 0 },
};

void
c4x_insert_directives (void)
{
  pop_insert (processor_directives);
  pop_insert (c4x_data_directives);
  pop_insert (c4x_section_directives);
  pop_insert (c4x_symbol_directives);
}

enum debug_info_type
c4x_debug_format (int *use_gnu_extensions ATTRIBUTE_UNUSED)
{
  return DEBUG_DWARF2;
}

/* Call-frame information.  The stack grows upward, SP points at its last
   word, and a call pushes the return address.  The frame's address is the
   value of SP before the call.  */

int
c4x_dwarf_register (const char *name)
{
  return (strcasecmp (name, "pc") == 0 ? DWARF2_DEFAULT_RETURN_COLUMN
				       : c4x_register_number (name));
}

void
c4x_initial_frame (void)
{
  cfi_add_CFA_def_cfa (REG_SP, -1);
  cfi_add_CFA_offset (DWARF2_DEFAULT_RETURN_COLUMN, 1);
}

/* Nothing unwinds at run time, so frames are only for debuggers.  */

static void
describe_frames_for_debuggers (void)
{
  char sections[] = ".debug_frame\n";
  temp_ilp (sections);
  find_pseudo_op ("cfi_sections")->poc_handler (0);
  restore_ilp ();
}

void
md_begin (void)
{
  c4x_begin_mnemonics ();
  c4x_begin_expressions ();
  c4x_begin_fixups ();
  describe_frames_for_debuggers ();
}

void
c4x_finish (void)
{
  c4x_finish_ti_statements ();
  c4x_finish_floats ();
  c4x_finish_symbols ();
  c4x_finish_sections ();
  bfd_set_arch_mach (stdoutput, bfd_arch_tic4x,
		     c4x_family_p () ? bfd_mach_tic4x : bfd_mach_tic3x);
  bfd_set_private_flags (stdoutput,
			 ((record_models ? models : 0)
			  | (processor->number == 32 ? F_C4X_C32 : 0)));
}
