/* Student Trzeci, 2025-03-06, Podstawy programowania gr. 3, gra Fifty */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define K6 (rand()%6+1)
int pkt[2],premia[7]={0,5,5,0,5,5,25};
int main(){
  int g=0,n=0,a,b,w;
  srand(time(0));
  puts("Fifty. Rzut 2 kostkami na zmiane. Dublet +5, 6-6 +25, 3-3 zeruje. 50 pkt wygrywa, poddanie = przegrana.");
  for(;;g^=1){
    do{printf("#%d Gracz %c (7=rzut, 0=koniec)? ",n+1,'A'+g);
      if(scanf("%d",&w)!=1){w=-1;if(scanf("%*s")==EOF)return 1;}
    }while(w&&w!=7);
    if(!w){printf("walkower, wygrywa gracz %c\n",'B'-g);break;}
    a=K6;b=K6;n++;
    if(a==b)pkt[g]=a==3?0:pkt[g]+premia[a]; /* dublet */
    printf("kostki %d:%d  wynik A-B %d:%d\n",a,b,pkt[0],pkt[1]);
    if(pkt[g]>49){printf("brawo, po %d rzutach wygrywa gracz %c, %d pkt\n",n,'A'+g,pkt[g]);break;}
  }
  for(n=10;n--;)puts("********************");
}
