// wojna, zad. 4. reka to zwykly napis, X = dziesiatka
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define L(s) ((int)strlen(s))
char *R="23456789XWDKA",a[60],b[60],s[60];
char zdejmij(char*r){char c=*r;memmove(r,r+1,L(r));strncat(s,&c,1);return c;}
void tasuj(char*t){for(int i=L(t)-1;i>0;i--){int j=rand()%(i+1);char c=t[i];t[i]=t[j];t[j]=c;}}
void pisz(char c){if(c=='X')printf("10");else putchar(c);}
int main(){
 char k;int n=0;
 srand(time(NULL));
 for(int i=0;i<4;i++)strcat(s,R);
 tasuj(s);strncpy(a,s,26);strcpy(b,s+26);
 puts("wojna (W=walet D=dama K=krol A=as)");
 while(*a&&*b){
  printf("1=dalej, inny znak=koniec> ");
  if(scanf(" %c",&k)!=1||k!='1')break;
  *s=0;printf("#%d ",++n);
  for(;;){
   char x=zdejmij(a),y=zdejmij(b);
   printf("lewy ");pisz(x);printf(" : ");pisz(y);printf(" prawy");
   int d=strchr(R,x)-strchr(R,y);
   if(!d&&(!*a||!*b)){printf(" brak kart");d=L(a)-L(b);if(!d)break;}
   if(d){tasuj(s);strcat(d>0?a:b,s);break;}
   printf(" WOJNA! ");
   // ostatnia karta zawsze idzie odkryta
   for(int i=0;i<3;i++){if(a[1])zdejmij(a);if(b[1])zdejmij(b);}
  }
  printf("  [%d/%d]\n",L(a),L(b));
 }
 if(!*a||!*b)puts(*a?"wygrywa lewy":*b?"wygrywa prawy":"remis");
 for(int i=1;i<=200;i++)printf(i%20?"*":"*\n");
}
