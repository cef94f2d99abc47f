/* All the drawing for MECH WAR. A card is rank*10 + suit. */
const char *face(int card)
{
    static const char *faces[] = {"2","3","4","5","6","7","8","9","10","J","Q","K","A"};
    return faces[card / 10 - 2];
}

void drawCards(int left, int right)
{
    printf("    CRIMSON          COBALT\n");
    printf("   .-------.        .-------.\n");
    printf("   |%-2s     |        |%-2s     |\n", face(left), face(right));
    printf("   |   %c   |  -><-  |   %c   |\n", "SHDC"[left % 10], "SHDC"[right % 10]);
    printf("   |     %2s|        |     %2s|\n", face(left), face(right));
    printf("   '-------'        '-------'\n");
}

void drawArmor(const char *name, int plates)
{
    int i;
    printf(" %-8s armor [", name);
    for (i = 0; i < 52; i += 2)
        putchar(i < plates ? '#' : '.');
    printf("] %02d/52\n", plates);
}

void powerDown(void)
{
    int row;
    for (row = 0; row < 10; row++)
        printf("     ********************\n\n");
}
