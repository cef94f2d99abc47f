#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
int total1=0,total2=0,r1,r2;
srand((unsigned)time(NULL));
printf("---- FIFTY ----\n");
for(;;){
r1=rand()%6+1;
r2=rand()%6+1;
printf("Player 1 rolled a %d and a %d\n",r1,r2);
if(r1==r2){
 if(r1==3) total1=0;
 else if(r1==6) total1=total1+25;
 else total1=total1+5;
 printf("Doubles! Player 1 total: %d\n",total1);
}
if(total1>50){
 printf("Player 1 won the game. Final score %d to %d\n",total1,total2);
 break;}
r1=rand()%6+1;
r2=rand()%6+1;
printf("Player 2 rolled a %d and a %d\n",r1,r2);
if(r1==r2){
 if(r1==3) total2=0;
 else if(r1==6) total2=total2+25;
 else total2=total2+5;
 printf("Doubles! Player 2 total: %d\n",total2);
}
if(total2>50){
 printf("Player 2 won the game. Final score %d to %d\n",total2,total1);
 break;}
}
printf("********************\n");
return 0;
}
