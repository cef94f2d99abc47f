// war. a hand is a string, so strlen is the count
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define L (int)strlen
char R[]="23456789TJQKA",a[99],b[99],p[99],k[99];
void mix(char*s){for(int i=L(s);i>1;i--){int j=rand()%i;char t=s[j];s[j]=s[i-1];s[i-1]=t;}}
char pop(char*s){char c=*s;strncat(p,s,1);memmove(s,s+1,L(s));return c;}
int main(){
 srand(time(0));
 for(int i=0;i<52;i++)p[i]=R[i%13];
 mix(p);strncpy(a,p,26);strcpy(b,p+26);
 while(*a&&*b){
  printf("[L:%d R:%d] 1=go else=quit> ",L(a),L(b));
  if(scanf("%98s",k)<1||strcmp(k,"1"))goto e;
  *p=0;
  for(;;){
   char x=pop(a),y=pop(b);
   int d=strchr(R,x)-strchr(R,y);
   printf("%c%c%c",x,d>0?'>':d<0?'<':'=',y);
   if(d){mix(p);strcat(d>0?a:b,p);break;}
   if(L(a)<4||L(b)<4){
    printf(" short");
    if(L(a)==L(b)){puts(" draw");goto e;}
    char*w=L(a)>L(b)?a:b,*o=w==a?b:a;
    strcat(w,p);strcat(w,o);*o=0;break;
   }
   printf(" ... ");
   for(int i=3;i--;)pop(a),pop(b);
  }
  puts("");
 }
 printf("[L:%d R:%d] %c wins\n",L(a),L(b),*a?'L':'R');
e:puts("");
 for(int i=1;i<=200;i++)printf(i%20?"*":"*\n");
}
