# The parts of libstdc++ that this target uses, as paths below libstdc++-v3.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Left out are threads, the file system, wide streams, most extensions, what
# assumes IEEE floats, and what src/ replaces.

language_members = $(filter-out $(addprefix libsupc++/,atexit_arm eh_arm \
    eh_aux_runtime eh_globals eh_personality eh_tm hash_bytes vterminate \
    vtv_stubs), \
  $(patsubst $(upstream)/%.cc,%,$(sort $(wildcard $(upstream)/libsupc++/*.cc))))

# Every multilib has these.
core_members = $(language_members) \
  $(addprefix src/c++98/,allocator-inst list stdexcept tree valarray) \
  $(addprefix src/c++11/,chrono cow-stdexcept cow-string-inst cxx11-stdexcept \
    functional hash_c++0x hashtable_c++0x limits placeholders random \
    shared_ptr snprintf_lite sso_string string-inst system_error) \
  src/c++17/string-inst

# These are compiled once for each of the library's two kinds of string.
facet_members = $(addprefix config/locale/generic/,collate_members \
  messages_members monetary_members numeric_members)

other_members = $(facet_members) libsupc++/vterminate \
  $(addprefix config/locale/generic/,c_locale codecvt_members time_members) \
  config/io/basic_file_stdio config/locale/newlib/ctype_members \
  config/os/newlib/ctype_configure_char \
  $(addprefix src/c++98/,codecvt compatibility complex_io cow-istream-string \
    globals_io ios_failure ios_init ios_locale istream istream-string locale \
    locale_facets locale_init localename misc-inst streambuf strstream) \
  $(addprefix src/c++11/,codecvt cow-locale_init cow-shim_facets \
    cow-string-io-inst ctype cxx11-ios_failure cxx11-locale-inst \
    cxx11-shim_facets debug ext11-inst fstream-inst future ios ios-inst \
    iostream-inst istream-inst locale-inst ostream-inst regex sstream-inst \
    streambuf-inst string-io-inst) \
  $(addprefix src/c++17/,memory_resource ostream-inst) src/c++20/sstream-inst
