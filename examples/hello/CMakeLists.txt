# SPDX-License-Identifier: BSD-2-Clause
cmake_minimum_required(VERSION 3.21)
project(hello)

add_compile_options(-m30 -msmall)
add_link_options(-m30 -msmall)
add_executable(hello hello.c)

enable_testing()
add_test(NAME hello COMMAND hello)
