%% Yahtzee Party - Taylor Testcase, BME 201
clear; clc
rng("shuffle")
codes = [1:6, 10:16];
labels = ["Ones","Twos","Threes","Fours","Fives","Sixes","Three of a Kind","Four of a Kind", ...
    "Full House","Small Straight","Large Straight","Yahtzee","Chance"];
names = strings(1, 2);
for p = 1:2
    names(p) = string(input("Player " + p + ", please type your name: ", "s"));
end
card = nan(2, 13);
bonus = [0 0];
totals = [0 0];

for roundNum = 1:13
    for p = 1:2
        fprintf("\n<< Round %d: go %s! >>\n", roundNum, names(p));
        dice = rollPhase();
        for k = find(isnan(card(p, :)))
            fprintf("  (%d) %s ... %d pts\n", codes(k), labels(k), scoreBox(codes(k), dice));
        end
        disp("  (17) Yahtzee Bonus" + newline + "  (19) Skip")
        while true
            code = str2double(input("Where should it go? Type the number in parentheses: ", "s"));
            k = find(codes == code);
            if code == 19
                points = 0;
                break
            elseif code == 17 && card(p, 12) == 50 && all(dice == dice(1))
                points = 100;
                bonus(p) = bonus(p) + 100;
                break
            elseif ~isempty(k) && isnan(card(p, k))
                points = scoreBox(code, dice);
                card(p, k) = points;
                break
            end
            disp("Oops, you can't choose that one.")
        end
        totals(p) = sum(card(p, :), "omitnan") + bonus(p);
        disp(names(p) + " earned " + points + " and is up to " + totals(p) + ".")
    end
end

disp("Final results:")
for p = 1:2
    disp(names(p) + " finished with " + totals(p) + " points")
end
[~, best] = max(totals);
if totals(1) == totals(2)
    disp("It's a tie!")
else
    disp("The crown goes to " + names(best) + "!")
end
disp(repmat('*', 10, 20))

function dice = rollPhase()
    dice = randi([1, 6], [1, 5]);
    disp("You rolled: " + join(string(dice), " - "))
    reply = input("List the positions (1-5) to reroll with spaces, or just hit Enter to stay: ", "s");
    spots = str2double(split(strtrim(string(reply))))';
    spots = unique(spots(ismember(spots, 1:5)));
    if isempty(spots)
        return
    end
    dice(spots) = randi(6, 1, numel(spots));
    disp("Second roll: " + join(string(dice), " - "))
    for s = spots
        if strcmp(input(sprintf("One more try on die #%d? (1 = roll, 0 = keep): ", s), "s"), "1")
            dice(s) = randi(6);
        end
    end
    disp("Final dice: " + join(string(dice), " - "))
end

function points = scoreBox(code, dice)
    counts = histcounts(dice, 0.5:1:6.5);
    pattern = sprintf("%d", counts > 0);
    switch code
        case 10
            points = sum(dice) * (max(counts) >= 3);
        case 11
            points = sum(dice) * (max(counts) >= 4);
        case 12
            points = 25 * (ismember(3, counts) && ismember(2, counts));
        case 13
            points = 30 * contains(pattern, "1111");
        case 14
            points = 40 * contains(pattern, "11111");
        case 15
            points = 50 * (max(counts) == 5);
        case 16
            points = sum(dice);
        otherwise
            points = code * counts(code);
    end
end
