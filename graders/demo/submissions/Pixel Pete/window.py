# Name: Pixel Pete (a fictional student)
# Date: 1 March 2026
# Class: CS 101, section 2
# Description: Fifty in a window, drawn with a package from my own laptop.
import random

import petes_dice_pictures as pictures

window = pictures.Window("Fifty")
tally = [0, 0]
active = 0
# Each click is one turn
while max(tally) < 50 and window.wait_for_click():
    thrown = random.choices(range(1, 7), k=2)
    window.draw_dice(thrown)
    if thrown[0] == thrown[1]:
        tally[active] = {3: 0, 6: tally[active] + 25}.get(thrown[0], tally[active] + 5)
    window.draw_scores(tally)
    active ^= 1
# Fireworks for whoever is not to play
window.celebrate(active ^ 1)
