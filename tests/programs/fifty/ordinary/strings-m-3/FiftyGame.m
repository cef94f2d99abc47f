%% Fifty
% Name: Morgan Madeup
% Date: 28-Oct-2026
% Class: EGR 115, Section 12
% Description: Two people take turns rolling a pair of dice and collect
% points for doubles until one of them reaches fifty.
clear; clc; close all
rng("shuffle")

%% Explain the game
disp("Hello and welcome to Fifty!")
disp("You will take turns rolling two dice, and only doubles matter.")
disp("Double 6 earns 25, double 3 erases your score, other doubles earn 5.")
disp("Reach 50 first to win. Quitting hands the win to your opponent.")

names = ["Player One", "Player Two"];
totals = zeros(1, 2);
active = 1;
gameOver = false;

%% Play
while ~gameOver
    disp(newline + "It is your turn, " + names(active) + ".")
    disp("   1) Quit the game")
    disp("   2) Roll the dice")
    choice = strtrim(string(input("Enter 1 or 2: ", "s")));

    if choice == "1"
        disp("Sorry to see you go. The winner is " + names(3 - active) + "!")
        gameOver = true;
    elseif choice == "2"
        dice = randi([1 6], 1, 2);
        disp("You rolled " + mat2str(dice))
        totals(active) = newScore(totals(active), dice);

        % scoreboard
        fprintf("%-12s%s\n", "Name", "Score")
        for k = 1:2
            fprintf("%-12s%5d\n", names(k), totals(k))
        end

        if totals(active) >= 50
            disp("Congratulations, " + names(active) + "! You win with " + totals(active) + " points.")
            gameOver = true;
        end
        active = 3 - active;
    else
        disp("That is not on the menu, please try again.")
    end
end

%% End banner
disp(repmat('*', 10, 20))

function score = newScore(score, dice)
    % Returns the score of the roller after this roll
    if all(dice == 6)
        score = score + 25;
    elseif all(dice == 3)
        score = 0;
    elseif dice(1) == dice(2)
        score = score + 5;
    end
end
