# hw6 / A. Nonymous Madeup
import random, sys

V = dict(zip("2 3 4 5 6 7 8 9 10 J Q K A".split(), range(2, 15)))
hand = {'A': [], 'B': []}
won = {'A': [], 'B': []}

def n(p): return len(hand[p]) + len(won[p])

def top(p):
    if not hand[p]:
        hand[p], won[p] = won[p], []
    return hand[p].pop(0)

def done(msg):
    print(msg)
    for _ in range(10): print('    ' + '*'*20)
    sys.exit()

def main():
    d = [r+s for r in V for s in '♠♡♢♣']
    while d:
        for p in 'AB':
            hand[p].append(d.pop(random.randrange(len(d))))
    t = 0
    while n('A') and n('B'):
        if input('[1] next turn  [other key] exit > ') != '1':
            done('stopped')
        t += 1
        print('turn', t)
        pot = []
        w = None
        while w is None:
            a, b = top('A'), top('B')
            pot += [a, b]
            x, y = V[a[:-1]], V[b[:-1]]
            print('%-8s| %-9s| %s' % ('', 'Player A', 'Player B'))
            print('%-8s| %-9s| %s' % ('card', a, b))
            if x > y: w = 'A'
            elif y > x: w = 'B'
            elif n('A') == n('B') == 0: done('both out of cards, draw')
            elif n('A') == 0: w = 'B'
            elif n('B') == 0: w = 'A'
            else:
                print('-- war --')
                for p in 'AB':  # keep one back to flip
                    pot += [top(p) for _ in range(min(3, n(p)-1))]
        won[w] += pot
        print('%-8s| %-9d| %d' % ('left', n('A'), n('B')))
        print('-> Player %s (+%d)' % (w, len(pot)))
    done('WINNER: Player ' + w)

main()
