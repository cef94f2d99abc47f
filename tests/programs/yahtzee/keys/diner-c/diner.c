/* THE ROLLING SPOON DINER
   Yahtzee, but you order your box off a menu and get a receipt.
   (I wait tables on weekends.) Two customers: Booth and Counter. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int plate[6];       /* slot 0 is not used */
int tab[2][20];     /* -1 means not ordered yet */
int bill[2];
char *seat[2] = {"Booth", "Counter"};
char *item[20] = {"", "Ones on toast", "Twos over easy", "Threes melt", "Fours and grits", "Fives platter",
    "Sixes supreme", "", "", "", "Three of a kind club", "Four of a kind stack", "Full house special",
    "Small straight shake", "Large straight shake", "Yahtzee pie", "Chance (soup of the day)",
    "Yahtzee bonus refill", "", "Skip, just water"};

int number(){
    int n, c;
    while(scanf("%d", &n) != 1){
        while((c = getchar()) != '\n') if(c == EOF) exit(0);
        printf("Speak up hon, type a number: ");
    }
    return n;
}

void serve(){
    char *top[7] = {"", "     ", "o    ", "o    ", "o   o", "o   o", "o   o"};
    char *mid[7] = {"", "  o  ", "     ", "  o  ", "     ", "  o  ", "o   o"};
    char *bot[7] = {"", "     ", "    o", "    o", "o   o", "o   o", "o   o"};
    char *yell[4] = {"Order up!", "Careful, plate's hot.", "Fresh off the griddle!", "Here ya go, sugar."};
    int i;
    printf("\n%s\n", yell[rand() % 4]);
    for(i=1;i<=5;i++) printf(" .-------. ");
    printf("\n");
    for(i=1;i<=5;i++) printf(" | %s | ", top[plate[i]]);
    printf("\n");
    for(i=1;i<=5;i++) printf(" | %s | ", mid[plate[i]]);
    printf("\n");
    for(i=1;i<=5;i++) printf(" | %s | ", bot[plate[i]]);
    printf("\n");
    for(i=1;i<=5;i++) printf(" '-------' ");
    printf("\n");
    for(i=1;i<=5;i++) printf("    #%d     ", i);
    printf("\n");
}

int many(int face){
    int i, n = 0;
    for(i=1;i<=5;i++) if(plate[i] == face) n++;
    return n;
}

int price(int code){
    int f, three = 0, two = 0, kinds = 0;
    if(code <= 6) return code * many(code);
    for(f=1;f<=6;f++){
        if(code == 10 && many(f) >= 3) return f * many(f);
        if(code == 11 && many(f) >= 4) return f * many(f);
        if(many(f) == 3) three = 1;
        if(many(f) == 2) two = 1;
        if(many(f) > 0) kinds++;
    }
    if(code == 12 && three && two) return 25;
    if(code == 13 && many(3) && many(4)){
        if(many(1) && many(2)) return 30;
        if(many(2) && many(5)) return 30;
        if(many(5) && many(6)) return 30;
    }
    if(code == 14 && kinds == 5) return 40;
    if(code == 15 && kinds == 1) return 50;
    if(code == 16) return plate[1] + plate[2] + plate[3] + plate[4] + plate[5];
    if(code == 17) return 100;
    return 0;
}

int main(){
    int visit, s, i, n, code, cost, back[6], any;
    srand(time(NULL));
    for(i=0;i<20;i++){ tab[0][i] = -1; tab[1][i] = -1; }
    printf("~~~ THE ROLLING SPOON ~~~ open 24 hours ~~~ Yahtzee served all day ~~~\n");
    printf("A point is a dollar, and the biggest spender after 13 courses wins.\n");
    for(visit=1;visit<=13;visit++){
      for(s=0;s<2;s++){
        printf("\n=========== Now serving: %s (course %d) ===========\n", seat[s], visit);
        for(i=1;i<=5;i++){ plate[i] = rand() % 6 + 1; back[i] = 0; }
        serve();
        any = 0;
        do{
            printf("Send a die back to the kitchen? Type its # (1-5), or 0 when that's all: ");
            n = number();
            if(n >= 1 && n <= 5){ back[n] = 1; any = 1; }
            else if(n != 0) printf("That ain't on your plate.\n");
        }while(n != 0);
        if(any){
            for(i=1;i<=5;i++) if(back[i]) plate[i] = rand() % 6 + 1;
            serve();
            any = 0;
            for(i=1;i<=5;i++){
                if(!back[i]) continue;
                do{
                    printf("How's #%d now? 1 = roll it again, 0 = it's fine: ", i);
                    n = number();
                }while(n != 0 && n != 1);
                if(n == 1){ plate[i] = rand() % 6 + 1; any = 1; }
            }
            if(any) serve();
        }
        printf("\n              M E N U\n");
        for(i=1;i<20;i++){
            if(item[i][0] == 0) continue;
            printf("  No.%-2d ", i);
            for(n = printf("%s ", item[i]); n < 30; n++) printf(".");
            printf("%s\n", tab[s][i] >= 0 ? " SOLD OUT" : "");
        }
        ordering:
        printf("What'll it be? Type the menu number: ");
        code = number();
        if(code < 1 || code > 19 || item[code][0] == 0){ printf("We don't serve that here.\n"); goto ordering; }
        if(tab[s][code] >= 0){ printf("You already had that, hon.\n"); goto ordering; }
        if(code == 17 && (tab[s][15] != 50 || many(plate[1]) != 5)){ printf("Refills are for repeat Yahtzees only.\n"); goto ordering; }
        cost = price(code);
        if(code < 17) tab[s][code] = cost;
        bill[s] += cost;
        printf("   /\\/\\/\\/\\/\\ RECEIPT /\\/\\/\\/\\/\\\n");
        printf("   %-25s $%d.00\n", item[code], cost);
        printf("   %-7s TOTAL             $%d.00\n", seat[s], bill[s]);
      }
    }
    printf("\nClosing time! Booth's final total is $%d.00 and Counter's final total is $%d.00.\n", bill[0], bill[1]);
    if(bill[0] == bill[1]) printf("A tie, so split the check.\n");
    else printf("%s wins and gets their picture on the wall.\n", seat[bill[1] > bill[0]]);
    for(i=0;i<10;i++) printf("********************\n");
    printf("Y'all come back now.\n");
    return 0;
}
