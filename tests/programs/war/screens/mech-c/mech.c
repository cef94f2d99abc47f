/* MECH WAR. Your cards are your armor plates. Best in a full screen terminal!! */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "hud.h"

struct Mech { int rack[52]; int front; int plates; } crimson, cobalt;
int scrap[52], scrapCount;

void bolt(struct Mech *m, int card)
{
    m->rack[(m->front + m->plates) % 52] = card;
    m->plates++;
}

int fire(struct Mech *m)
{
    int card = m->rack[m->front];
    m->front = (m->front + 1) % 52;
    m->plates--;
    return scrap[scrapCount++] = card;
}

void salvage(struct Mech *m)
{
    while (scrapCount > 0) {
        int pick = rand() % scrapCount;
        bolt(m, scrap[pick]);
        scrap[pick] = scrap[--scrapCount];
    }
}

int readKey(void)
{
    int key = getchar(), rest = key;
    while (rest != '\n' && rest != EOF) rest = getchar();
    return key;
}

int main(void)
{
    const char *moves[] = {"ROCKET PUNCH", "PLASMA KICK", "MK-7 RAILGUN", "ACE-IN-THE-HOLE LASER", "HEADBUTT"};
    int used[52] = {0}, dealt = 0, a, b, i, cycle = 0;
    srand((unsigned)time(NULL));
    while (dealt < 52) {
        i = rand() % 52;
        if (used[i]) continue;
        used[i] = 1;
        bolt(dealt++ < 26 ? &crimson : &cobalt, (i / 4 + 2) * 10 + i % 4);
    }
    printf("<<< M E C H   W A R >>>\nPress ENTER to boot the reactors...");
    readKey();
    drawArmor("CRIMSON", crimson.plates);
    drawArmor("COBALT", cobalt.plates);

    while (crimson.plates > 0 && cobalt.plates > 0) {
        printf("\n[1] ATTACK   [any other key] EJECT\nPILOT> ");
        if (readKey() != '1') {
            printf("EJECTED. Parachute deployed.\n");
            powerDown();
            return 0;
        }
        printf("\033[2J\033[H== COMBAT CYCLE %03d ==\n", ++cycle);
        a = fire(&crimson);
        b = fire(&cobalt);
        drawCards(a, b);
        while (a / 10 == b / 10 && crimson.plates > 0 && cobalt.plates > 0) {
            int down = 3;
            /* a mech that is low fires its last plate, and the other matches it */
            if (crimson.plates <= down) down = crimson.plates - 1;
            if (cobalt.plates <= down) down = cobalt.plates - 1;
            printf(" !! BLADES LOCKED - WAR !!\n");
            for (i = 0; i < down; i++) {
                fire(&crimson);
                fire(&cobalt);
                printf("     [///]            [///]\n");
            }
            a = fire(&crimson);
            b = fire(&cobalt);
            drawCards(a, b);
        }
        if (a / 10 > b / 10) {
            printf(" CRIMSON lands a %s and salvages %d plates\n", moves[rand() % 5], scrapCount);
            salvage(&crimson);
        } else if (b / 10 > a / 10) {
            printf(" COBALT lands a %s and salvages %d plates\n", moves[rand() % 5], scrapCount);
            salvage(&cobalt);
        } else {
            printf(" !! BLADES LOCKED, NO AMMO LEFT !!\n");
            if (crimson.plates > 0) salvage(&crimson);
            else if (cobalt.plates > 0) salvage(&cobalt);
        }
        drawArmor("CRIMSON", crimson.plates);
        drawArmor("COBALT", cobalt.plates);
    }
    if (crimson.plates > 0) printf("\nCOBALT has been destroyed. VICTORY: CRIMSON\n");
    else if (cobalt.plates > 0) printf("\nCRIMSON has been destroyed. VICTORY: COBALT\n");
    else printf("\nDOUBLE KNOCKOUT. It is a draw.\n");
    powerDown();
    return 0;
}
