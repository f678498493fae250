# The linker emulation for both families; the inputs say which.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh disable=SC2034 # genscripts.sh reads these.

SCRIPT_NAME=c4x
TEMPLATE_NAME=generic
EXTRA_EM_FILE=c4x
OUTPUT_FORMAT=coff-c4x
ARCH=
