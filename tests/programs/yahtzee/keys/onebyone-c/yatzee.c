// Sample Student  yahtzee 1 player
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int d[6];
void show(){ printf("die1: %d  die2: %d  die3: %d  die4: %d  die5: %d\n",d[1],d[2],d[3],d[4],d[5]); }
int main(){
 int used[20]={0},total=0,gotY=0,turn,i,p,code,pts,sum,any,most,face,pair;
 bool ok;
 srand(time(NULL));
 for(turn=1;turn<=13;turn++){
  int re[6]={0},c[7]={0};
  printf("\nTURN %d\n",turn);
  for(i=1;i<=5;i++) d[i]=rand()%6+1;
  show();
  any=0;
  do{
   printf("enter a die to reroll 1-5 (0 when your done): ");
   p=-1; scanf_s("%d",&p); fflush(stdin);
   if(p>=1&&p<=5){re[p]=1;any=1;}
  }while(p!=0);
  if(any){
   for(i=1;i<=5;i++) if(re[i]) d[i]=rand()%6+1;
   show();
   printf("roll those same ones again? 1=yes 0=no: ");
   scanf_s("%d",&p); fflush(stdin);
   if(p==1){ for(i=1;i<=5;i++) if(re[i]==1) d[i]=rand()%6+1; show(); }
  }
  sum=0;most=0;pair=0;
  for(i=1;i<=5;i++){c[d[i]]++;sum+=d[i];}
  for(i=1;i<=6;i++){if(c[i]>most){most=c[i];face=i;} if(c[i]==2)pair=1;}
  ok=false;
  while(!ok){
   printf("1-6=numbers 10=3kind 11=4kind 12=fullhouse 13=smstraight 14=lgstraight 15=yahtzee 16=chance 17=bonus 19=skip\nenter code: ");
   code=0; scanf_s("%d",&code); fflush(stdin);
   if(code<1||code>19||(code>6&&code<10)||code==18) printf("thats not a code\n");
   else if(used[code]==1) printf("you did that one already\n");
   else if(code==17&&(gotY==0||most<5)) printf("no bonus for you\n");
   else ok=true;
  }
  pts=0;
  if(code<=6) pts=c[code]*code;
  if(code==10&&most>=3) pts=face*3;
  if(code==11&&most>=4) pts=face*4;
  if(code==12&&most==3&&pair==1) pts=25;
  if(code==13&&((c[1]&&c[2]&&c[3]&&c[4])||(c[2]&&c[3]&&c[4]&&c[5])||(c[3]&&c[4]&&c[5]&&c[6]))) pts=30;
  if(code==14&&most==1) pts=40;
  if(code==15&&most==5){pts=50;gotY=1;}
  if(code==16) pts=sum;
  if(code==17) pts=100;
  if(code<17) used[code]=1;
  total=total+pts;
  printf("score is now %d\n",total);
 }
 printf("\ngame over final score %d\n",total);
 for(i=0;i<10;i++) printf("********************\n");
 return 0;
}
