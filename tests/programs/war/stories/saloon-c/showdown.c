// SHOWDOWN AT THE RUSTY SPUR (its war but cowboys)
// the decks are strings because I get strings better than arrays
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char sheriff[120], bandit[120], pot[120];
char order[] = "23456789TJQKA";

char pull(char *s)
{
char c = s[0];
int i;
for(i=0; s[i]!='\0'; i++) s[i]=s[i+1];
i = strlen(pot);
pot[i]=c; pot[i+1]='\0';
return c;
}

void mix(char *s)
{
int n=strlen(s), k;
for(k=0;k<n*20;k++){
  int a=rand()%n, b=rand()%n;
  char t=s[a]; s[a]=s[b]; s[b]=t;
}
}

int power(char c){ return strchr(order,c)-order; }

void draw(char a, char b)
{
char x[3]={a,0,0}, y[3]={b,0,0};
if(a=='T') strcpy(x,"10");
if(b=='T') strcpy(y,"10");
printf("    SHERIFF            BANDIT\n");
printf("   .-------.          .-------.\n");
printf("   |%-2s     |          |%-2s     |\n",x,y);
printf("   |  _n_  |    vs    |  _n_  |\n");
printf("   |     %2s|          |     %2s|\n",x,y);
printf("   '-------'          '-------'\n");
}

int main()
{
    char deck[60]="", key[100];
    char s,b;
    int i, rows=10, shots=0;
    char *yell[5]={"Yee-haw!","Well butter my biscuit.","A tumbleweed rolls by...","The piano player ducks.","Somebody's horse faints."};
    srand(time(0));
    for(i=0;i<4;i++) strcat(deck,order);
    mix(deck);
    strncpy(sheriff,deck,26);
    strcpy(bandit,deck+26);

    system("cls");
    printf("~~~~~~~~ THE RUSTY SPUR SALOON ~~~~~~~~\n");
    printf("High noon. 52 cards. This town ain't big enough for the 2 of ya.\n\n");

top:
    printf("Hit 1 to draw, pardner, or any other key to skip town >> ");
    if(scanf("%99s",key)!=1 || strcmp(key,"1")!=0){
        printf("\nYou ride off into the sunset after %d showdowns.\n",shots);
        goto done;
    }
    system("cls");
    shots++;
    pot[0]='\0';
again:
    s=pull(sheriff);
    b=pull(bandit);
    draw(s,b);
    if(s==b){
        printf("  !!! STANDOFF !!!\n");
        if(strlen(sheriff)<4 || strlen(bandit)<4){
            if(strlen(sheriff)==strlen(bandit)){
                printf("Both of 'em are outta bullets (%d each). It's a draw, drinks on the house.\n",(int)strlen(bandit));
                goto done;
            }
            if(strlen(sheriff)<strlen(bandit)){
                printf("The Sheriff ain't got the ammo for a standoff.\n");
                strcat(bandit,sheriff); strcat(bandit,pot); sheriff[0]=0;
            } else {
                printf("The Bandit ain't got the ammo for a standoff.\n");
                strcat(sheriff,bandit); strcat(sheriff,pot); bandit[0]=0;
            }
            goto count;
        }
        for(i=0;i<3;i++){ pull(sheriff); pull(bandit); }
        printf("  [#][#][#]          [#][#][#]\n");
        goto again;
    }
    mix(pot);
    if(power(s)>power(b)){
        strcat(sheriff,pot);
        printf("BANG! Sheriff was quicker. ");
    }
    else{
        strcat(bandit,pot);
        printf("BANG! Bandit was quicker. ");
    }
    printf("%s\n",yell[rand()%5]);
count:
    printf("Saddlebags:  Sheriff (%d)   Bandit (%d)\n\n",(int)strlen(sheriff),(int)strlen(bandit));
    if(strlen(sheriff)>0 && strlen(bandit)>0) goto top;

    if(strlen(bandit)==0) printf("The Bandit is hauled off to jail with empty pockets. The SHERIFF wins the town!\n");
    else printf("The Sheriff hands in his tin star. The BANDIT wins the town!\n");
done:
    for(i=0;i<rows;i++) puts("********************");
    printf("Y'all come back now\n");
    return 0;
}
