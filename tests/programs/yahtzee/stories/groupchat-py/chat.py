# yahtzee but its a group chat with the roommates
# recursion instead of while loops bc i keep making infinite ones
from random import randint, choice

clock = 21 * 60 + 4
boxes = {'1': 'ones', '2': 'twos', '3': 'threes', '4': 'fours', '5': 'fives', '6': 'sixes', '10': '3 of a kind',
         '11': '4 of a kind', '12': 'full house', '13': 'smol straight', '14': 'big straight', '15': 'YAHTZEE', '16': 'chance'}

def msg(text):
  global clock
  clock += 1
  print(f'[{clock // 60 % 24:02}:{clock % 60:02}] dicebot: {text}')

def ask(text, ok, nope='?? try again'):
  msg(text)
  got = input('   type a message... ').strip()
  if ok(got):
    return got
  msg(nope)
  return ask(text, ok, nope)

def toss(old, which):
  new = tuple(randint(1, 6) if i + 1 in which else old[i] for i in range(5))
  msg(choice(['ok u got ', 'lol ', 'yeet ', 'behold ']) + ' '.join(str(x) + '\ufe0f\u20e3' for x in new))
  return new

def points(box, dice):
  a, b, c, d, e = sorted(dice)
  if box == '10': return c * dice.count(c) if dice.count(c) > 2 else 0
  if box == '11': return c * dice.count(c) if dice.count(c) > 3 else 0
  if box == '12': return 25 * (a == b and d == e and a != e and c in (b, d))
  if box == '13': return 30 * any(set(range(s, s + 4)) <= set(dice) for s in (1, 2, 3))
  if box == '14': return 40 * (a < b < c < d < e)
  if box == '15': return 50 * (a == e)
  if box == '16': return a + b + c + d + e
  if box == '17': return 100 * (a == e)
  return sum(x for x in dice if str(x) == box)

def turn(who, past):
  msg(f'@{who} ur up, {13 - len(past)} to go')
  dice = toss((0,) * 5, range(1, 6))
  got = ask('which ones r we rerolling (spots 1-5 like 2,4 or 0 if ur good)', lambda s: set(s) <= set('012345, '))
  which = sorted({int(x) for x in got if x in '12345'})
  if which:
    dice = toss(dice, which)
    which = [w for w in which if ask(f'spot {w} again?? 1 yea 0 nah', lambda s: s in ('0', '1')) == '1']
    if which:
      dice = toss(dice, which)
  left = [k for k in boxes if k not in dict(past)]
  msg('still open: ' + ', '.join(k + '=' + boxes[k] for k in left) + ', 19=skip')
  if ('15', 50) in past and points('17', dice):
    msg('NO WAY another one, send 17 for the bonus')
    left.append('17')
  box = ask('send the box code', lambda s: s in left + ['19'], 'u cant pick that one bestie')
  p = points(box, dice)
  msg(f'+{p} for @{who} ' + (choice(['💀', 'rip', 'oof']) if p < 8 else choice(['🔥', 'slay', '10/10 no notes'])))
  return past + [(box, p)]

def play(queue):
  who, past = queue[0]
  if len(past) == 13:
    return queue
  return play(queue[1:] + [(who, turn(who, past))])

print('--- dicebot was added to "flat 6b (pay the wifi)" ---')
n = int(ask('how many ppl playing (1-6)', lambda s: s in list('123456')))
people = [(ask(f'person {i + 1} whats ur name', lambda s: s != ''), []) for i in range(n)]
scores = [(sum(p for _, p in past), who) for who, past in play(people)]
msg('ok thats game. final scores')
for s, who in sorted(scores):
  msg(f'@{who} {s}')
msg(' and '.join('@' + w for s, w in scores if s == max(scores)[0]) + ' wins, no dishes this week 👑')
print('--- dicebot left the chat ---')
print('\n'.join(['*' * 20] * 10))
