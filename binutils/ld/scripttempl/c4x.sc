# genscripts.sh needs a template, but c4x_get_script chooses the real scripts.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later

echo 'SECTIONS { }'
