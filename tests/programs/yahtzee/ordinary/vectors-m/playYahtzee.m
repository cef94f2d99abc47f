function playYahtzee
% Specimen Scholar, ME 160 section F, December 4 2026
% Yahtzee for two players. A skipped turn is played again.
rng("shuffle");
sheet = nan(2, 16);
totals = [0 0];
disp("YAHTZEE - two players, 13 rounds")

for turn = 1:13
    for p = 1:2
        code = 19;
        while code == 19
            fprintf("\n--- Player %d / Round %d ---\n", p, turn);
            dice = rollPhase();
            code = chooseBox(sheet(p, :), dice);
            if code == 19
                disp("Skipped, no points. Take the turn over.")
            end
        end
        points = scoreBox(code, dice);
        if code ~= 17
            sheet(p, code) = points;
        end
        totals(p) = totals(p) + points;
        fprintf("Earned %d. Scoreboard: Player 1 = %d, Player 2 = %d\n", points, totals(1), totals(2));
    end
end

fprintf("\nGame over.\n");
fprintf("Player %d finished with %d points\n", [1 2; totals]);
disp(repmat('*', 10, 20))
end

function dice = rollPhase()
dice = randi(6, 1, 5);
fprintf("Roll 1: %s\n", mat2str(dice));
pos = input("Enter the positions to reroll as a vector like [1 4], or 0 to keep all: ");
pos = intersect(pos, 1:5);
if isempty(pos)
    return
end
dice(pos) = randi(6, 1, numel(pos));
fprintf("Roll 2: %s\n", mat2str(dice));
for k = 1:numel(pos)
    again = input(sprintf("Position %d: enter 1 to reroll or 0 to keep: ", pos(k)));
    if isequal(again, 1)
        dice(pos(k)) = randi(6);
    end
end
fprintf("Final dice: %s\n", mat2str(dice));
end

function code = chooseBox(row, dice)
disp("1 Ones | 2 Twos | 3 Threes | 4 Fours | 5 Fives | 6 Sixes")
disp("10 Three of a kind | 11 Four of a kind | 12 Full house | 13 Small straight")
disp("14 Large straight | 15 Yahtzee | 16 Chance | 17 Yahtzee bonus | 19 Skip")
while true
    code = str2double(input("Enter a box code: ", "s"));
    if ~ismember(code, [1:6 10:17 19])
        disp("Error: unknown code.")
    elseif code <= 16 && ~isnan(row(code))
        disp("Error: box is full.")
    elseif code == 17 && ~(row(15) == 50 && all(dice == dice(1)))
        disp("Error: bonus not earned.")
    else
        return
    end
end
end

function points = scoreBox(code, dice)
counts = sum(dice' == 1:6);
[most, face] = max(counts);
switch code
    case {10, 11}
        points = (most >= code - 7) * most * face;
    case 12
        points = 25 * (most == 3 && any(counts == 2));
    case 13
        points = 30 * (all(counts(1:4)) || all(counts(2:5)) || all(counts(3:6)));
    case 14
        points = 40 * (all(counts(1:5)) || all(counts(2:6)));
    case 15
        points = 50 * (most == 5);
    case 16
        points = sum(dice);
    case 17
        points = 100;
    otherwise
        points = code * counts(code);
end
end
