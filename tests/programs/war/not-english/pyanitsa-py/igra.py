# -*- coding: utf-8 -*-
# Игра «Война» (у нас дома её зовут «Пьяница»). Ты против бабушки.
from random import shuffle, choice

kartinki = {11: 'В', 12: 'Д', 13: 'К', 14: 'Т'}
koloda = []
for m in ['пик', 'треф', 'бубен', 'червей']:
  for z in range(2, 15):
    koloda.append([z, m])
shuffle(koloda)
ya = koloda[0:26]
babushka = koloda[26:52]

def imya(k):
  return str(kartinki.get(k[0], k[0])) + ' ' + k[1]

def kart(n):
  if n % 10 == 1 and n != 11: return str(n) + ' карта'
  if n % 10 in (2, 3, 4) and n not in (12, 13, 14): return str(n) + ' карты'
  return str(n) + ' карт'

print('ВОЙНА. В - валет, Д - дама, К - король, Т - туз (самый старший).')
konec = ''
while konec == '':
  print()
  print('У тебя', kart(len(ya)) + ', у бабушки', kart(len(babushka)))
  otvet = ''
  while otvet == '':
    otvet = input('Введи 1, чтобы ходить, или другую клавишу, чтобы выйти: ')
  if otvet != '1':
    konec = 'Бабушка ушла ставить чайник. Игра окончена.'
    continue
  # карты не снимаем, просто смотрим глубже в колоду
  i = 0
  print('Ты:', imya(ya[0]), '   Бабушка:', imya(babushka[0]))
  while ya[i][0] == babushka[i][0] and konec == '':
    print('Спор! По три карты рубашкой вверх.')
    if i + 4 >= len(ya) or i + 4 >= len(babushka):
      if len(ya) == len(babushka): konec = 'Карт не хватает обоим. Ничья!'
      elif len(ya) < len(babushka): konec = 'Тебе не хватает карт для спора. Победила бабушка!'
      else: konec = 'Бабушке не хватает карт для спора. Ты победил!'
    else:
      i = i + 4
      print('Ты:', imya(ya[i]), '   Бабушка:', imya(babushka[i]))
  if konec == '':
    stol = ya[:i+1] + babushka[:i+1]
    shuffle(stol)
    if ya[i][0] > babushka[i][0]:
      ya = ya[i+1:] + stol
      babushka = babushka[i+1:]
      print('Взятка твоя.', choice(['«Весь в деда!»', '«Это я поддалась».', '«Где мои очки?»']))
    else:
      babushka = babushka[i+1:] + stol
      ya = ya[i+1:]
      print('Забирает бабушка.', choice(['«Съешь пирожок».', '«Учись, внучек».', '«Шапку надел?»']))
    if len(ya) == 0: konec = 'У тебя 0 карт, у бабушки 52. Победила бабушка!'
    if len(babushka) == 0: konec = 'У тебя 52 карты, у бабушки 0. Ты победил!'

print(konec)
n = 0
while n < 10:
  print('********************')
  n += 1
