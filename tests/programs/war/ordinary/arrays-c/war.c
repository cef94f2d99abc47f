// Sample Student - war
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int a[60],b[60],t[60],na=26,nb=26,nt;
main()
{
int deck[52],used[52]={0},i,r,x,y,k;
char c;
srand(time(NULL));
for(i=0;i<52;i++){
do{r=rand()%52;}while(used[r]==1);
used[r]=1;
deck[i]=r%13+2;
}
for(i=0;i<26;i++){a[i]=deck[i];b[i]=deck[i+26];}
printf("war (11=jack 12=queen 13=king 14=ace)\n");
while(na>0&&nb>0){
printf("p1 cards left %d\np2 cards left %d\n",na,nb);
printf("1=go anything else=stop\n");
scanf("%c",&c);
fflush(stdin);
if(c=='\n')continue;
if(c!='1')break;
nt=0;
k=1;
while(1){
// take k cards off the top, last one is face up
for(r=0;r<k;r++){
x=a[0];y=b[0];
t[nt++]=x;t[nt++]=y;
for(i=0;i<na;i++)a[i]=a[i+1];
for(i=0;i<nb;i++)b[i]=b[i+1];
na--;nb--;
}
printf("%d vs %d\n",x,y);
if(x!=y)break;
printf("WAR\n");
k=4;
if(na<4||nb<4)break;
}
if(x>y){for(i=0;i<nt;i++)a[na++]=t[i];printf("p1 gets them\n");}
else if(y>x){for(i=0;i<nt;i++)b[nb++]=t[i];printf("p2 gets them\n");}
else{
printf("not enough cards\n");
if(na==nb){printf("its a draw\n");break;}
if(na<nb){na=0;nb=52;}else{nb=0;na=52;}
}
}
if(na==0&&nb>0)printf("p1 cards left 0\np2 cards left %d\np2 won the game\n",nb);
if(nb==0&&na>0)printf("p1 cards left %d\np2 cards left 0\np1 won the game\n",na);
for(i=0;i<10;i++){for(r=0;r<20;r++)printf("*");printf("\n");}
system("pause");
}
