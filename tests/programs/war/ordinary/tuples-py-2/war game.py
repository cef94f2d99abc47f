#Sample Student
#war
import random
values={'2':2,'3':3,'4':4,'5':5,'6':6,'7':7,'8':8,'9':9,'10':10,'Jack':11,'Queen':12,'King':13,'Ace':14}
deck=[]
for s in ['hearts','clubs','spades','diamonds']:
  for v in values:
    deck.append((v,s))
deck=random.sample(deck,52)
p1=deck[::2]
p2=deck[1::2]
def bye():
  for i in range(10):
    print('********************')
    print()
  exit()
while True:
  x=input('type 1 to play or something else to quit')
  if x!='1':
    bye()
  print('score',len(p1),'-',len(p2))
  c1=p1.pop(0)
  c2=p2.pop(0)
  pile=[c1,c2]
  print('player1',c1)
  print('player2',c2)
  while c1[0]==c2[0]:
    print('war!!!')
    if len(p1)<4 or len(p2)<4:
      if len(p1)<len(p2):
        print('player1 doesnt have enough cards so player2 wins the game')
      elif len(p2)<len(p1):
        print('player2 doesnt have enough cards so player1 wins the game')
      else:
        print('draw')
      bye()
    pile=pile+p1[:4]+p2[:4]
    c1=p1[3]
    c2=p2[3]
    p1=p1[4:]
    p2=p2[4:]
    print('player1',c1)
    print('player2',c2)
  random.shuffle(pile)
  if values[c1[0]]>values[c2[0]]:
    p1=p1+pile
  else:
    p2=p2+pile
  if len(p1)==0:
    print('player1 has 0 cards, player2 wins the game')
    bye()
  if len(p2)==0:
    print('player2 has 0 cards, player1 wins the game')
    bye()
