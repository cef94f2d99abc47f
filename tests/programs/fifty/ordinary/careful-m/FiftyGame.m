%% Fifty
% Name: Sample Student Doublecheck
% Date: 17 October 2025
% Class: ENGR 1181, Section 12
% Description: Two player dice game. All input is validated, and quitting is confirmed.
clear; clc; close all;
rng("shuffle");

%% Rules
disp("Each turn you roll two dice. Double 6 adds 25, double 3 resets your score to 0,")
disp("and any other double adds 5. The first to 50 wins. If you quit, you lose.")
askUntilValid("Please type OK to confirm that you have read the rules: ", "ok");

%% Game loop
scores = zeros(1, 2);
player = 1;
while true
    fprintf("\n--- Player %d ---\n", player);
    choice = askUntilValid("Please type R to roll or Q to quit: ", ["r", "q"]);
    if choice == "q"
        sure = askUntilValid("Are you sure? You will lose. Type Y or N: ", ["y", "n"]);
        if sure == "y"
            disp("Quit confirmed. The winner is Player " + (3 - player) + ".")
            break
        end
        continue
    end

    dice = randi([1 6], 1, 2);
    disp("Input accepted. Die 1 = " + dice(1) + ", Die 2 = " + dice(2))
    if all(dice == 3)
        scores(player) = 0;
    elseif all(dice == 6)
        scores(player) = scores(player) + 25;
    elseif dice(1) == dice(2)
        scores(player) = scores(player) + 5;
    end
    fprintf("Verified totals: Player 1 = %d, Player 2 = %d\n", scores);

    if scores(player) >= 50
        fprintf("Congratulations, Player %d! Your final score is %d.\n", player, scores(player));
        break
    end
    player = 3 - player;
end

%% End banner
disp(repmat('*', 10, 20))

function reply = askUntilValid(prompt, allowed)
    % Asks again and again until the reply is one of the allowed ones
    reply = lower(strtrim(string(input(prompt, "s"))));
    while ~ismember(reply, allowed)
        disp("ERROR: that is not a valid entry.")
        reply = lower(strtrim(string(input(prompt, "s"))));
    end
end
