%% Yahtzee
% Jordan Invented, ME 105 lab 2
clear; clc;
rng("shuffle");

codes = [1:6 10:16];
labels = ["Ones" "Twos" "Threes" "Fours" "Fives" "Sixes" "Three of a kind" ...
    "Four of a kind" "Full house" "Small straight" "Large straight" "Yahtzee" "Chance"];
card = nan(2, 13);      % NaN means that the box is open
bonus = [0; 0];

for turn = 1:13
    for p = 1:2
        fprintf("\n===== Player %d | Turn %d =====\n", p, turn);
        dice = randi(6, 1, 5);
        disp("Your dice are:")
        disp(dice)

        pos = input("Positions to reroll as a vector, e.g. [1 3 5], or 0 for none: ");
        while ~isequal(pos, 0) && ~all(ismember(pos, 1:5))
            pos = input("Positions must be 1 to 5. Enter a vector, or 0 for none: ");
        end
        pos = unique(pos(pos > 0));
        if ~isempty(pos)
            dice(pos) = randi(6, 1, numel(pos));
            disp("Your dice are:")
            disp(dice)
            for k = pos(:)'
                again = [];
                while ~isequal(again, 0) && ~isequal(again, 1)
                    again = input("Reroll die " + k + " one more time? (1 = yes, 0 = no): ");
                end
                if again
                    dice(k) = randi(6);
                end
            end
            disp("Your final dice are:")
            disp(dice)
        end

        for k = find(isnan(card(p, :)))
            disp(codes(k) + " - " + labels(k))
        end
        disp("17 - Yahtzee bonus" + newline + "19 - Skip")
        while true
            code = str2double(input("Enter a category code: ", "s"));
            slot = find(codes == code);
            if code == 19
                points = 0;
                break
            elseif code == 17 && card(p, 12) == 50 && all(dice == dice(1))
                points = 100;
                bonus(p) = bonus(p) + points;
                break
            elseif isempty(slot)
                disp("ERROR: you cannot use that code.")
            elseif ~isnan(card(p, slot))
                disp("ERROR: that category is already filled.")
            else
                points = scoreDice(dice, code);
                card(p, slot) = points;
                break
            end
        end
        totals = sum(card, 2, "omitnan") + bonus;
        fprintf("Points this turn: %d\nRunning total: %d\n", points, totals(p));
    end
end

%% Results
fprintf("\nPlayer %d final total: %d", [1:2; totals']);
fprintf("\n");
if totals(1) == totals(2)
    disp("Tie game.")
else
    [~, winner] = max(totals);
    disp("Player " + winner + " wins!")
end
disp(repmat('*', 10, 20))
