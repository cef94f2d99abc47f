/* Name: Dell Quarrington   Date: Oct 9   Class: CS 101 section 3
   Description: Fifty, as a boxing match on old time radio. Best in a big window. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
#include <conio.h>
#include <windows.h>

char *top[] = {"", "     ", "O    ", "O    ", "O   O", "O   O", "O   O"};
char *mid[] = {"", "  O  ", "     ", "  O  ", "     ", "  O  ", "O   O"};
char *low[] = {"", "     ", "    O", "    O", "O   O", "O   O", "O   O"};
char *chatter[] = {"Swing and a miss, folks!", "Nothing but air!",
    "They're just dancing out there.", "This fight is brought to you by Sudsy Soap.",
    "My grandmother hits harder than that!"};
int red, blue;

void gloves(int left, int right)
{
    printf("     .-------.   .-------.\n");
    printf("     | %s |   | %s |\n", top[left], top[right]);
    printf("     | %s |   | %s |\n", mid[left], mid[right]);
    printf("     | %s |   | %s |\n", low[left], low[right]);
    printf("     '-------'   '-------'\n");
}

void signOff()
{
    int row;
    printf("\nThat's all from ringside. Look at those flashbulbs!\n\n");
    for (row = 0; row < 10; row++) printf("     ********************\n\n");
}

int main()
{
    int left, right, key, bout = 0;
    srand(time(0));
    printf("...kzzzt... GOOD EVENING fight fans, this is FIFTY on 880 AM!\n");
    printf("Red Corner and Blue Corner take turns throwing two dice. Only doubles land.\n");
    printf("Double six is a haymaker, 25 points. Double three and you slip, back to 0.\n");
    printf("Any other double is a jab, 5 points. First to 50 wins by knockout.\n");
    printf("Quit and the other fighter takes the belt.\n");
    system("pause");
    system("cls");
    while (1) {
        printf("\n~~~ DING! ROUND %d ~~~\n", ++bout);
        // red's half
        do {
            printf("RED CORNER: hit A to throw the dice, T to toss in the towel (quit)\n");
            key = toupper(getch());
        } while (key != 'A' && key != 'T');
        if (key == 'T') {
            printf("Red Corner has had enough! The belt goes to Blue Corner, your winner!\n");
            signOff();
            return 0;
        }
        left = rand() % 6 + 1; right = rand() % 6 + 1;
        printf("Red winds up...\n"); Sleep(300);
        gloves(left, right);
        if (left != right) puts(chatter[rand() % 5]);
        else if (left == 6) { red += 25; puts("HAYMAKER! Blue is seeing birdies!"); }
        else if (left == 3) { red = 0; puts("OH NO, flat on the canvas! All those points, gone!"); }
        else { red += 5; puts("A clean jab!"); }
        printf("Judges' card >> RED %d - %d BLUE\n\n", red, blue);
        if (red >= 50) break;

        // blue's half (key is on the other side of the keyboard so we don't bump)
        do {
            printf("BLUE CORNER: hit L to throw the dice, T to toss in the towel (quit)\n");
            key = toupper(getch());
        } while (key != 'L' && key != 'T');
        if (key == 'T') {
            printf("Blue Corner has had enough! The belt goes to Red Corner, your winner!\n");
            signOff();
            return 0;
        }
        left = rand() % 6 + 1; right = rand() % 6 + 1;
        printf("Blue winds up...\n"); Sleep(300);
        gloves(left, right);
        if (left != right) puts(chatter[rand() % 5]);
        else if (left == 6) { blue += 25; puts("HAYMAKER! Red is seeing birdies!"); }
        else if (left == 3) { blue = 0; puts("OH NO, flat on the canvas! All those points, gone!"); }
        else { blue += 5; puts("A clean jab!"); }
        printf("Judges' card >> RED %d - %d BLUE\n", red, blue);
        if (blue >= 50) break;
    }
    printf("%s IS DOWN! 8... 9... 10! IT'S OVER!\n", red > blue ? "BLUE" : "RED");
    printf("Congratulations to the NEW champion, in round %d, with %d points: %s CORNER!\n",
           bout, red > blue ? red : blue, red > blue ? "RED" : "BLUE");
    signOff();
    return 0;
}
