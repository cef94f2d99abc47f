# YAHTZEE GAINZ. Dice are barbells, turns are sets. Everything is recursion because loops are cardio.
import random, sys

LIFTS = {1: 'ones', 2: 'twos', 3: 'threes', 4: 'fours', 5: 'fives', 6: 'sixes', 10: '3 of a kind', 11: '4 of a kind',
         12: 'full house', 13: 'sm straight', 14: 'lg straight', 15: 'yahtzee', 16: 'chance'}
HYPE = ['ONE MORE REP', 'GIVE ME 110%', 'never skip leg day', 'drink some water bro', '3 SETS OF 10 NO EXCUSES', 'BRACE!!']


def rack(d, i=0):
    if i == 0:
        print()
    if i < 5:
        print('  bar #%d  %6s=====%-6s  %d' % (i + 1, '[' * d[i], ']' * d[i], d[i]))
        rack(d, i + 1)
    return d


def swap(d, which):
    return rack([random.randrange(6) + 1 if i + 1 in which else x for i, x in enumerate(d)])


def ask(q, ok, nope):
    a = input(q).strip()
    return a if ok(a) else (print(nope) or ask(q, ok, nope))


def gains(c, d):
    most = max(map(d.count, d))
    run = lambda x: 1 + run(x + 1) if x in d else 0
    if c < 7: return d.count(c) * c
    return {10: sum(d) * (most > 2), 11: sum(d) * (most > 3), 12: 25 * (most == 3 and len(set(d)) == 2),
            13: 30 * (max(map(run, d)) > 3), 14: 40 * (max(map(run, d)) > 4), 15: 50 * (most == 5),
            16: sum(d), 17: 100, 19: 0}[c]


def workout(log):
    if len(log) == 13:
        return log
    print('\n>>>>> SET %d/13  [%s%s]  %s' % (len(log) + 1, '#' * len(log), '-' * (13 - len(log)), random.choice(HYPE)))
    d = swap([0] * 5, range(1, 6))
    a = ask('which bars we rerolling bro? positions like 135, 0 if ur good: ',
            lambda a: all(ch in '012345 ,' for ch in a), 'bro. 1 to 5.')
    first = sorted({int(ch) for ch in a if ch in '12345'})
    if first:
        d = swap(d, first)
        second = [p for p in first if ask('hit bar #%d again? 1 yeah 0 nah: ' % p, lambda a: a in ('0', '1'), 'bro.') == '1']
        if second:
            d = swap(d, second)
    menu = [c for c in LIFTS if c not in [x for x, _ in log]]
    if (15, 50) in log and len(set(d)) == 1:
        menu.append(17)
    menu.sort(key=lambda c: -gains(c, d))
    print('ur options, biggest gains first:')
    print('\n'.join('  %+4d  %s (code %d)' % (gains(c, d), LIFTS.get(c, 'yahtzee bonus'), c) for c in menu))
    print('        or rest day, aka skip (code 19)')
    c = int(ask('gimme a code: ', lambda a: a in map(str, menu + [19]), 'that machine is taken or imaginary'))
    log = log + [(c, gains(c, d))]
    total = sum(p for _, p in log)
    print('RACKED. ur at %d total, averaging %.1f a set' % (total, total / len(log)))
    return workout(log)


def gym(pr):
    log = workout([])
    total = sum(p for _, p in log)
    print('\nWORKOUT DONE. final score %d' % total)
    print('heaviest set %d, empty sets %d, thats about %d protein shakes' % (max(p for _, p in log), sum(p == 0 for _, p in log), total // 30))
    print('NEW PR!!! old one was %d' % pr if total > pr else 'PR is still %d' % pr)
    if input('go again? y/n: ').lower().startswith('y'):
        gym(max(pr, total))


print('WELCOME TO YAHTZEE GAINZ. its just u vs u')
gym(0)
sys.stdout.write(('    ' + '*' * 20 + '\n') * 10)
