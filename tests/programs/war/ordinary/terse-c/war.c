// war - Testy McFakename, lab 7
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int a[52],b[52],t[52],na,nb,nt;
char *R="23456789TJQKA",*S="CDHS";

int pop(int *h,int *n){
  int c=h[0],i;
  for(i=1;i<*n;i++)h[i-1]=h[i];
  (*n)--;
  t[nt++]=c;
  return c;
}

int main(){
  int d[52],i,j,x,y;
  char k;
  srand(time(0));
  for(i=0;i<52;i++)d[i]=i;
  for(i=51;i>0;i--){j=rand()%(i+1);x=d[i];d[i]=d[j];d[j]=x;}
  for(i=0;i<26;i++){a[i]=d[i];b[i]=d[i+26];}
  na=nb=26;
  while(na&&nb){
    printf("1=play, other=quit: ");
    scanf(" %c",&k);
    if(k!='1')break;
    nt=0;
    again:
    x=pop(a,&na);y=pop(b,&nb);
    printf("%c%c vs %c%c\n",R[x%13],S[x/13],R[y%13],S[y/13]);
    if(x%13>y%13)for(i=0;i<nt;i++)a[na++]=t[i];
    else if(x%13<y%13)for(i=0;i<nt;i++)b[nb++]=t[i];
    else{
      puts("war");
      if(na>=4&&nb>=4){
        for(i=0;i<3;i++){pop(a,&na);pop(b,&nb);}
        goto again;
      }
      puts("not enough cards");
      if(na>nb){na=52;nb=0;}
      else if(nb>na){nb=52;na=0;}
      else{puts("draw");break;}
    }
    printf("P1:%d P2:%d\n",na,nb);
  }
  if(na==52)puts("P1 wins");
  if(nb==52)puts("P2 wins");
  for(i=0;i<10;i++)puts("********************");
}
