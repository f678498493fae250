# The parts of newlib that this target uses, as paths below newlib/libc.
# Copyright (C) 2027 the GNU C4x-Tools authors
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Left out are whatever assumes IEEE floats or 8-bit characters, which libc/
# replaces, and iconv, locales and most of POSIX.

upstream_members = \
  $(addprefix ctype/,ctype_ iswctype wctrans wctype) \
  $(addprefix locale/,locale localeconv lmonetary lnumeric timelocal) \
  $(addprefix misc/,ffs) \
  $(addprefix reent/,closer fstatr gettimeofdayr impure isattyr lseekr openr \
    readr reent renamer signalr timesr unlinkr writer) \
  $(addprefix search/,bsearch hash_func hcreate hcreate_r qsort) \
  $(addprefix signal/,raise signal) \
  $(addprefix stdio/,clearerr fclose fdopen feof ferror fflush fgetc fgetpos \
    fgets fgetwc fgetws fileno findfp flags fopen fopencookie fprintf fputc \
    fputs fputwc fputws fread freopen fscanf fseek fseeko fsetpos ftell \
    ftello fvwrite fwalk fwide fwprintf fwrite fwscanf getc getchar getdelim \
    getline gets getwc getwchar makebuf perror putc putwc putwchar refill \
    remove rename rewind rget scanf setbuf setvbuf stdio tmpfile tmpnam \
    ungetc ungetwc vscanf vwprintf vwscanf wbuf wprintf wscanf wsetup) \
  $(addprefix stdlib/,_Exit __atexit __call_atexit abs assert atexit btowc \
    div getopt imaxabs imaxdiv labs ldiv llabs lldiv mblen mbrlen \
    mbrtowc mbsinit mbsnrtowcs mbsrtowcs mbstowcs mbtowc mbtowc_r on_exit \
    quick_exit rand rand_r random system wcrtomb wcsnrtombs wcsrtombs \
    wcstombs wctob wctomb wctomb_r) \
  $(addprefix string/,bcmp bcopy bzero index memccpy mempcpy rindex stpcpy \
    stpncpy strcasecmp strcat strchr strcpy strcspn strdup strdup_r strerror \
    strlcat strlcpy strlen strncasecmp strncat strncpy strndup strndup_r \
    strnlen strpbrk strrchr strsep strspn strstr strtok strtok_r strxfrm \
    u_strerr) \
  $(addprefix syscalls/,sysclose sysfstat sysgetpid sysgettod sysisatty \
    syskill syslseek sysopen sysread systimes sysunlink syswrite) \
  $(addprefix time/,asctime asctime_r clock ctime ctime_r difftime gettzinfo \
    gmtime gmtime_r lcltime lcltime_r mktime month_lengths strftime time \
    tzcalc_limits tzlock tzset tzset_r tzvars wcsftime)

# libc_nano.a has libc/small-stdout.c in place of these.
upstream_stdout_members = $(addprefix stdio/,printf putchar puts vprintf)

# Below newlib/libm.  libm/complex-float.S gives these their float names.
upstream_complex_members = $(addprefix complex/,cabs cacos cacosh carg casin \
  casinh catan catanh ccos ccosh cephes_subr cexp cimag clog conj cpow creal \
  csin csinh csqrt ctan ctanh)

# _NANO_FORMATTED_IO only makes iprintf and its like aliases of printf.
upstream_defines = -D_COMPILING_NEWLIB -DPREFER_SIZE_OVER_SPEED -DNO_EXEC \
  -DHAVE_RENAME -DMALLOC_PROVIDED -D_NANO_FORMATTED_IO
