/* The common shell of the TMS320C3x/C4x back end's passes.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_PASS_H
#define GCC_C4X_PASS_H

/* A pass of kind BASE that runs WORK when WANTED says so.  WORK returns the
   TODO flags.  */

template <typename base> class c4x_pass : public base
{
public:
  c4x_pass (gcc::context *context, const char *name, bool (*wanted) (),
	    unsigned int (*work) ())
      : base (describe (name), context), m_wanted (wanted), m_work (work)
  {
  }

  bool gate (function *) final override { return m_wanted (); }

  unsigned int execute (function *) final override { return m_work (); }

  opt_pass *clone () final override
  {
    return new c4x_pass (this->m_ctxt, this->name, m_wanted, m_work);
  }

private:
  static pass_data describe (const char *name)
  {
    bool rtl = std::is_same<base, rtl_opt_pass>::value;
    return { rtl ? RTL_PASS : GIMPLE_PASS,
	     name,
	     OPTGROUP_NONE,
	     TV_MACH_DEP,
	     0,
	     0,
	     0,
	     0,
	     rtl ? (unsigned int) TODO_df_finish : 0 };
  }

  bool (*m_wanted) ();
  unsigned int (*m_work) ();
};

/* Define make_pass_NAME.  KIND is rtl or gimple.  */
#define DEFINE_C4X_PASS(KIND, NAME, CONDITION, WORK)                          \
  opt_pass *make_pass_##NAME (gcc::context *context)                          \
  {                                                                           \
    return new c4x_pass<KIND##_opt_pass> (                                    \
	context, #NAME, [] () -> bool { return CONDITION; }, WORK);           \
  }

/* Write a line to the current pass's dump, if there is one.  */
#define C4X_DUMP(...)                                                         \
  (dump_file                                                                  \
       ? (void) (fprintf (dump_file, __VA_ARGS__), fputc ('\n', dump_file))   \
       : (void) 0)

/* Dump why the current transformation does not apply, and give false.  */
#define C4X_DECLINE(...) (C4X_DUMP ("  declined: " __VA_ARGS__), false)

#endif /* GCC_C4X_PASS_H */
