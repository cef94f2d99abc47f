// war. a hand is a string, so strlen is the score
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define L(x) (int)strlen(x)
char R[]="23456789TJQKA",n[53],s[53],p[53],k;
void mix(char*d){for(int i=L(d)-1;i>0;i--){int j=rand()%(i+1);char t=d[i];d[i]=d[j];d[j]=t;}}
// up to c cards go to the pot, the last one is face up
char lay(char*h,int c){if(c>L(h))c=L(h);char u=h[c-1];strncat(p,h,c);memmove(h,h+c,L(h)-c+1);return u;}
int main(){
 srand(time(0));
 for(int i=0;i<4;i++)strcat(s,R);
 mix(s);strncpy(n,s+26,26);s[26]=0;
 while(*n&&*s){
  printf("1=go x=stop> ");
  if(scanf(" %c",&k)<1||k!='1')break;
  int c=1,d=0;
  while(!d&&*n&&*s){
   char a=lay(n,c),b=lay(s,c);
   d=strchr(R,a)-strchr(R,b);
   printf("%c%c%c ",a,d>0?'>':d<0?'<':'=',b);
   c=4;
  }
  mix(p);
  if(d>0||(!d&&*n))strcat(n,p);else if(d<0||*s)strcat(s,p);
  *p=0;
  printf("| north %d south %d\n",L(n),L(s));
 }
 if(!*n&&!*s)puts("draw");
 else if(!*s)puts("north wins");
 else if(!*n)puts("south wins");
 for(int i=1;i<=200;i++)printf(i%20?"*":"*\n");
}
