// yahtzee. A vs B
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int d[5],u[2],t[2],y[2];
char s[64];
void in(char*m){printf("%s",m);if(!fgets(s,64,stdin))exit(0);}
void roll(int m){
 for(int i=0;i<5;i++){if(m>>i&1)d[i]=rand()%6+1;printf("<%d>",d[i]);}
 puts("");
}
int main(){
 srand(time(0));
 puts("boxes: 1-6 10=3k 11=4k 12=fh 13=ss 14=ls 15=ytz 16=ch 17=bonus 19=skip");
 for(int n=0;n<26;n++){
  int p=n&1,m=0,c[7]={0},b=0,hi=0,k=0,sum=0,v=0,x;
  printf("\n%c/%d\n",'A'+p,n/2+1);
  roll(31);
  in("reroll pos (eg 135, 0 none)? ");
  for(char*q=s;*q;q++)if(*q>'0'&&*q<'6')m|=1<<(*q-'1');
  if(m){
   roll(m);
   do in("same ones again 1/0? ");while(*s!='0'&&*s!='1');
   if(*s=='1')roll(m);
  }
  for(int i=0;i<5;i++)c[d[i]]++,b|=1<<d[i],sum+=d[i];
  for(int i=1;i<7;i++){if(c[i]>c[hi])hi=i;k+=c[i]>0;}
ask:
  in("box? ");x=atoi(s);
  if(x==19)goto done;
  if(x==17&&y[p]&&k==1){v=100;goto done;}
  if(x<1||x>16||(x>6&&x<10)||u[p]>>x&1){puts("no");goto ask;}
  u[p]|=1<<x;
  if(x<7)v=x*c[x];
  if(x==10&&c[hi]>2)v=3*hi;
  if(x==11&&c[hi]>3)v=4*hi;
  if(x==12&&k==2&&c[hi]==3)v=25;
  if(x==13&&b&b>>1&b>>2&b>>3)v=30;
  if(x==14&&k==5)v=40;
  if(x==15&&k==1)v=50,y[p]=1;
  if(x==16)v=sum;
done:
  t[p]+=v;
  printf("A %d : %d B\n",t[0],t[1]);
 }
 printf("end A=%d B=%d %s\n",t[0],t[1],t[0]>t[1]?"gg A wins":t[0]<t[1]?"gg B wins":"tie");
 for(int i=1;i<=200;i++)printf(i%20?"*":"*\n");
}
