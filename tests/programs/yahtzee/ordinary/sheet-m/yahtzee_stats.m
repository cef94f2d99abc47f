%% Yahtzee with running statistics
% Sample Student Sigma, BME 201 section 2
clear; clc;
rng("shuffle");
codes = [1:6, 10:16];
boxNames = ["Ones" "Twos" "Threes" "Fours" "Fives" "Sixes" "Three of a kind" "Four of a kind" ...
    "Full house" "Small straight" "Large straight" "Yahtzee" "Chance"];
sheet = nan(1, 13);
history = [];

for turn = 1:13
    fprintf("\nTrial %d of 13\n", turn);
    dice = randi(6, 1, 5);
    disp("Sample: " + join(string(dice), " "))
    idx = input("Positions to reroll as a vector, e.g. [1 3 5], or 0 to keep all: ");
    idx = unique(idx(ismember(idx, 1:5)));
    if ~isempty(idx)
        dice(idx) = randi(6, 1, numel(idx));
        disp("Sample: " + join(string(dice), " "))
        for k = idx
            if isequal(input("Roll die " + k + " again? (1 = yes, 0 = no): "), 1)
                dice(k) = randi(6);
            end
        end
        disp("Sample: " + join(string(dice), " "))
    end

    for k = find(isnan(sheet))
        fprintf("%4d  %s\n", codes(k), boxNames(k));
    end
    fprintf("  17  Yahtzee bonus\n  19  Skip\n");
    points = [];
    while isempty(points)
        code = str2double(input("Enter a box code: ", "s"));
        box = find(codes == code);
        if code == 19
            points = 0;
        elseif code == 17 && sheet(12) == 50 && all(dice == dice(1))
            points = 100;
        elseif ~isempty(box) && isnan(sheet(box))
            points = scoreBox(code, dice);
            sheet(box) = points;
        else
            disp("Rejected: that code is not available.")
        end
    end
    history(end+1) = points; %#ok<SAGROW>
    fprintf("Points: %d | Total: %d | Mean per turn: %.2f | Best turn: %d\n", points, sum(history), mean(history), max(history));
end

fprintf("\nFinal total: %d (standard deviation per turn %.1f)\n", sum(history), std(history));
disp(repmat('*', 10, 20))

function p = scoreBox(code, dice)
    n = histcounts(dice, 0.5:1:6.5);
    [most, face] = max(n);
    switch code
        case {1, 2, 3, 4, 5, 6}
            p = code * n(code);
        case 10
            p = (most >= 3) * most * face;
        case 11
            p = (most >= 4) * most * face;
        case 12
            p = 25 * (any(n == 3) && any(n == 2));
        case 13
            p = 30 * (all(n(1:4)) || all(n(2:5)) || all(n(3:6)));
        case 14
            p = 40 * (most == 1);
        case 15
            p = 50 * (most == 5);
        otherwise
            p = sum(dice);
    end
end
