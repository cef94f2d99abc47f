// yahtzee, 1p. dice stay sorted
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define F(i,n) for(int i=0;i<n;i++)
#define R ('1'+rand()%6)
char d[6],m[5],b[64];int u[20],T,Y;
void in(char*p){printf("%s",p);if(!fgets(b,64,stdin))exit(0);}
void sh(){F(i,5)F(j,4)if(d[j]>d[j+1]){char t=d[j];d[j]=d[j+1];d[j+1]=t;t=m[j];m[j]=m[j+1];m[j+1]=t;}printf("<%s>\n",d);}
int main(){srand(time(0));
F(t,13){int a=0,c,p=0,s=0,k=0,h=0,n[7]={0};char q[6]={0};
 printf("#%d\n",t+1);F(i,5)d[i]=R;sh();
 in("reroll pos (eg 14, 0=none)? ");
 F(i,5)if((m[i]=!!strchr(b,'1'+i)))d[i]=R,a=1;
 if(a){sh();
  do in("same dice again 1/0? ");while(*b!='0'&&*b!='1');
  if(*b=='1'){F(i,5)if(m[i])d[i]=R;sh();}}
 F(i,5){int v=d[i]-48;s+=v;if(!n[v]++)q[k++]=d[i];if(n[v]>n[h])h=v;}
 for(;;){printf("free:");F(i,17)if(i&&(i<7||i>9)&&!u[i])printf(" %d",i);
  in(" (17 bonus 19 skip)\nbox? ");c=atoi(b);
  if(c==19||(c==17&&Y&&k==1)||(c>0&&c<17&&(c<7||c>9)&&!u[c]++))break;
  puts("no");}
 p=c<7?c*n[c]:c<12?(n[h]>=c-7)*(c-7)*h:c==12?25*(k==2&&n[h]==3):
  c==13?30*(strstr(q,"1234")||strstr(q,"2345")||strstr(q,"3456")):
  c==14?40*(k==5):c==15?(Y=50*(k==1)):c==16?s:c==17?100:0;
 printf("=%d\n",T+=p);}
printf("final %d\n",T);F(i,10){F(j,20)putchar(42);puts("");}}
