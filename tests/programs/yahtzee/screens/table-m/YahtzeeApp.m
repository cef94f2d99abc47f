%% Yahtzee with a score table
% Sample Student, BME 121
clear; clc;
rng("shuffle");

Code = [1:6, 10:16]';
Box = ["Ones"; "Twos"; "Threes"; "Fours"; "Fives"; "Sixes"; "Three of a kind"; "Four of a kind"; ...
    "Full house"; "Small straight"; "Large straight"; "Yahtzee"; "Chance"];
nPlayers = askNumber("Number of players (1 to 3): ", 1:3);
sheets = NaN(13, nPlayers);
bonus = zeros(1, nPlayers);

for turn = 1:13
    for p = 1:nPlayers
        disp(newline + "== Round " + turn + " | Player " + p + " ==")
        dice = rollTurn();
        Score = sheets(:, p);
        disp(table(Code, Box, Score))
        allowed = [Code(isnan(Score))', 19];
        if Score(Code == 15) == 50 && all(dice == dice(1))
            allowed(end + 1) = 17; %#ok<SAGROW>
        end
        code = askNumber("Enter a Code whose Score is NaN (17 = Yahtzee bonus, 19 = skip): ", allowed);
        if code == 19
            earned = 0;
        elseif code == 17
            earned = 100;
            bonus(p) = bonus(p) + earned;
        else
            earned = scoreBox(dice, code);
            sheets(Code == code, p) = earned;
        end
        totals = sum(sheets, 1, "omitnan") + bonus;
        fprintf("Earned: %d | Running total: %d\n", earned, totals(p));
    end
end

fprintf("\nFinal results\n");
fprintf("Player %d: %d points\n", [1:nPlayers; totals]);
disp("Winner: Player " + strjoin(string(find(totals == max(totals))), " and Player "))
disp(repmat('*', 10, 20))

%% Local functions
function value = askNumber(prompt, allowed)
    value = str2double(input(prompt, "s"));
    while ~ismember(value, allowed)
        disp("That choice is not available.")
        value = str2double(input(prompt, "s"));
    end
end

function dice = rollTurn()
    dice = randi([1, 6], 1, 5);
    disp("First roll: " + mat2str(dice))
    typed = input("Positions to reroll, e.g. 2 5 (Enter keeps all): ", "s");
    chosen = find(ismember('12345', typed));
    if isempty(chosen)
        return
    end
    dice(chosen) = randi([1, 6], size(chosen));
    disp("Second roll: " + mat2str(dice))
    again = false(1, 5);
    for k = chosen
        again(k) = askNumber(sprintf("Position %d: 1 to reroll, 0 to keep: ", k), [0 1]) == 1;
    end
    if any(again)
        dice(again) = randi([1, 6], 1, nnz(again));
        disp("Third roll: " + mat2str(dice))
    end
end

function points = scoreBox(dice, code)
    counts = sum(dice' == 1:6);
    pattern = char('0' + (counts > 0));
    switch code
        case num2cell(1:6)
            points = code * counts(code);
        case {10, 11}
            points = sum(dice) * (max(counts) >= code - 7);
        case 12
            points = 25 * isequal(sort(nonzeros(counts))', [2 3]);
        case 13
            points = 30 * contains(pattern, "1111");
        case 14
            points = 40 * contains(pattern, "11111");
        case 15
            points = 50 * (max(counts) == 5);
        case 16
            points = sum(dice);
    end
end
