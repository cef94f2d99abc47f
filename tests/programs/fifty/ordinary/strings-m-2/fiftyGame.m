%% Fifty
% Name: Sample Student
% Date: 11-Oct-2026
% Class: ME 160, Section C
% Description: Two players roll a pair of dice until one has 50 points.

%% Set up
clearvars
clc
rng("shuffle");
disp("Welcome to Fifty! Only doubles score: sixes earn 25, threes erase your points,")
disp("and every other double earns 5. Reach 50 first to win. If you quit, you lose.")
names = strings(1, 2);
for k = 1:2
    names(k) = string(input("Type a name for player " + k + ": ", "s"));
end
scores = zeros(1, 2);
turnCount = 0;

%% Play
while all(scores < 50)
    roller = mod(turnCount, 2) + 1;
    reply = "";
    while ~ismember(reply, ["R", "Q"])
        reply = upper(string(input(names(roller) + ", [R]oll or [Q]uit? ", "s")));
    end
    if reply == "Q"
        disp(names(3 - roller) + " wins, since " + names(roller) + " walked away.")
        break
    end

    dice = [randi(6), randi(6)];
    turnCount = turnCount + 1;
    disp("Roll #" + turnCount + ": " + join(string(dice), " & "))
    scores(roller) = applyRoll(scores(roller), dice);
    fprintf("%-8s%12s%12s\n", "Name", names(1), names(2));
    fprintf("%-8s%12d%12d\n\n", "Score", scores);
end

%% Finish
[best, winner] = max(scores);
if best >= 50
    disp("Congratulations, " + names(winner) + "! You won with " + best + " points.")
end
disp(repmat('*', 10, 20))

function score = applyRoll(score, dice)
    % APPLYROLL Return the score after one roll.
    arguments
        score (1,1) double
        dice (1,2) double
    end
    if dice(1) ~= dice(2)
        return
    end
    switch dice(1)
        case {1, 2, 4, 5}
            score = score + 5;
        case 3
            score = 0;
        case 6
            score = score + 25;
    end
end
