// yahtzee, 1 player
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int d[5], used[20], y50;

void show(){ printf("[%d][%d][%d][%d][%d]\n",d[0],d[1],d[2],d[3],d[4]); }

int pts(int b){
  int c[7]={0},i,s=0,m=1,pair=0,run=0,best=0;
  for(i=0;i<5;i++){ c[d[i]]++; s+=d[i]; }
  for(i=1;i<7;i++){
    if(c[i]>c[m]) m=i;
    if(c[i]==2) pair=1;
    if(c[i]) run++; else run=0;
    if(run>best) best=run;
  }
  if(b<7) return b*c[b];
  if(b==10 && c[m]>=3) return m*c[m];
  if(b==11 && c[m]>=4) return m*c[m];
  if(b==12 && c[m]==3 && pair) return 25;
  if(b==13 && best>=4) return 30;
  if(b==14 && c[m]==1) return 40;
  if(b==15 && c[m]==5) return 50;
  if(b==16) return s;
  if(b==17 && c[m]==5 && y50) return 100;
  return 0;
}

int main(){
  char s[100];
  int t,i,b,x,n,ok,tot=0;
  srand(time(NULL));
  puts("1-6 upper 10 3kind 11 4kind 12 FH 13 SS 14 LS 15 yahtzee 16 chance 17 bonus 19 skip");
  for(t=1;t<=13;t++){
    int r[5]={0};
    printf("\n#%d\n",t);
    for(i=0;i<5;i++) d[i]=rand()%6+1;
    show();
    printf("reroll (eg 135, 0=none)> ");
    scanf("%99s",s);
    n=0;
    for(i=0;i<5;i++) if(strchr(s,'1'+i)){ r[i]=1; d[i]=rand()%6+1; n++; }
    if(n){
      show();
      for(i=0;i<5;i++) if(r[i]){
        printf("d%d again 1/0> ",i+1);
        scanf("%d",&x);
        if(x==1) d[i]=rand()%6+1;
      }
      show();
    }
    do{
      printf("box code> ");
      scanf("%99s",s);
      b=atoi(s);
      ok=(b>=1&&b<=6)||(b>=10&&b<=16)||b==19||(b==17&&pts(17));
      if(ok&&used[b]) ok=0;
      if(!ok) puts("no");
    }while(!ok);
    tot+=pts(b);
    if(b<17) used[b]=1;
    if(b==15&&pts(b)) y50=1;
    printf("total %d\n",tot);
  }
  printf("\nfinal %d\n",tot);
  for(i=0;i<10;i++) puts("********************");
  return 0;
}
