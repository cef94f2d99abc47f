// TP 6 : la bataille, Nord contre Sud
// Les cartes gagnees vont dans un tas, qu'on melange quand la main est vide.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define NORD 0
#define SUD 1

int mains[2][52], nm[2], tas[2][52], nt[2], tapis[52], ntapis;
char *nom[] = {"Nord", "Sud"};
char *hauteur[] = {"Deux","Trois","Quatre","Cinq","Six","Sept","Huit","Neuf","Dix","Valet","Dame","Roi","As"};
char *couleur[] = {"pique","cœur","carreau","trèfle"};

void melanger(int t[], int n){
for(int i=n-1;i>0;i--){ int k=rand()%(i+1), x=t[i]; t[i]=t[k]; t[k]=x; }
}

int total(int j){ return nm[j]+nt[j]; }

int poser(int j){
if(nm[j]==0){
    melanger(tas[j],nt[j]);
    while(nt[j]>0) mains[j][nm[j]++]=tas[j][--nt[j]];
    printf("  (%s reprend son tas et le mélange)\n",nom[j]);
}
tapis[ntapis]=mains[j][--nm[j]];
return tapis[ntapis++];
}

int retourner(int j){
int c=poser(j);
printf("  %s retourne : %s de %s\n",nom[j],hauteur[c%13],couleur[c/13]);
return c%13;
}

int main(void){
int paquet[52], pli=0, batailles=0;
char ligne[100];
srand(time(NULL));
for(int i=0;i<52;i++) paquet[i]=i;
melanger(paquet,52);
for(int i=0;i<52;i++) mains[i%2][nm[i%2]++]=paquet[i];
printf("LA BATAILLE\nL'As est la plus forte carte. Bonne chance !\n");

while(total(NORD)>0 && total(SUD)>0){
    printf("\nTapez 1 puis Entrée pour jouer (autre touche = abandonner) : ");
    if(fgets(ligne,100,stdin)==NULL) break;
    if(ligne[0]=='\n') continue;
    if(ligne[0]!='1') break;
    printf("\033[2J\033[H");
    printf("=========== Pli n°%d ===========\n",++pli);
    ntapis=0;
    int a=retourner(NORD);
    int b=retourner(SUD);
    while(a==b && total(NORD)>0 && total(SUD)>0){
        printf("  Égalité... BATAILLE !\n");
        batailles++;
        for(int j=0;j<2;j++){
            int k=0;
            // on garde toujours une carte pour la retourner
            while(k<3 && total(j)>1){ poser(j); k++; }
            printf("  %s pose %d carte(s) face cachée\n",nom[j],k);
        }
        a=retourner(NORD);
        b=retourner(SUD);
    }
    int g;
    if(a!=b) g = a>b ? NORD : SUD;
    else if(total(NORD)+total(SUD)==0) break;
    else { g = total(NORD)>0 ? NORD : SUD; printf("  Égalité, mais %s n'a plus rien à poser.\n",nom[1-g]); }
    for(int i=0;i<ntapis;i++) tas[g][nt[g]++]=tapis[i];
    printf("  => Le pli est pour %s.\n\n",nom[g]);
    for(int j=0;j<2;j++) printf("%-4s : %2d cartes (main %d + tas %d)\n",nom[j],total(j),nm[j],nt[j]);
}

if(total(NORD)+total(SUD)==0) printf("\nMatch nul, incroyable !\n");
else if(total(NORD)==0) printf("\nNord n'a plus de cartes. Sud remporte la partie !\n");
else if(total(SUD)==0) printf("\nSud n'a plus de cartes. Nord remporte la partie !\n");
else printf("\nPartie abandonnée.\n");
printf("%d plis, %d batailles. Merci d'avoir joué.\n",pli,batailles);
for(int i=0;i<10;i++){ for(int j=0;j<20;j++) putchar('*'); putchar('\n'); }
return 0;
}
