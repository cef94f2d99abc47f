%% Fifty Dice Game
% Name: Test Student
% Date: 11/2/2026
% Class: ENGR 1181, Section 14
% Description: Two players roll dice for doubles until someone has 50 points.
clear; clc; close all
rng("shuffle")

%% Instructions
disp("Welcome to the Fifty Casino!")
disp("Roll two dice on your turn. Double 6s earn 25, double 3s reset you to 0,")
disp("and other doubles earn 5. Reach 50 to win. Quitting forfeits.")
names = ["Player One", "Player Two"];
scores = [0 0];
current = 1;
gameOver = false;

%% Game loop
while ~gameOver
    fprintf("\n--- %s ---\n", names(current));
    choice = string(input("Type ""roll"" or ""quit"": ", "s"));
    if lower(choice) == "quit"
        disp(names(3 - current) + " wins because " + names(current) + " quit.")
        gameOver = true;
    elseif lower(choice) == "roll"
        dice = randi([1 6], 1, 2);
        disp("First die: " + dice(1))
        disp("Second die: " + dice(2))
        scores(current) = updateScore(scores(current), dice);
        disp("Scoreboard -> " + names(1) + ": " + scores(1) + " | " + names(2) + ": " + scores(2))
        if scores(current) >= 50
            fprintf("Congratulations %s! You won with %d points.\n", names(current), scores(current));
            gameOver = true;
        end
        current = 3 - current;
    else
        disp("Invalid entry.")
    end
end
disp(repmat('*', 10, 20))

%% Local functions
function score = updateScore(score, dice)
    % applies the doubles rules
    if dice(1) == dice(2)
        switch dice(1)
            case {1, 2, 4, 5}
                score = score + 5;
            case 3
                score = 0;
            case 6
                score = score + 25;
        end
    end
end
