# SPDX-License-Identifier: BSD-2-Clause
project('hello', 'c')

machine = ['-m30', '-msmall']
add_project_arguments(machine, language: 'c')
add_project_link_arguments(machine, language: 'c')

test('hello', executable('hello.out', 'hello.c'))
