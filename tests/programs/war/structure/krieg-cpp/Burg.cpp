#include "Burg.h"
#include <iomanip>
#include <iostream>

std::string Karte::text() const
{
    switch (wert) {
    case 11: return farbe + "-Bube";
    case 12: return farbe + "-Dame";
    case 13: return farbe + "-König";
    case 14: return farbe + "-Ass";
    }
    return farbe + "-" + std::to_string(wert);
}

Karte Burg::entsende(std::vector<Karte>& feld)
{
    feld.push_back(heer.front());
    heer.pop_front();
    return feld.back();
}

void Burg::zeigeBalken() const
{
    std::cout << std::left << std::setw(12) << name << "|";
    for (int i = 0; i < 52; i += 2) std::cout << (i < staerke() ? "█" : "░");
    std::cout << "| " << staerke() << "/52 (" << staerke() * 100 / 52 << " %)\n";
}
