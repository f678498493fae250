# CMake toolchain file: cmake --toolchain PREFIX/share/c4x/c4x.cmake
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: BSD-2-Clause

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR c4x)

get_filename_component(C4X_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(CMAKE_C_COMPILER "${C4X_PREFIX}/bin/c4x-gcc")
set(CMAKE_CXX_COMPILER "${C4X_PREFIX}/bin/c4x-g++")
set(CMAKE_ASM_COMPILER "${C4X_PREFIX}/bin/c4x-gcc")
set(CMAKE_CROSSCOMPILING_EMULATOR "${C4X_PREFIX}/bin/c4x-run")

# CMake looks for sizes in a program's octets, and does not find them.
set(CMAKE_SIZEOF_VOID_P 1)

foreach(language C CXX ASM)
  set(CMAKE_EXECUTABLE_SUFFIX_${language} .out)
endforeach()

list(APPEND CMAKE_FIND_ROOT_PATH "${C4X_PREFIX}/c4x")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
