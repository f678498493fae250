/* "target c4x": the simulator, as a child that speaks the remote protocol.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "gdbcmd.h"
#include "gdbcore.h"
#include "gdbsupport/buildargv.h"
#include "gdbsupport/pathstuff.h"
#include "inferior.h"
#include "main.h"
#include "progspace.h"
#include "source.h"
#include "target.h"

static const target_info sim_target_info
    = { "c4x", N_("TMS320C3x/C4x simulator"),
		   N_("Debug the program on the simulator.\n\
Usage: target c4x [OPTION]...\n\
The options are those of c4x-run, such as --device=c31.") };

static void open_simulator (const char *options, int from_tty);

namespace {

/* This lies on the remote target, and keeps the simulator's idea of the
   program the same as ours.  */

class sim_target final : public target_ops
{
public:
  explicit sim_target (const char *options)
      : m_options (options), m_program (get_exec_file (1)),
	m_modified (current_program_space->ebfd_mtime)
  {
  }

  const target_info &info () const override { return sim_target_info; }
  strata stratum () const override { return arch_stratum; }
  void close () override { delete this; }
  bool program_unstarted () override { return !m_started; }
  bool can_create_inferior () override { return true; }

  void create_inferior (const char *program, const std::string &arguments,
			char **environment, int from_tty) override;
  void resume (ptid_t ptid, int step, enum gdb_signal signal) override;
  void load (const char *arguments, int from_tty) override;

private:
  const std::string m_options;
  const std::string m_program;
  const long m_modified;
  bool m_started = false;
};

void
sim_target::create_inferior (const char *program, const std::string &arguments,
			     char **environment, int from_tty)
{
  if (m_program != get_exec_file (1))
    error (_("The simulator holds %s.  Use \"load\" first."),
	      m_program.c_str ());
  current_inferior ()->process_target ()->create_inferior (
      program, arguments, environment, from_tty);
}

void
sim_target::resume (ptid_t ptid, int step, enum gdb_signal signal)
{
  m_started = true;
  beneath ()->resume (ptid, step, signal);
}

/* Loading the program afresh takes a new simulator, which has the processor
   reset and knows the program's service points.  */

void
sim_target::load (const char *arguments, int from_tty)
{
  bool stale = (m_started || m_program != get_exec_file (1)
		|| m_modified != current_program_space->ebfd_mtime);
  gdb_argv words (arguments);
  if (!target_has_execution ()
      || (stale && gdb_abspath (words[0]) == get_exec_file (1)))
    {
      /* This closes and deletes the present target.  */
      std::string options = m_options;
      open_simulator (options.c_str (), false);
    }
  current_inferior ()->process_target ()->load (arguments, from_tty);
}

} // namespace

static std::string
shell_word (const std::string &text)
{
  std::string word = "'";
  for (char c : text)
    word += c == '\'' ? std::string ("'\\''") : std::string (1, c);
  return word + "'";
}

/* The simulator is installed beside GDB, with the same program prefix.  */

static std::string
simulator_path ()
{
  std::string name = lbasename (gdb_realpath (get_gdb_program_name ()).get ());
  size_t stem = name.rfind ("gdb");
  std::string prefix
      = stem == std::string::npos ? "c4x-" : name.substr (0, stem);
  return relocate_gdb_directory (BINDIR, true) + "/" + prefix + "run";
}

static void
open_simulator (const char *options, int from_tty)
{
  if (options == nullptr)
    options = "";

  /* If the simulator cannot start, the pause keeps the pipe open until its
     message has been read.  */
  std::string command
      = string_printf ("target extended-remote | %s --gdb=- %s %s || sleep 1",
		       shell_word (simulator_path ()).c_str (), options,
		       shell_word (get_exec_file (1)).c_str ());

  /* As with other simulators, a new one replaces the old unasked.  */
  target_ops *top = current_inferior ()->top_target ();
  target_preopen (from_tty && &top->info () != &sim_target_info);

  /* The stop in the start-up code is of no interest, and line numbers should
     still refer to the file of "main".  */
  scoped_restore quiet
      = make_scoped_restore (&cli_suppress_notification.normal_stop, true);
  execute_command (command.c_str (), false);
  clear_current_source_symtab_and_line ();

  current_inferior ()->push_target (target_ops_up (new sim_target (options)));
  if (from_tty)
    gdb_printf (_("Connected to the simulator.\n"));
}

void _initialize_c4x_sim ();
void
_initialize_c4x_sim ()
{
  /* The name that other architectures use.  */
  static const target_info usual_info = { "sim", sim_target_info.longname,
					  N_("The same as \"target c4x\".") };

  add_target (sim_target_info, open_simulator);
  add_target (usual_info, open_simulator);
}
