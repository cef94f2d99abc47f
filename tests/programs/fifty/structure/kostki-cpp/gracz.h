// Bogumiła Trzmielówna, 5 grudnia, Podstawy programowania, grupa 3
// Gracz w grze Pięćdziesiąt: kolor, własne klawisze i punkty.
#pragma once
#include <string>

struct Gracz {
    std::string kolor;
    char rzut, koniec;
    int punkty;
};

// 1 punkt, 2 punkty, 5 punktów
inline std::string odmien(int n)
{
    const char *forma = "punktów";
    if (n == 1) forma = "punkt";
    else if (n % 10 >= 2 && n % 10 <= 4 && n / 10 != 1) forma = "punkty";
    return std::to_string(n) + " " + forma;
}
