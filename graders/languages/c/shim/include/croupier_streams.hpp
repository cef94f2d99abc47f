// Makes cin read through the host's stdin, so that the grader hears of each wait.
#pragma once
#include <iostream>

#include "croupier.h"

#define CROUPIER_HAS_CIN

namespace croupier_streams {

class Keyboard : public std::streambuf {
    int last = EOF;
    int underflow() override { return ungetc(getchar(), stdin); }
    int uflow() override { return last = getchar(); }
    int pbackfail(int letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
    int sync() override { return croupier_fflush(stdin); }
};

// Here a stream is wide or narrow for good, and Windows lets a program mix the two.
class WideScreen : public std::wstreambuf {
    int_type overflow(int_type letter) override {
        int trailing = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
        putchar("\x00\xC0\xE0\xF0"[trailing] | letter >> 6 * trailing);
        while (trailing--) putchar(0x80 | (letter >> 6 * trailing & 0x3F));
        return letter;
    }
};

class WideKeyboard : public std::wstreambuf {
    int_type underflow() override { return ungetc(getchar(), stdin); }
    int_type uflow() override { return getchar(); }
};

static const bool connected =
    (std::cin.rdbuf(new Keyboard), std::wcin.rdbuf(new WideKeyboard), std::wcout.rdbuf(new WideScreen), true);

}

// Turning it off would put the library's own buffer back.
#define sync_with_stdio(...) sync_with_stdio(true)
