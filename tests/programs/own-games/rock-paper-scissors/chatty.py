import random

print("Welcome to Rock, Paper, Scissors!")
print("First to 3 points takes the match.")
name = input("What is your name? ")
options = ["rock", "paper", "scissors"]
mine = 0
comp = 0

while mine < 3 and comp < 3:
    print()
    user = input("Please type rock, paper or scissors: ").strip().lower()
    if user not in options:
        print("Sorry, I don't know that one.")
        continue
    computer = random.choice(options)
    print("You chose " + user + " and the computer chose " + computer + ".")
    if user == computer:
        print("Great minds think alike, it's a tie!")
    elif user == "rock" and computer == "scissors":
        print("Rock smashes scissors! You win this round!")
        mine += 1
    elif user == "paper" and computer == "rock":
        print("Paper covers rock! You win this round!")
        mine += 1
    elif user == "scissors" and computer == "paper":
        print("Scissors cut paper! You win this round!")
        mine += 1
    else:
        print("Oh no, " + computer + " beats " + user + ". You lose this round.")
        comp += 1
    print("You have", mine, "points and the computer has", comp, "points.")

if mine > comp:
    print("Congratulations " + name + ", you won the match!")
else:
    print("The computer won the match. Better luck next time, " + name + "!")
