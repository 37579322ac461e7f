# The libraries that only the program for Windows needs.
compile_library(lib::qrcodegencpp ${sources}/qr-code-generator/cpp
    ${sources}/qr-code-generator/cpp/qrcodegen.cpp)

# Windows has no iconv. win-iconv makes one of its code pages, and Debian 12 has that only inside
# GLib's source, without a header.
file(CONFIGURE OUTPUT iconv/iconv.h CONTENT [[
#pragma once
#include <cstddef>
extern "C" {
using iconv_t = void*;
iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t converter, char** in, std::size_t* unread, char** out, std::size_t* room);
int iconv_close(iconv_t converter);
}
]])
compile_library(Iconv::Iconv ${CMAKE_CURRENT_BINARY_DIR}/iconv ${sources}/glib2.0/glib/win_iconv.c)

# The toolchain links its own library of threads.
add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
