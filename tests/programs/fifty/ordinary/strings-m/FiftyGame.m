%% Fifty
% Name: Example Engineer
% Date: 5 October 2026
% Class: ENGR 1181, Section 12
% Description: Two players roll two dice in turn and race to 50 points.
clear; clc; close all
rng("shuffle")

%% Instructions
disp("Welcome to Fifty! Players alternate rolling two dice.")
disp("Doubles are worth 5 points, except 6s (25 points) and 3s (score resets to 0).")
disp("Reach 50 to win. Quitting forfeits the game.")

%% Game loop
names = ["Player 1", "Player 2"];
scores = zeros(1, 2);
current = 1;
gameOver = false;

while ~gameOver
    other = 3 - current;
    reply = lower(string(input(names(current) + ", roll the dice? Enter Y to roll or N to quit: ", "s")));

    if reply == "n"
        disp(names(current) + " forfeits. The winner is " + names(other) + "!")
        gameOver = true;
    elseif reply == "y"
        dice = randi([1 6], 1, 2);
        disp("Dice: " + strjoin(string(dice), " & "))
        scores(current) = updateScore(scores(current), dice);
        fprintf("%s score: %d\n", names(1), scores(1), names(2), scores(2));

        if scores(current) >= 50
            fprintf("Congratulations %s, you win! Your final score is %d.\n", names(current), scores(current));
            gameOver = true;
        end
        current = other;
    else
        disp("Invalid entry.")
    end
end
disp(repmat('*', 10, 20))

%% Local functions
function score = updateScore(score, dice)
    % Returns the roller's score after this roll
    if all(dice == 6)
        score = score + 25;
    elseif all(dice == 3)
        score = 0;
    elseif dice(1) == dice(2)
        score = score + 5;
    end
end
