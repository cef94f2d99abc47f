// yahtzee, no score array needed. u = used boxes, m = dice to throw, h = one nibble per face
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define F(i,n) for(int i=0;i<n;i++)
#define N(f) (h>>4*(f)&15)
int d[5];char b[99];
void rd(){if(!fgets(b,99,stdin))exit(0);}
void go(int m){F(i,5)if(m>>i&1)d[i]=1+rand()%6;F(i,5)printf("%d%c",d[i],i<4?'|':10);}
int main(){
  int u=0,T=0,y=0;srand(time(0));
  puts("ytz. box: 1-6 faces 10 3k 11 4k 12 fh 13 ss 14 ls 15 chance 16 ytz 17 bonus 19 skip");
  for(int t=13;t;t--){
    printf("-- %d left\n",t);go(31);
    int m=0,h=0,k=0,s=0,p=0,c;
    printf("reroll pos (eg 135, 0 none)> ");rd();
    for(char*q=b;*q;q++)if(*q>48&&*q<54)m|=1<<(*q-49);
    if(m){go(m);
      do{printf("same ones again 1/0> ");rd();}while(*b!=48&&*b!=49);
      if(*b&1)go(m);}
    F(i,5)h+=1<<4*d[i],k|=1<<d[i],s+=d[i];
    int f=1;F(i,7)if(N(i)>N(f))f=i;
    int n=N(f),v=__builtin_popcount(k);
    for(;;){printf("box> ");rd();c=atoi(b);
      if(c==19||(c==17&&y&&n==5))break;
      if(c>0&&c<17&&(0x1fc7e&~u)>>c&1){u|=1<<c;break;}
      puts("no");}
    switch(c){
      case 10:p=n>2?3*f:0;break;
      case 11:p=n>3?4*f:0;break;
      case 12:p=v==2&&n==3?25:0;break;
      case 13:p=k&k>>1&k>>2&k>>3?30:0;break;
      case 14:p=v==5?40:0;break;
      case 15:p=s;break;
      case 16:p=y=n==5?50:0;break;
      case 17:p=100;break;
      case 19:break;
      default:p=c*N(c);}
    printf("+%d =%d\n",p,T+=p);}
  printf("final %d\n",T);
  F(i,210)putchar(i%21<20?42:10);
}
